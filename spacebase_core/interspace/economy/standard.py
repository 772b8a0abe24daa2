"""The Standard Economic Phase. Seats plan one after another, and what they did is shown when all are done."""

from .. import hooks
from ..model import dice, ratings
from ..model.planets import advance_civilization, change_level, depopulate, pay_in
from ..model.resources import IOUS, ORE, TRADE_GOODS, goods_of, size
from ..model.state import STEPS, Opening, State
from ..turn import consent
from ..vocabulary.options import DONE, Decision, Done, Option, PlanOption
from ..vocabulary.values import TECH, Item, Kind, Seat, Track
from . import mining, tables
from .offers import exhausted_kinds
from .standard_offers import CONVERSION, INVESTMENT, investment_cost, planet_offers, scrap_value

# These roll dice whose events are held back, so undoing one is a take-back though no event shows it.
PRIVATE_ROLLS = frozenset(("extract", "mine", "refine", "convert"))


@STEPS.step("economic_phase")
def begin_phase(state: State) -> None:
    state.phase = "economy"
    hooks.ECONOMY_BEGUN.notify(state)
    seats = state.seats_in_play(state.active)
    for seat in seats:
        for planet in state.planets_of(seat):
            pay_in(state, planet.name, IOUS, planet.industry)
        if total := sum(planet.industry for planet in state.planets_of(seat)):
            state.emit(("produced", seat, total))
    state.opening = Opening(tuple(state.civilizations), state.planets.copy(), state.units.copy())
    state.then(*(("begin_plan", seat) for seat in seats), ("reveal_plans",))


@STEPS.step("begin_plan")
def begin_plan(state: State, seat: Seat) -> None:
    state.active = seat
    for planet in state.planets_of(seat):
        # With nothing to lose by it, a small colony produces its ore unasked.
        if planet.has_ore and not mining.is_at_risk(state, planet.name):
            mining.extract(state, seat, planet.name)
    state.then(("plan", seat))


@STEPS.step("plan")
def ask_to_plan(state: State, seat: Seat) -> Decision:
    exhausted = exhausted_kinds(state, seat)
    options: list[Option] = [
        offer.option
        for planet in state.planets_of(seat)
        for offer in planet_offers(state, seat, planet, exhausted)
        if offer.reason is None
    ]
    options += mining.mining_options(state, seat) + consent.stance_options(state, seat)
    return Decision(seat, "economy", [DONE, *hooks.ECONOMY_OPTIONS.apply(state, options, seat)])


@STEPS.answer("plan")
def plan(state: State, option: Done | PlanOption, seat: Seat) -> None:
    if option[0] != "done":
        state.then(("plan", seat))
        _carry_out(state, seat, option)
        return
    for planet in state.planets_of(seat):
        _place_the_rest(state, seat, planet.name)
        state.change_planet(
            planet.name, yard=state.planets[planet.name].yard + state.sheet(planet.name).ordered
        )
    state.sheets, state.used = {}, ()


@STEPS.step("reveal_plans")
def reveal_plans(state: State) -> None:
    ledger, opening, state.ledger, state.opening = state.ledger, state.opening, (), None
    assert opening is not None
    for event in ledger:
        state.emit(event)
    hooks.PLANS_REVEALED.notify(state, opening)
    if TRADE_GOODS in state.settings.limits:
        state.then(*(("recall", seat) for seat in state.seats_in_play()))


def _carry_out(state: State, seat: int, option: PlanOption) -> None:
    match option:
        case ("place", name, kind):
            _place(state, seat, name, kind)
        case ("hold", name):
            state.change_sheet(name, held=True)
        case ("extract", name):
            mining.extract(state, seat, name)
        case ("mine", place, number):
            mining.mine(state, seat, place, number)
        case ("buy", name, item):
            _buy(state, seat, name, item)
        case ("raise", name, track):
            _raise(state, seat, name, track)
        case ("lower", name, track):
            _lower(state, seat, name, track)
        case ("refine", name, amount):
            _refine(state, seat, name, amount)
        case ("convert", name, resource, amount):
            _convert(state, seat, name, resource, amount)
        case ("scrap", name, kind):
            _scrap(state, seat, name, kind)
        case ("stance", rival, topic, stance):
            consent.change_stance(state, seat, rival, topic, stance)
        case _:
            hooks.OPTION_CHOSEN.notify(state, seat, option)


