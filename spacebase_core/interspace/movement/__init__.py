"""Moving and exploring: routes, support, hazards, blocking, cargo and new hexes."""
