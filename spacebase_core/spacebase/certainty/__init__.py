"""What the rules alone prove: which options win this turn, which are beaten in every respect, and the odds
of the last round.

Admiral and the coach both put it above their estimates. Nothing here reads a secret.
"""
