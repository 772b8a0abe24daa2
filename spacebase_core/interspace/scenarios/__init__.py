"""Our own scenarios. They change the goal and the starting position, and none of the rulebook's numbers."""
