"""The greedy ways to play a turn. A puzzle must defeat them all."""

from dataclasses import dataclass

from spacebase_core import Game
from spacebase_core.interspace.advice.queries import reach
from spacebase_core.interspace.model.state import State, by_hex
from spacebase_core.interspace.vocabulary.options import DONE, Option
from spacebase_core.puzzles.puzzle import Goal

from .reaching import TAKERS, needed, suits, worth


@dataclass(frozen=True)
class Greedy:
    """Raises industry wherever it can, and then takes one planet after another with what is in reach."""

    by_distance: bool  # the nearest planet first; otherwise the richest
    sends_all: bool  # whole stacks; otherwise only as many boats as it takes

    def __call__(self, game: Game[State], _: Goal) -> tuple[Option, ...]:
        assert game.decision is not None
        if game.decision.kind == "move":
            return self._move(game.state)
        scoring = (
            option
            for option in game.decision.options
            if option[0] in ("colonize", "invade") or (option[0] == "raise" and option[2] == "industry")
        )
        return (next(scoring, game.decision.options[0]),)

    def _move(self, state: State) -> tuple[Option, ...]:
        plans = []
        idle = [unit for unit in state.units_of(state.active) if unit.kind in TAKERS and not unit.moved]
        routes = {unit.id: reach(state, [unit.id]) for unit in idle}
        for planet in state.planets.values():
            place = state.board.named[planet.name]
            there = [unit for unit in state.stack_of(state.active, place) if unit.kind in TAKERS]
            able = [unit for unit in idle if suits(unit, planet) and place in routes[unit.id]]
            able.sort(key=lambda unit: routes[unit.id][place].cost)
            if not 0 < (lacking := needed(planet) - len(there)) <= len(able):
                continue
            sent = able if self.sends_all and planet.owner is not None else able[:lacking]
            cost = routes[sent[lacking - 1].id][place].cost
            options: list[Option] = []
            for stack in by_hex(sent).values():
                options += [*(("pick", unit.id) for unit in stack), ("go", place)]
            plans.append(((cost, -worth(planet)) if self.by_distance else (-worth(planet), cost), options))
        return tuple(min(plans)[1]) if plans else (DONE,)


GREEDY = [Greedy(by_distance, sends_all) for sends_all in (False, True) for by_distance in (False, True)]
