"""The page. `kit` knows the browser, `shell` what every game shares, and each game has a folder."""
