"""Small frontiers, each with a goal that greed misses. Most have the Basic rules: conquest needs no dice."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from spacebase_core import new_game
from spacebase_core.interspace.map.geometry import hex_at
from spacebase_core.interspace.map.terrain import PLANETS
from spacebase_core.interspace.model.state import STEPS, State
from spacebase_core.interspace.puzzling import is_out_of_time, key
from spacebase_core.interspace.turn.scoring import scores
from spacebase_core.puzzles.puzzle import Goal, Puzzle
from spacebase_core.table import chance
from spacebase_core.table.rules import Json

from ..proving import played_out
from ..vein import Vein
from .method import presses
from .obvious import GREEDY

T = TypeVar("T")

VEINS = [
    Vein("conquest", False, 4, 0),
    Vein("conquest", True, 4, 10_000),
    Vein("settling", False, 4, 20_000),
    Vein("support", False, 4, 30_000),
    Vein("tech", False, 4, 40_000),
    Vein("building", False, 4, 50_000),
]
MOST_POSITIONS = 250
_BOATS = {"settling": (0, 1, 2), "building": (2, 3), "support": (0,)}
_TERRAINS = [*["empty"] * 20, *["dust_cloud", "asteroids"] * 3, *["nebula", "neutron_star"] * 2]


def drafts(vein: Vein, seed: int) -> Iterator[Puzzle]:
    position = _Frontier(vein, seed).position()
    options: Json = {"game": "interspace", "players": 2, "seed": seed, "rules": "basic", "position": position}
    if vein.theme == "support":  # which Basic lacks
        options |= {"rules": "standard", "position": {**position, "step": "movement"}}
    game = new_game(**options)
    endless = Goal(game, 0, 1, 10**6)
    greedy = max(played_out(game, endless, player).scores[0] for player in GREEDY)
    least = max(greedy + 1, sum(game.scores) if vein.wins else 0)
    best = _most_vp(game.state, Goal(game, 0, 1, least), set())
    if best >= least:
        goal: Json = {"win": True} if vein.wins else {"vp": best}
        yield Puzzle("", options, 0, 1, goal, (), (), (), 0)


def _most_vp(state: State, least: Goal, seen: set[object]) -> int:
    """As far as a quick look finds, along lines that could meet that goal. It raises the goal as it goes."""
    best = scores(state)[0]
    is_over = state.decision is None or is_out_of_time(state, least.seat, least.last_turn)
    if is_over or len(seen) > MOST_POSITIONS or key(state) in seen:
        return best
    seen.add(key(state))
    least.vp = max(least.vp or 0, best + 1)
    for path in presses(least, state):
        after = state.copy()
        for option in path:
            STEPS.apply(after, option)
        best = max(best, _most_vp(after, least, seen))
    return best


class _Frontier:
    """A strip of hexes with the seat's planets in the west, and those to be taken further east."""

    def __init__(self, vein: Vein, seed: int) -> None:
        self._vein, self._seed, self._draws = vein, seed, 0
        self._width = 7 if vein.theme == "support" else 6 if vein.theme == "building" else 5
        self._free = {
            hex_at(0, column - (row + 1) // 2 + 1, row): column
            for row in range(-1, 3)
            for column in range(self._width)
        }
        self._hexes: Json = dict(zip(self._free, chance.shuffled(_TERRAINS, seed, "terrain"), strict=False))
        self._names = iter(chance.shuffled([*PLANETS], seed, "names"))
        self._planets: Json = {}
        self._units: list[Json] = []

    def position(self) -> Json:
        theme, wins = self._vein.theme, self._vein.wins
        # Only from levels 4 and 6 does one more make ships faster.
        tech = self._any((4, 4, 6)) if theme == "tech" else 7 if theme == "building" else 5
        industry = tech - self._any((0, 1, 2)) * (tech == 5)
        is_far = theme == "support"
        bases = [self._planet("Home 1", [1 - is_far], owner=0, industry=industry, tech=tech)]
        outpost = self._any((1, 2))
        bases.append(self._planet("", [2 - is_far], owner=0, industry=outpost, tech=outpost))
        east = range(self._width - 3, self._width)
        is_peaceful = theme in ("settling", "support")
        for number in range(1 if is_peaceful else self._any((2, 3, 3))):
            size = self._any((1, 2, 2, 3, 4, 4, 5))
            self._planet("" if number else "Home 2", east, owner=1, industry=size, tech=size)
        settlers = 0 if wins else self._any((2, 3) if is_peaceful else (0, 0, 1))
        for _ in range(settlers + is_peaceful):
            self._planet("", east if is_far else range(1, self._width))
        open_space = [place for place, column in self._free.items() if 2 * is_far < column <= 3 + is_far]
        starts = [*bases * (not is_far), self._any(open_space), self._any(open_space)]
        self._add("colony_ship", settlers, starts)
        self._add("assault_boat", self._any(_BOATS.get(theme, (3, 4, 4, 5))), starts)
        self._add("system_station", is_far, bases[:1])
        return {
            "turn": 20 + self._seed % 15,
            "hexes": self._hexes,
            "planets": self._planets,
            "units": self._units,
        }

    def _planet(self, name: str, columns: Sequence[int], **card: int) -> str:
        place = self._any([place for place, column in self._free.items() if column in columns])
        del self._free[place]
        self._hexes[place] = name = name or next(self._names)
        if card:
            self._planets[name] = card
        return place

    def _add(self, kind: str, count: int, places: Sequence[str]) -> None:
        self._units += [{"seat": 0, "kind": kind, "hex": self._any(places)} for _ in range(count)]

    def _any(self, choices: Sequence[T]) -> T:
        self._draws += 1
        return choices[chance.draw(self._seed, f"frontier/{self._draws}") % len(choices)]
