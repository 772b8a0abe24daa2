"""The Space Base page."""
