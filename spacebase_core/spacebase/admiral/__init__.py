"""Admiral: a value function learned by self-play, and a short search on top of it."""
