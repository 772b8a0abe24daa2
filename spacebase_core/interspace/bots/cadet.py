"""Cadet: captain's planning, with a beginner's habits."""

from ..settings import Settings
from ..vocabulary.values import HIGHEST_LEVEL
from .captain import Captain
from .doctrine import TUNED, Doctrine

BEGINNERS = Doctrine(
    scouts=2,  # lets its exploring dwindle
    keeps_a_spare=False,  # builds a colony ship only once it has found the planet
    settling_turns=3,  # and only if the planet is close
    foresight=1,  # invests for this turn alone
    funds_colonies=False,  # leaves each colony to pay its own way
    colonies_refine=False,  # and forgets its ore
    early_tech=HIGHEST_LEVEL,  # pours the home world's income into tech for its own sake
    campaign_turns=2,  # thinks of war only next door
    strike_chance=35,  # and then attacks too soon, with too little
    ample_chance=50,
    warning_turns=3,  # guards against boats that are still far off
)
# With breakthroughs to collect, it drains its colonies for tech as if it held the Techies' card.
DAZZLED = BEGINNERS._replace(levies=True, covets_bombs=True, early_tech=TUNED.early_tech)


class Cadet(Captain):
    def __init__(self, seed: int = 0) -> None:
        super().__init__(seed, BEGINNERS)

    def _doctrine_under(self, settings: Settings) -> Doctrine:
        return DAZZLED if settings.breakthroughs else BEGINNERS
