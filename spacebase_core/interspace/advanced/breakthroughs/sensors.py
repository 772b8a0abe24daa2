"""Multiplex Sensors: putting back a hex or a card, and drawing again."""

from ...map.terrain import Tile
from ...model.state import STEPS, State
from ...movement import exploring
from ...vocabulary.options import Decision, Option
from ...vocabulary.values import Card, Hex, TerrainName
from ..cards import DECK_OF
from ..common import holds, set_tally, tally, took_effect

CARD = "multiplex_sensors"
KEEP: Option = ("keep",)
REDRAW: Option = ("redraw",)


def sense_hex(state: State, tile: Tile) -> None:
    if holds(state, state.active, CARD) and CARD not in state.used:
        state.emit(("sensed", state.active, state.unexplored[0], *tile))
        state.then(("redraw_hex", tile.terrain))


@STEPS.step("redraw_hex")
def ask_about_hex(state: State, terrain: TerrainName) -> Decision:
    options = [REDRAW, KEEP] if terrain == "null_space" else [KEEP, REDRAW]
    return Decision(state.active, "redraw", options, f"{state.unexplored[0]} {terrain}")


@STEPS.answer("redraw_hex")
def redraw_hex(state: State, option: Option, terrain: TerrainName) -> None:
    if option[0] == "redraw":
        state.used += (CARD,)
        took_effect(state, state.active, CARD)
        state.pending[-1] = ("discover", *exploring.draw(state))


def sense_card(state: State, card: str, place: Hex) -> None:
    if holds(state, state.active, CARD) and not tally(state, state.active, f"redrawn {DECK_OF[card]}"):
        state.then(("redraw_card", card, place))


@STEPS.step("redraw_card")
def ask_about_card(state: State, card: Card, place: Hex) -> Decision:
    return Decision(state.active, "redraw", [KEEP, REDRAW], f"{place} {card}")


@STEPS.answer("redraw_card")
def redraw_card(state: State, option: Option, card: Card, place: Hex) -> None:
    if option[0] == "redraw":
        set_tally(state, state.active, f"redrawn {DECK_OF[card]}", 1)
        took_effect(state, state.active, CARD)
        state.pending[-1] = ("draw_card", DECK_OF[card], place)
