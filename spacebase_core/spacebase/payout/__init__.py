"""What a console pays for a roll."""
