"""What a planet usually does with its turn, and what any plan for it brings."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from ..advanced.decks.objectives import GIFT
from ..economy import tables
from ..economy.standard_offers import CONVERSION, investment_cost, opening_industry
from ..model.dice import FACES
from ..model.resources import IOUS, ORE, TRADE_GOODS, goods_of
from ..model.state import Planet, Sheet, State
from ..vocabulary.options import Offer, Option
from ..vocabulary.values import HIGHEST_LEVEL, INDUSTRY, TECH, Kind, PlanetName, Track
from . import foresight, growth, queries

HORIZON = 4  # the turns over which investments are weighed
PLANETS_WANTED = 4  # with fewer, a colony ship is kept ready for the next discovery
SCOUTS_WANTED = 3
EARLY_TECH = 4  # it comes before that spare ship

Offers = dict[Option, Offer]
Need = Literal[Kind, "tech"]


class Forecast(NamedTuple):
    """A planet as its next economy begins, if it does no more than its plan and nothing befalls it."""

    plan: tuple[Option, ...]
    cost: int  # of the plan, in IOUs
    vp: int  # that the plan scores
    industry: int
    tech: int
    units: tuple[Kind, ...]  # all that it has bought this turn
    ious: int  # to spend, and beyond those:
    dice: int  # a die of IOUs for each
    rests: bool = False  # Basic's growth penalty

    @property
    def likely_ious(self) -> int:
        return self.ious + self.dice * (FACES + 1) // 2


def planets_in_order(state: State, seat: int) -> list[Planet]:
    """The capital, and then by name, so that a list of them keeps its order."""
    capital = state.civilizations[seat].capital
    return sorted(state.planets_of(seat), key=lambda planet: planet.name != capital)


def has_acted(state: State, name: PlanetName) -> bool:
    """In this economy, beyond digging, which a small colony does unasked."""
    return state.sheet(name)._replace(extracted=False) != Sheet()


def offers_of(state: State, name: PlanetName) -> Offers:
    return {offer.option: offer for offer in queries.offers(state, name)}


def usual_plan(state: State, name: PlanetName, offers: Offers | None = None) -> tuple[Option, ...]:
    """Colonies grow, and the chief planet sees to settling and tech. No plan buys a warship."""
    offers = offers or offers_of(state, name)
    planet, legal = state.planets[name], {option for option, offer in offers.items() if not offer.reason}
    seat = planet.owner
    assert seat is not None
    plan: list[Option] = [option for option in offers if option[0] in ("extract", "capital")]
    plan = [option for option in plan if option in legal]
    if planet != chief_planet(state, seat):
        plan = [option for option in plan if option[0] != "capital"]
    else:
        plan += _for_the_empire(state, seat, planet, offers)
    if not state.settings.standard:
        raises: list[Option] = [("raise", name, INDUSTRY), ("raise", name, TECH)]
        is_free = planet.industry < HIGHEST_LEVEL and not any(option[0] != "capital" for option in plan)
        return (*plan, *[option for option in raises if is_free and option in legal][:1])
    if planet.industry < HIGHEST_LEVEL and state.sheet(name).stage != CONVERSION:
        tracks = _investments(state, seat, _after(state, planet, plan, offers)[0])
        if tracks and ("raise", name, tracks[0]) in legal:
            plan += [("raise", name, track) for track in tracks]
    stock = _after(state, planet, plan, offers)[0].stock
    amount = min(stock[ORE], stock[IOUS] // tables.REFINING_COST)
    if amount and not state.sheet(name).refined:
        plan.append(("refine", name, amount))
    return (*plan, *_sales(seat, planet, offers))


def forecast(
    state: State, name: PlanetName, plan: Sequence[Option] = (), offers: Offers | None = None
) -> Forecast:
    """`plan` holds options of this planet that can be played in their order."""
    planet = state.planets[name]
    assert planet.owner is not None
    after, cost = _after(state, planet, plan, offers or offers_of(state, name))
    bought = [option[2] for option in plan if option[0] in ("buy", "build") and option[2] != TRADE_GOODS]
    units = (*state.sheet(name).ordered, *bought)
    vp = foresight.vp_for_levels(state, after) + GIFT * plan.count(("buy_vp", name))
    known = Forecast(tuple(plan), cost, vp, after.industry, after.tech, units, after.industry, 0)
    if not state.settings.standard:
        rests = planet.resting > state.turn or after.tech > state.civilizations[planet.owner].level
        return known._replace(ious=_next_budget(state, after, plan), rests=rests)
    dice = sum(option[2] for option in plan if option[0] == "refine")
    dice += sum(
        option[3] for option in plan if option[0] == "convert" and option[2] != goods_of(planet.owner)
    )
    dice += "fabrication_artifact" in planet.cards
    return known._replace(ious=after.stock[IOUS] + after.industry, dice=dice)


def most_of(state: State, offer: Offer) -> int:
    """How many times in a row a planet can take up a legal offer to buy or build a unit."""
    name = offer.option[1]
    most = queries.funds(state, name) // offer.cost
    if offer.option[-1] in state.settings.limits:
        return 1  # its counters may run out
    return (
        min(most, state.planets[name].industry - state.sheet(name).purchases)
        if state.settings.standard
        else most
    )


def _after(state: State, planet: Planet, plan: Sequence[Option], offers: Offers) -> tuple[Planet, int]:
    """The planet's levels, ore and IOUs before any die pays, and what the plan costs."""
    seat, ore, prices = planet.owner, planet.stock.get(ORE, 0), []
    assert seat is not None
    for option in plan:
        if option[0] == "raise":
            prices.append(investment_cost(state, seat, planet, option[2]) * state.settings.standard)
            planet = _raised(planet, option[2])
        elif option[0] == "refine":
            ore -= option[2]
            prices.append(option[2] * tables.REFINING_COST)
        elif option[0] == "extract":
            ore += tables.half_up(opening_industry(state, planet.name))
        elif option[0] == "convert":
            prices.append(-option[3] * tables.TRADE_GOOD_COST * (option[2] == goods_of(seat)))
        elif option in offers:
            prices.append(offers[option].cost)
    stock = {ORE: ore, IOUS: planet.stock.get(IOUS, 0) - sum(prices)}
    return planet._replace(stock=stock), sum(price for price in prices if price > 0)


