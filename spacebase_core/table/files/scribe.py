"""Writes a state as JSON again and again, at the cost of only what has changed."""

from ..codec import write
from ..journal import Written, compact


class Scribe:
    """It gives the text of `codec.write`. No tuple that it is shown, nor anything in one, may ever change."""

    def __init__(self) -> None:
        # By identity. Each tuple is kept beside its text, so that no other can come to have its id.
        self._texts: dict[int, tuple[object, str]] = {}
        self._earlier: dict[int, tuple[object, str]] = {}

    def turn_the_page(self) -> None:
        """Forget whatever has not been written since this was last called."""
        self._earlier, self._texts = self._texts, {}

    def write(self, value: object) -> Written:
        return Written(self._text(value))

    def _text(self, value: object) -> str:
        if isinstance(value, tuple):
            known = self._earlier.get(id(value)) or (value, compact(write(value)))
            self._texts[id(value)] = known
            return known[1]
        if isinstance(value, dict):
            pairs = [f"{compact(str(key))}:{self._text(entry)}" for key, entry in value.items()]
            return "{" + ",".join(pairs) + "}"
        if isinstance(value, list):
            return "[" + ",".join(map(self._text, value)) + "]"
        return compact(write(value))
