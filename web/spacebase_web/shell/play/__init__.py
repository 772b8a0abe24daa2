"""What any game's table needs from the shell."""
