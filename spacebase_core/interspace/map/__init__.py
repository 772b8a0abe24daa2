"""Hexes, regions, support and exploration."""
