"""What the browser tests share: a static host, a watch on pages, and ways to wait."""
