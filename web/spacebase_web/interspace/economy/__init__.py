"""The economy: one list of planets, each of which opens to show all its choices."""
