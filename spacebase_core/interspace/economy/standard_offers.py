"""What a planet may do in the Standard Economic Phase."""

from .. import hooks
from ..model import ratings
from ..model.resources import IOUS, ORE, TRADE_GOODS, goods_of, maker_of
from ..model.state import Planet, State
from ..vocabulary.options import Offer
from ..vocabulary.values import HIGHEST_LEVEL, TECH, TRACKS, Kind, Track
from . import tables
from .counters import goods_left
from .offers import AT_THE_TOP, NO_COUNTERS, lacking, unit_offers

# Placing and producing may be left until the planet converts: no die they could profit from comes sooner.
PURCHASE, INVESTMENT, CONVERSION = range(3)
MOST_REFINED = 1_000  # each amount is an option, so a hoard must not make the list endless
CONVERTING = "This planet has begun converting, which is its last step."
INVESTING = "This planet has begun investing, and purchases come before that."


def planet_offers(state: State, seat: int, planet: Planet, exhausted: tuple[Kind, ...]) -> list[Offer]:
    offers = [
        *_placements(state, planet),
        *_production(state, planet),
        *_purchases(state, seat, planet, exhausted),
        *_investments(state, seat, planet),
        *_conversions(state, seat, planet),
    ]
    return hooks.OFFERS.apply(state, offers, seat, planet)


def investment_cost(state: State, seat: int, planet: Planet, track: Track) -> int:
    if track == TECH:
        level = hooks.KNOW_HOW.apply(state, state.civilizations[seat].level, planet, track)
        return tables.investment_cost(track, planet.industry, planet.tech, level)
    tech = hooks.KNOW_HOW.apply(state, planet.tech, planet, track)
    return tables.investment_cost(track, planet.industry, tech, tech)


def why_not_buy(state: State, planet: Planet, count: int = 1) -> str | None:
    """What bars any purchase, whatever its price."""
    sheet = state.sheet(planet.name)
    barred = (None, INVESTING, CONVERTING)[sheet.stage]
    if barred is None and sheet.purchases + count > planet.industry:
        return f"This planet can make only {planet.industry} in a turn, as many as its industrial level."
    return barred


def scrap_value(state: State, seat: int, kind: Kind) -> int:
    return ratings.unit_type(state, seat, kind).cost // 2


def opening_industry(state: State, name: str) -> int:
    """Production comes before investment, so it goes by the level that the phase began with."""
    return (state.opening or state).planets[name].industry


def _placements(state: State, planet: Planet) -> list[Offer]:
    sheet = state.sheet(planet.name)
    if not planet.yard:
        return []
    too_late = CONVERTING if sheet.stage == CONVERSION else None
    reason = too_late or ("These units are being kept off the map this turn." if sheet.held else None)
    places = [Offer(("place", planet.name, kind), 0, reason) for kind in dict.fromkeys(planet.yard)]
    return [*places, Offer(("hold", planet.name), 0, reason)]


def _production(state: State, planet: Planet) -> list[Offer]:
    sheet, reason = state.sheet(planet.name), None
    if sheet.extracted:
        reason = "This planet has produced its ore for the turn."
    elif not planet.has_ore:
        reason = "This planet has no ore to produce."
    elif sheet.stage == CONVERSION:
        reason = CONVERTING
    return [Offer(("extract", planet.name), 0, reason)]


def _purchases(state: State, seat: int, planet: Planet, exhausted: tuple[Kind, ...]) -> list[Offer]:
    barred, ious = why_not_buy(state, planet), planet.stock.get(IOUS, 0)
    no_counters = None if goods_left(state, seat) else NO_COUNTERS
    reason = barred or no_counters or lacking(tables.TRADE_GOOD_COST, ious)
    rows = hooks.UNIT_TABLE.apply(state, (), seat)
    units = unit_offers("buy", planet.name, planet.tech, ious, barred, exhausted, rows)
    return [*units, Offer(("buy", planet.name, TRADE_GOODS), tables.TRADE_GOOD_COST, reason)]


def _investments(state: State, seat: int, planet: Planet) -> list[Offer]:
    sheet, offers = state.sheet(planet.name), []
    for track in TRACKS:
        level = planet.level(track)
        barred = CONVERTING if sheet.stage == CONVERSION else None
        if track in sheet.changed:
            barred = "A level can change by only one step a turn."
        cost = investment_cost(state, seat, planet, track)
        if level == HIGHEST_LEVEL:
            offers.append(Offer(("raise", planet.name, track), 0, AT_THE_TOP))
        else:
            reason = barred or lacking(cost, planet.stock.get(IOUS, 0))
            offers.append(Offer(("raise", planet.name, track), cost, reason))
        floor = "Tech falls to 0 only when the planet is abandoned." if (track, level) == (TECH, 1) else None
        offers.append(Offer(("lower", planet.name, track), 0, barred or floor))
    return offers


def _conversions(state: State, seat: int, planet: Planet) -> list[Offer]:
    name, ious = planet.name, planet.stock.get(IOUS, 0)
    offers = []
    refined = "This planet has refined its ore for the turn." if state.sheet(name).refined else None
    # One amount beyond the planet's means is listed, to carry the reason.
    most = min(planet.stock.get(ORE, 0), ious // tables.REFINING_COST + 1, MOST_REFINED)
    for amount in range(1, most + 1):
        cost = amount * tables.REFINING_COST
        offers.append(Offer(("refine", name, amount), cost, refined or lacking(cost, ious)))
    for resource, held in planet.stock.items():
        if maker_of(resource) is not None:
            worth = tables.TRADE_GOOD_COST if resource == goods_of(seat) else 0
            offers += [
                Offer(("convert", name, resource, amount), -worth * amount)
                for amount in dict.fromkeys((held, 1))
            ]
    kinds = dict.fromkeys(unit.kind for unit in state.stack_of(seat, state.board.named[name]))
    return offers + [Offer(("scrap", name, kind), -scrap_value(state, seat, kind)) for kind in kinds]
