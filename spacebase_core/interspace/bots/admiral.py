"""Admiral: a stronger planner."""

from .captain import Captain
from .doctrine import Doctrine

SEASONED = Doctrine(scouts=4, planets_wanted=5, planets_rushed=4)


class Admiral(Captain):
    def __init__(self, seed: int = 0) -> None:
        super().__init__(seed, SEASONED)
