"""What the games share: routes, saves, settings, the loop of play, the log, lessons and replay."""
