"""Makes the static site out of the installed package and pinned downloads, and serves it."""
