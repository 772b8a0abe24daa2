"""Small tools for drawing and for talking to the browser. Nothing here knows a game."""
