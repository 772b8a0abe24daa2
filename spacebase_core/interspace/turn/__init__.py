"""The course of a game, from setting up to scoring."""
