"""The types of all that the engine says and is told. The same types are what a save is checked against."""
