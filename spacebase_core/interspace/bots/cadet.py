"""Cadet: captain's planning, with a beginner's habits."""

from .captain import Captain
from .doctrine import Doctrine

BEGINNERS = Doctrine(
    scouts=2,  # lets its exploring dwindle
    keeps_a_spare=False,  # builds a colony ship only once it has found the planet
    foresight=2,  # buys the industry it can afford, before the tech that would halve the price
    funds_colonies=False,  # leaves each colony to pay its own way
    strike_chance=35,  # attacks too soon, with too little
    ample_chance=50,
    safe_battle=55,
    raiders=0,
    warning_turns=1,  # sees an invasion only at the door
)


class Cadet(Captain):
    def __init__(self, seed: int = 0) -> None:
        super().__init__(seed, BEGINNERS)
