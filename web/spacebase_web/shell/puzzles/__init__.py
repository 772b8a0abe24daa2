"""Puzzles and practice: their list, a try at one, and its answer."""
