"""Finds puzzles and proves them. It is not in the wheel."""
