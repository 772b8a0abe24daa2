"""Each game's puzzles, one to a line. The page fetches this folder only when a puzzle is wanted."""
