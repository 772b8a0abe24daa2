"""The Doom Station."""

from ...model.factions import DOOM
from ...model.state import State, Unit
from ...vocabulary.values import Hex
from ..common import gain, took_effect
from ..decks.drawing import when_drawn
from ..decks.encounters import destroy_explorers

CARD, ESCORT = "doom_station", 6


@when_drawn(CARD)
def awaken(state: State, place: Hex) -> None:
    destroy_explorers(state, place, CARD)
    gain(state, DOOM, "galaxy_station", place, CARD)
    _launch(state, place)


def meet_intruders(state: State, group: list[Unit], trail: tuple[Hex, ...]) -> None:
    _launch(state, trail[-1])


def watch_the_hex(state: State, waypoints: dict[Hex, float]) -> dict[Hex, float]:
    return {unit.hex: 0.0 for unit in state.units_of(DOOM)} | waypoints


def _launch(state: State, place: Hex) -> None:
    kinds = [unit.kind for unit in state.units_at(place) if unit.seat == DOOM]
    missing = ESCORT - kinds.count("patrol_boat")
    if "galaxy_station" in kinds and missing > 0:
        took_effect(state, DOOM, CARD, missing)
        for _ in range(missing):
            gain(state, DOOM, "patrol_boat", place, CARD)
