"""The Advanced rules. Each attaches itself at the points named in `interspace.points`."""
