"""InterSpace puzzles, from small positions laid out at random."""
