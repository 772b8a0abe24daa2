"""Help for a person at the table. Nothing here changes a game or knows a secret."""
