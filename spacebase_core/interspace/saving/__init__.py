"""Positions and snapshots: a state to and from plain data."""
