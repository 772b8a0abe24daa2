"""Saves, and what all our files share."""
