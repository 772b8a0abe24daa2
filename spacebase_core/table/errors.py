"""The one exception the library raises on purpose."""


class GameError(Exception):
    """An illegal option, a bad setting or a bad file. Nothing has changed when it is raised."""

    def __init__(self, message: str) -> None:
        # It may quote a file, and a terminal would obey control characters.
        super().__init__(
            "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in message)
        )
