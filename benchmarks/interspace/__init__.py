"""The strength and speed of InterSpace's bots."""
