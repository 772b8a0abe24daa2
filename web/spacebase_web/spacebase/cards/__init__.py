"""How cards look, and the screens about cards."""
