"""The name and explanation of each card."""
