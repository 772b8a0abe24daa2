"""What a player has done over many games: records, ratings and the daily deal."""
