"""A fixed InterSpace rival that only grows and never fights."""

from spacebase_core.interspace.bots.captain import Captain
from spacebase_core.interspace.bots.doctrine import Doctrine

# Written out, so that tuning captain leaves this rival's priorities as they are. With no assault boats to
# build it skips early tech and buys colony ships sooner, which beat the other settings tried.
GROWTH_ONLY = Doctrine(
    fights=False,
    scouts=3,
    planets_wanted=5,
    planets_rushed=4,
    scouting_turns=4,
    settling_turns=6,
    early_tech=3,
    funding_gain=10,
    ore_load=6,
)


class Grower(Captain):
    """Explores, colonizes, invests and ships with captain's own code, and buys no warship."""

    def __init__(self, seed: int = 0) -> None:
        super().__init__(seed, GROWTH_ONLY)
