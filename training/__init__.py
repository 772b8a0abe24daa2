"""Teaches admiral by self-play. `python -m training --help` says how."""
