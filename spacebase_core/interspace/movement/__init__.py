"""The Movement Step: routes, hazards, blocking and cargo."""