def _place(state: State, seat: int, name: str, kind: Kind) -> None:
    yard = list(state.planets[name].yard)
    yard.remove(kind)
    state.change_planet(name, yard=tuple(yard))
    number = state.add_unit(seat, kind, state.board.named[name])
    state.emit(("placed", seat, name, kind))
    hooks.UNIT_PLACED.notify(state, number, name)


def _place_the_rest(state: State, seat: int, name: str) -> None:
    """Nearly everyone wants their units on the map, so it is keeping them off that takes a choice."""
    for kind in () if state.sheet(name).held else state.planets[name].yard:
        _place(state, seat, name, kind)


def _buy(state: State, seat: int, name: str, item: Item) -> None:
    sheet = state.sheet(name)
    if item == TRADE_GOODS:
        cost = tables.TRADE_GOOD_COST
        pay_in(state, name, goods_of(seat), 1)
        state.change_sheet(name, goods=sheet.goods + 1)
    else:
        cost = ratings.unit_type(state, seat, item).cost
        state.change_sheet(name, ordered=(*sheet.ordered, item))
    pay_in(state, name, IOUS, -cost)
    state.emit(("bought", seat, name, item, cost))


def _raise(state: State, seat: int, name: str, track: Track) -> None:
    planet = state.planets[name]
    cost = investment_cost(state, seat, planet, track)
    pay_in(state, name, IOUS, -cost)
    level = _invest(state, name, track, 1)
    state.emit(("raised", seat, name, track, level, cost))
    hooks.INVESTED.notify(state, planet, track)
    if track == TECH:
        advance_civilization(state, seat, level)


def _lower(state: State, seat: int, name: str, track: Track) -> None:
    if level := _invest(state, name, track, -1):
        state.emit(("lowered", seat, name, track, level))
    else:
        _place_the_rest(state, seat, name)
        depopulate(state, name)


def _invest(state: State, name: str, track: Track, step: int) -> int:
    state.change_sheet(name, stage=INVESTMENT, changed=(*state.sheet(name).changed, track))
    return change_level(state, name, track, step)


def begin_converting(state: State, seat: int, name: str) -> None:
    _place_the_rest(state, seat, name)
    state.change_sheet(name, stage=CONVERSION)


def _refine(state: State, seat: int, name: str, amount: int) -> None:
    pay_in(state, name, IOUS, -amount * tables.REFINING_COST)
    state.change_sheet(name, refined=True)
    _convert(state, seat, name, ORE, amount)


def _convert(state: State, seat: int, name: str, resource: str, amount: int) -> None:
    begin_converting(state, seat, name)
    local = resource == goods_of(seat)
    rolled = dice.roll_many(state, f"convert/{name}/{resource}", 0 if local else amount)
    ious = amount * tables.TRADE_GOOD_COST if local else sum(rolled)
    pay_in(state, name, resource, -amount)
    pay_in(state, name, IOUS, ious)
    state.emit(("converted", seat, name, resource, amount, rolled, ious))


def _scrap(state: State, seat: int, name: str, kind: Kind) -> None:
    begin_converting(state, seat, name)
    units = [unit for unit in state.stack_of(seat, state.board.named[name]) if unit.kind == kind]
    # Cargo goes down with its transport, so the emptiest is the one to give up.
    unit = min(units, key=lambda unit: (size(unit.cargo), len(unit.cards), -unit.id))
    del state.units[unit.id]
    pay_in(state, name, IOUS, scrap_value(state, seat, kind))
    state.emit(("scrapped", seat, name, kind, scrap_value(state, seat, kind)))
    hooks.UNIT_RETIRED.notify(state, unit, name)
