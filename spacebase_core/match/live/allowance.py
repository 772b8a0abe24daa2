"""A limit on how often another device is listened to."""


class Allowance:
    """How many more messages will be looked at. It fills up again with time."""

    def __init__(self, at_once: int, a_second: int) -> None:
        self._at_once, self._a_second = at_once, a_second
        self._left, self._counted_at = float(at_once), 0.0

    def admits(self, now_seconds: float) -> bool:
        earned = max(now_seconds - self._counted_at, 0) * self._a_second
        self._left, self._counted_at = min(self._left + earned, self._at_once), now_seconds
        if self._left < 1:
            return False
        self._left -= 1
        return True

    def charge(self, messages: int) -> None:
        """For one that was as dear as so many more."""
        self._left -= messages
