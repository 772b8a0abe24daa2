"""The greedy ways to play a turn. A puzzle must defeat them all."""

from dataclasses import dataclass

from spacebase_core import Game
from spacebase_core.puzzles.puzzle import Goal
from spacebase_core.spacebase.advice.ways import Way, ways
from spacebase_core.spacebase.payout.trials import PAYING_KINDS
from spacebase_core.spacebase.puzzling import in_order
from spacebase_core.spacebase.state import State
from spacebase_core.spacebase.turn.rolling import FACES
from spacebase_core.spacebase.vocabulary.options import Option
from spacebase_core.spacebase.vocabulary.steps import EffectKind

_PLAIN_GAINS: tuple[EffectKind, ...] = ("win", "credits", "vp", "attack", "buy", "double")
_BEFORE_THE_ROLL: tuple[EffectKind, ...] = ("win", "set_die")


@dataclass(frozen=True)
class Greedy:
    """Takes the dice that pay most of one thing, and buys the dearest colony whenever it may buy."""

    wants: tuple[str, str]  # the second breaks ties
    shifts: bool
    uses_abilities: bool  # each that plainly gains something, and each that sets a die

    def __call__(self, game: Game[State], _: Goal) -> tuple[Option, ...]:
        return self.press(game.state)

    def press(self, state: State) -> tuple[Option, ...]:
        if state.asked.kind in PAYING_KINDS and state.asked.kind != "offer_double":
            return self.pick(ways(state)).path
        console = state.consoles[state.asked.seat]
        if state.asked.kind == "set_die":
            pays = {face: console.stationed[face].station.reward for face in FACES}
            return (("set", max(pays, key=lambda face: [getattr(pays[face], want) for want in self.wants])),)
        if self.uses_abilities:
            for kind in _PLAIN_GAINS if state.dice else _BEFORE_THE_ROLL:
                for option in state.asked.options:
                    if option[0] == "use" and console.ability_of(option[1]).has(kind):
                        return (option,)
        return (in_order(state)[0],)

    def pick(self, found: list[Way]) -> Way:
        offered = [way for way in found if self.shifts or not way.cards_used]
        return max(offered, key=lambda way: [way.gains[resource] for resource in self.wants])


GREEDY = [
    Greedy(wants, shifts, uses_abilities)
    for uses_abilities in (True, False)
    for shifts in (True, False)
    for wants in (("vp", "credits"), ("credits", "vp"))
]
