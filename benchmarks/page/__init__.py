"""How fast and how sound the page is, in Chromium."""
