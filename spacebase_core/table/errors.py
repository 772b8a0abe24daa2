"""The one exception the library raises on purpose."""


class GameError(Exception):
    """An illegal option, a bad setting or a bad file. Nothing has changed when it is raised."""
