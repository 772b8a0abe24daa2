"""The five artifacts, Ancients Return, and the Upgrade."""

from functools import partial

from ...combat.sides import current
from ...economy.standard import begin_converting
from ...model import ratings
from ...model.holders import hex_of, owner_of
from ...model.planets import pay_in
from ...model.resources import IOUS
from ...model.state import STEPS, Planet, State, Unit
from ...model.units import UnitType
from ...movement import cargo
from ...movement.exploring import explorers_at
from ...turn import consent
from ...vocabulary.options import Offer, Option
from ...vocabulary.values import Card, Hex, Holder
from ..cards import ARTIFACTS
from ..common import roll, took_effect, without
from .drawing import when_drawn

CRYSTAL_IOUS, DRIVE_RATE, WEAPON_RATING = 12, 5, 5
UNLOADED = "unloaded"  # begins the note in `state.used` that an artifact goes no further this step

# Finding, carrying and losing them


def find(card: str, state: State, place: Hex) -> None:
    # An escort takes it if no ship that explores is there.
    if present := explorers_at(state, place):
        _give(state, max(present, key=partial(ratings.can_explore, state)).id, card)


for _card in ARTIFACTS:
    when_drawn(_card)(partial(find, _card))


@when_drawn("ancients_return")
def ancients_return(state: State, place: Hex) -> None:
    held = _held_by(state, state.active)
    for holder, card in held:
        _take(state, holder, card)
    if held:
        took_effect(state, state.active, "ancients_return", len(held))


def offer_hand_overs(state: State, options: list[Option], seat: int) -> list[Option]:
    # Under the secrecy rule, a rival's planet does not show what could be asked for.
    return options + [
        ("hand_over", source, target, card)
        for giver in state.seats_in_play(seat)
        for source, card in _held_by(state, giver)
        if f"{UNLOADED} {card}" not in state.used
        and (giver == seat or isinstance(source, int) or not state.settings.secrecy)
        for target in _holders_beside(state, source)
        if cargo.may_pass(state, giver, owner_of(state, target))
    ]


def begin_hand_over(state: State, source: Holder, target: Holder, card: str) -> None:
    state.then(*cargo.asking(state, source, target, card, 1), ("hand_over", source, target, card))


@STEPS.step("hand_over")
def hand_over(state: State, source: Holder, target: Holder, card: Card) -> None:
    giver = owner_of(state, source)
    if not consent.settle_transfer(state, giver, owner_of(state, target)):
        return
    _take(state, source, card)
    _give(state, target, card)
    state.handed = {**state.handed, card: state.turn}
    if cargo.unload(state, source, target):
        state.used += (f"{UNLOADED} {card}",)
    state.emit(("handed", giver, source, target, card))


def leave_on_planet(state: State, unit: Unit, name: str) -> None:
    for card in unit.cards:
        if card in ARTIFACTS:
            _give(state, name, card)


def forget_unseen_handling(state: State, viewer: int | None) -> None:
    if state.settings.secrecy:
        own = [] if viewer is None else [card for _, card in _held_by(state, viewer)]
        state.handed = {card: turn for card, turn in state.handed.items() if card in own}
        state.used = without(state.used, *(f"{UNLOADED} {card}" for card in ARTIFACTS if card not in own))


def _held_by(state: State, seat: int) -> list[tuple[Holder, str]]:
    held: list[tuple[Holder, str]] = [(unit.id, card) for unit in state.units_of(seat) for card in unit.cards]
    held += [(planet.name, card) for planet in state.planets_of(seat) for card in planet.cards]
    return [(holder, card) for holder, card in held if card in ARTIFACTS]


def _holders_beside(state: State, source: Holder) -> list[Holder]:
    place = hex_of(state, source)
    planet = state.planet_at(place)
    holders: list[Holder] = [planet.name] if planet and planet.owner is not None else []
    return [holder for holder in (*holders, *(unit.id for unit in state.units_at(place))) if holder != source]


def _give(state: State, holder: Holder, card: str) -> None:
    if isinstance(holder, int):
        state.change_unit(holder, cards=(*state.units[holder].cards, card))
    else:
        state.change_planet(holder, cards=(*state.planets[holder].cards, card))


def _take(state: State, holder: Holder, card: str) -> None:
    if isinstance(holder, int):
        state.change_unit(holder, cards=without(state.units[holder].cards, card))
    else:
        state.change_planet(holder, cards=without(state.planets[holder].cards, card))


# Crystal


def offer_crystal(state: State, offers: list[Offer], seat: int, planet: Planet) -> list[Offer]:
    if "crystal_artifact" not in planet.cards:
        return offers
    return [*offers, Offer(("sell_crystal", planet.name), -CRYSTAL_IOUS)]


def sell_crystal(state: State, seat: int, name: str) -> None:
    begin_converting(state, seat, name)
    _take(state, name, "crystal_artifact")
    pay_in(state, name, IOUS, CRYSTAL_IOUS)
    took_effect(state, seat, "crystal_artifact", CRYSTAL_IOUS)


# Fabrication


def fabricate(state: State) -> None:
    if state.handed.get("fabrication_artifact") == state.turn - 1:
        return
    for seat in state.seats_in_play():
        for planet in state.planets_of(seat):
            if "fabrication_artifact" in planet.cards:
                (ious,) = roll(state, seat, "fabrication_artifact")
                pay_in(state, planet.name, IOUS, ious)
                took_effect(state, seat, "fabrication_artifact", ious)


# Drive


def speed_up(state: State, rate: int, unit: Unit) -> int:
    return max(rate, DRIVE_RATE) if "drive_artifact" in unit.cards else rate


def tell_of_drive(state: State, group: list[Unit], trail: tuple[Hex, ...]) -> None:
    is_seen = state.phase == "movement" and not state.settings.secrecy
    if is_seen and all("drive_artifact" in unit.cards for unit in group):
        took_effect(state, group[0].seat, "drive_artifact")


# Shield


def charge_shield(state: State) -> None:
    """The extra shield before the battle, and a lost one back after each round."""
    battle = current(state)
    for unit in state.units_at(battle.hex):
        working = "shield_artifact" in unit.cards and unit.id not in battle.stranded
        if working and battle.shields[unit.id] <= ratings.shield_rating(state, unit):
            battle.shields = {**battle.shields, unit.id: battle.shields[unit.id] + 1}
            took_effect(state, unit.seat, "shield_artifact")


# Upgrade and Weapon


@when_drawn("upgrade")
def upgrade(state: State, place: Hex) -> None:
    if scouts := [unit for unit in explorers_at(state, place) if unit.kind == "scout"]:
        _give(state, scouts[0].id, "upgrade")
        took_effect(state, state.active, "upgrade")


def equip(state: State, row: UnitType, unit: Unit) -> UnitType:
    if "upgrade" in unit.cards and unit.kind == "scout":
        row = row._replace(mark="Sct+", tech=6, combat=4, shields=3, movement="V+1")
    return row._replace(combat=max(row.combat, WEAPON_RATING)) if "weapon_artifact" in unit.cards else row


def tell_of_weapon(state: State, firing: list[Unit], first: bool) -> None:
    for unit in firing:
        if "weapon_artifact" in unit.cards:
            took_effect(state, unit.seat, "weapon_artifact")
