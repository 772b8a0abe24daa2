"""The breakthrough cards: taking them, and what each does."""
