"""The speed of Space Base's engine, and the strength of its bots and cards."""
