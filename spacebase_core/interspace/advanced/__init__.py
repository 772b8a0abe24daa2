"""The Advanced rules. `order` attaches each to its hook in `interspace.hooks`."""
