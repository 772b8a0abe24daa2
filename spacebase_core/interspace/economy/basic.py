"""The Basic Economic Step: one action for each planet."""

from typing import assert_never

from ..model.planets import advance_civilization, change_level
from ..model.state import STEPS, Planet, State
from ..model.units import UNITS
from ..turn import consent
from ..vocabulary.options import DONE, BasicOffer, Decision, Done, Offer, SetStance
from ..vocabulary.values import HIGHEST_LEVEL, INDUSTRY, TECH, TRACKS, Hex, Kind, Track
from . import tables
from .offers import AT_THE_TOP, exhausted_kinds, unit_offers

ACTED = "This planet has taken its one action for the turn."
RESTING = "This planet rests for a turn, after raising your civilization level."


def transport_bonus(state: State, seat: int) -> dict[Hex, int]:
    """What each hex adds to the building done at the seat's home world."""
    places = _transport_hexes(state, seat)
    capital = state.civilizations[seat].capital
    if state.planets[capital].owner != seat or state.board.named[capital] not in places:
        return {}
    return {place: bonus for place in places if (bonus := _bonus_at(state, seat, place))}


def budget(state: State, planet: Planet) -> int:
    """The IOUs of building that a planet has left this turn."""
    seat, bonus = planet.owner, 0
    if seat is not None and planet.name == state.civilizations[seat].capital:
        bonus = sum(transport_bonus(state, seat).values())
    return planet.industry + bonus - state.sheet(planet.name).spent


def planet_offers(state: State, seat: int, planet: Planet, exhausted: tuple[Kind, ...]) -> list[Offer]:
    sheet = state.sheet(planet.name)
    barred = RESTING if planet.resting == state.turn else ACTED if sheet.changed else None
    growth_barred = barred or (ACTED if sheet.spent else None)
    offers = [
        Offer(("raise", planet.name, track), 0, growth_barred or _why_not_raise(planet, track))
        for track in TRACKS
    ]
    offers += unit_offers("build", planet.name, planet.tech, budget(state, planet), barred, exhausted)
    if state.planets[state.civilizations[seat].capital].owner != seat:
        offers.append(Offer(("capital", planet.name)))
    return offers


@STEPS.step("basic_economy")
def begin_step(state: State) -> None:
    state.phase = "economy"
    seat = state.active
    hosts = [_alien_host(state, seat, place) for place in _transport_hexes(state, seat)]
    state.then(*consent.questions([host for host in hosts if host is not None], seat, "trade"), ("build",))


@STEPS.step("build")
def ask_to_build(state: State) -> Decision:
    seat = state.active
    exhausted = exhausted_kinds(state, seat)
    options = [
        offer.option
        for planet in state.planets_of(seat)
        for offer in planet_offers(state, seat, planet, exhausted)
        if offer.reason is None
    ]
    return Decision(seat, "economy", [DONE, *options, *consent.stance_options(state, seat)])


@STEPS.answer("build")
def build(state: State, option: Done | BasicOffer | SetStance) -> None:
    seat = state.active
    if option[0] == "done":
        state.sheets, state.used = {}, ()
        return
    state.then(("build",))
    match option:
        case ("build", name, kind):
            state.change_sheet(name, spent=state.sheet(name).spent + UNITS[kind].cost)
            state.used += (f"new {state.add_unit(seat, kind, state.board.named[name])}",)
            state.emit(("built", seat, name, kind))
        case ("raise", name, track):
            _raise_level(state, seat, name, track)
        case ("capital", name):
            state.change_civilization(seat, capital=name)
            state.emit(("capital", seat, name))
        case ("stance", rival, topic, stance):
            consent.change_stance(state, seat, rival, topic, stance)
        case _:
            assert_never(option)


def _raise_level(state: State, seat: int, name: str, track: Track) -> None:
    level = change_level(state, name, track, 1)
    state.change_sheet(name, changed=(track,))
    state.emit(("raised", seat, name, track, level, 0))
    if track == TECH and advance_civilization(state, seat, level):
        state.change_planet(name, resting=state.turn + 1)
        state.emit(("resting", seat, name))


def _why_not_raise(planet: Planet, track: Track) -> str | None:
    if planet.level(track) == HIGHEST_LEVEL:
        return AT_THE_TOP
    if track == INDUSTRY and planet.industry > planet.tech:
        return "Industry is ahead of tech here, so tech must catch up first."
    if track == TECH and planet.tech > planet.industry:
        return "Tech is ahead of industry here, so industry must catch up first."
    return None


def _transport_hexes(state: State, seat: int) -> list[Hex]:
    """Leaving out transports built this step, which would otherwise help to pay for themselves."""
    transports = [unit for unit in state.units_of(seat) if unit.kind == "transport"]
    return list(dict.fromkeys(unit.hex for unit in transports if f"new {unit.id}" not in state.used))


def _alien_host(state: State, seat: int, place: Hex) -> int | None:
    host = state.owner_at(place)
    is_capital = host is not None and state.civilizations[host].capital == state.board.label(place)
    return host if is_capital and host != seat else None


def _bonus_at(state: State, seat: int, place: Hex) -> int:
    if state.board.has(place, "asteroids"):
        return tables.ASTEROIDS_BONUS
    host = _alien_host(state, seat, place)
    if host is not None:
        return tables.ALIEN_HOME_BONUS if consent.verdict(state, host, seat, "trade") else 0
    is_capital = state.board.label(place) == state.civilizations[seat].capital
    return tables.PLANET_BONUS if state.owner_at(place) == seat and not is_capital else 0
