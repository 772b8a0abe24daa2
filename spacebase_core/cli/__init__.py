"""The `spacebase` command. Never imported in the browser."""
