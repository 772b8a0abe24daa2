"""The types of everything that the game says and is told. Saves are checked against the same types."""