def _next_budget(state: State, planet: Planet, plan: Sequence[Option]) -> int:
    """Basic: by then the transports that were built in this turn count as well."""
    assert planet.owner is not None
    trial = state.copy()
    trial.sheets, trial.used = {}, ()
    if ("capital", planet.name) in plan:
        trial.change_civilization(planet.owner, capital=planet.name)
    if ("build", planet.name, "transport") in plan:
        trial.add_unit(planet.owner, "transport", state.board.named[planet.name])
    return queries.budget(trial, planet)


def _raised(planet: Planet, track: Track) -> Planet:
    is_industry = track == INDUSTRY
    return planet._replace(industry=planet.industry + is_industry, tech=planet.tech + (not is_industry))


def _investments(state: State, seat: int, planet: Planet) -> tuple[Track, ...]:
    limit = state.settings.turn_limit
    turns = HORIZON if limit is None else max(1, min(HORIZON, limit + 1 - state.turn))
    books = growth.books_of(state, seat, planet)
    return growth.best_investments(books, turns, state.sheet(planet.name).changed)


def chief_planet(state: State, seat: int) -> Planet:
    """By the levels that the phase began with, so that it stays the same while the planets invest."""
    return max(planets_in_order(state, seat), key=lambda planet: opening_industry(state, planet.name))


def _for_the_empire(state: State, seat: int, planet: Planet, offers: Offers) -> list[Option]:
    """It meets the needs in their order, and saves for the first that it cannot pay for."""
    plan: list[Option] = []
    wares = {option[-1]: offer for option, offer in offers.items() if option[0] in ("buy", "build", "raise")}
    ious = queries.funds(state, planet.name)
    room = planet.industry - state.sheet(planet.name).purchases
    for need in _needs(state, seat, planet):
        offer = wares[need]
        if offer.cost > ious:
            break
        if need == TECH and not offer.reason and (state.settings.standard or not plan):
            return [*plan, offer.option]
        is_limited = need in state.settings.limits and offer.option in plan
        if need != TECH and not (offer.reason or is_limited) and len(plan) < room:
            plan.append(offer.option)
            ious -= offer.cost
    return plan


def _needs(state: State, seat: int, planet: Planet) -> Iterator[Need]:
    own = state.planets_of(seat)
    fleet = [unit.kind for unit in state.units_of(seat)]
    fleet += [kind for each in own for kind in each.yard + state.sheet(each.name).ordered]
    within_reach = state.board.distances(state.board.named[planet.name])
    free = sum(
        each.owner is None and state.board.named[each.name] in within_reach for each in state.planets.values()
    )
    settles = queries.unit_type(state, seat, "colony_ship").settles
    ships, is_seeking = fleet.count("colony_ship"), any(tile.terrain == "planet" for tile in state.box)
    lacking: list[Need] = ["colony_ship"]
    yield from lacking * (free - ships) * settles
    if is_seeking and len(own) <= PLANETS_WANTED:
        for _ in range(fleet.count("scout"), min(state.civilizations[seat].level, SCOUTS_WANTED)):
            yield "scout"
    is_grown = planet.industry == HIGHEST_LEVEL
    if is_grown and planet.tech < EARLY_TECH:
        yield TECH
    if settles and is_seeking and free >= ships and len(own) + free < PLANETS_WANTED:
        yield "colony_ship"
    if is_grown:
        yield TECH


def _sales(seat: int, planet: Planet, offers: Offers) -> list[Option]:
    """Rivals' goods are of use only sold. A seat's own are kept for trade."""
    return [
        option
        for option in offers
        if option[0] == "convert" and option[2] != goods_of(seat) and option[3] == planet.stock[option[2]]
    ]
