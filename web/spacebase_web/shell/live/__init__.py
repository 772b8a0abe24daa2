"""Live play in the page: the lobby, and the tables of the host and a guest."""
