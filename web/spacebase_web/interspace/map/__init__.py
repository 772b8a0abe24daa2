"""The star map, and moving about it."""
