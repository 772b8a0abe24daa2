"""Cards as data: their model, their written form, and the sets a game is dealt from."""
