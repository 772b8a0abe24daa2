"""What any game shares: decisions, chance, history, undo and saves."""
