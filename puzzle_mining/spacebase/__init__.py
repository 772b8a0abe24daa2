"""Space Base puzzles, from the late turns of games between bots."""
