"""Play by turn links in the page."""
