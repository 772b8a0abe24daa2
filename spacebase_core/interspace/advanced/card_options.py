"""Carrying out the options that cards add to the decisions of the Standard rules."""

from typing import assert_never

from ..model.state import State
from ..vocabulary.options import CardOption
from .agents import trader
from .breakthroughs import grid, modular, nova
from .decks import artifacts, objectives


def carry_out(state: State, seat: int, option: CardOption) -> None:
    match option:
        case ("buy_vp", name):
            objectives.buy_vp(state, seat, name)
        case ("sell_crystal", name):
            artifacts.sell_crystal(state, seat, name)
        case ("refit", place):
            modular.begin_refit(state, seat, place)
        case ("hand_over", source, target, card):
            artifacts.begin_hand_over(state, source, target, card)
        case ("barter", holder, given, taken, amount):
            trader.swap(state, seat, holder, given, taken, amount)
        case ("detonate", number):
            nova.detonate(state, seat, number)
        case ("split", number):
            modular.split(state, number)
        case ("merge", kind, count):
            modular.merge(state, seat, kind, count)
        case ("shelter_all",) | ("shelter", _):
            grid.shelter(state, seat, option)
        case _:
            assert_never(option)
