"""The lessons and the rules in short."""
