"""Positions with a goal that can be forced, for either game, and a player's own mistakes as practice."""
