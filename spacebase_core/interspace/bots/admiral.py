"""Admiral: arms as soon as a rival is in reach, and spends little on guards."""

from .captain import Captain
from .doctrine import Doctrine

SEASONED = Doctrine(mobilizing_turns=4, raiders=0, calls_bluffs=True, guarding_growth=0, safe_battle=70)


class Admiral(Captain):
    def __init__(self, seed: int = 0) -> None:
        super().__init__(seed, SEASONED)
