"""Keeping saved games in the browser, and moving them in and out in bulk."""
