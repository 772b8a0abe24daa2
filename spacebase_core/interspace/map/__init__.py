"""Hexes, terrain and the board. Nothing here knows of a game's state."""
