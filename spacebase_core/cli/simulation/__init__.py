"""Bots playing many games: the match, its tally, the worker processes and the report."""
