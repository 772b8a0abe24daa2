"""What the rules alone prove about options: which win this turn, and which are beaten in every respect.

Admiral and the coach both put it above their estimates. Nothing here reads a secret.
"""
