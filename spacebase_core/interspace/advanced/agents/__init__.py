"""The free agents, and the other cards that stay on the map."""
