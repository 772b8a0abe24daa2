"""Alien objectives: what each scores, and who knows of it.

Whatever an objective counts is counted for every seat, so the card itself is the only secret.
"""

from typing import NamedTuple

from ....table import chance
from ...economy.offers import lacking
from ...economy.standard_offers import why_not_buy
from ...map.geometry import region_of
from ...map.terrain import HOME_WORLDS
from ...model import dice
from ...model.planets import pay_in
from ...model.resources import IOUS
from ...model.state import Opening, Planet, State, Unit
from ...model.units import STATIONS, UNITS, WARSHIPS, Rows
from ...secrets import hidden
from ...vocabulary.options import Offer
from ...vocabulary.values import Hex, Kind, TerrainName
from ..cards import OBJECTIVES
from ..common import add_to_tally, set_tally, tally, took_effect, without

STUDIED: tuple[TerrainName, ...] = (
    "black_hole", "dust_cloud", "nebula", "neutron_star", "pulsar", "wormhole",
)  # fmt: skip
VP_EACH = {"parasites": 5, "researchers": 7, "techies": 4}
TALLIED = ("conquerors", "royalists", "warriors", "xenophobes")
BOUNTIES: dict[Kind, int] = {
    **dict.fromkeys(WARSHIPS, 1),
    **dict.fromkeys(STATIONS, 4),
    "scout": 2,
    "colony_ship": 8,
}
GIFT = 2  # the Royalists buy VP in pairs
CONQUERORS_BOAT = UNITS["assault_boat"]._replace(tech=3, cost=4)


class Progress(NamedTuple):
    card: str
    vp: int  # in all
    industry: int  # the part that every objective scores
    bonus: int  # the part that is the card's own
    places: tuple[str, ...]  # the planets infested, or the terrains studied


def objective_progress(state: State, seat: int) -> Progress | None:
    card = state.civilizations[seat].objective
    return _progress(state, state, seat, card) if card else None


def _progress(state: State, table: State | Opening, seat: int, card: str) -> Progress:
    civilization, planets = table.civilizations[seat], table.planets.values()
    industry = sum(planet.industry for planet in planets if planet.owner == seat)
    places: tuple[str, ...] = ()
    if card == "parasites":
        places = tuple(planet.name for planet in planets if seat in planet.strains)
    elif card == "researchers":
        posts = [unit.hex for unit in table.units.values() if unit.seat == seat and unit.kind in STATIONS]
        places = tuple(
            terrain for terrain in STUDIED if any(state.board.has(post, terrain) for post in posts)
        )
    count = {"builders": industry, "techies": civilization.level}.get(card, len(places))
    bonus = civilization.tallies.get(card, 0) if card in TALLIED else VP_EACH.get(card, 1) * count
    return Progress(card, industry + bonus, industry, bonus, places)


def score(state: State, earned: dict[str, int], seat: int, secret: bool) -> dict[str, int]:
    table = state.opening or state
    civilization = table.civilizations[seat]
    if civilization.objective is None:
        return earned
    earned = {name: table.planets[name].industry for name in earned}
    if secret or civilization.revealed:
        earned[civilization.objective] = _progress(state, table, seat, civilization.objective).bonus
    return earned


# Secrets


def is_known_to(state: State, seat: int, viewer: int | None) -> bool:
    if state.civilizations[seat].revealed or viewer == seat:
        return True
    return viewer is not None and seat in state.civilizations[viewer].insight


def reveal(state: State, seat: int) -> None:
    civilization = state.civilizations[seat]
    if civilization.objective and not civilization.revealed:
        state.change_civilization(seat, revealed=True)
        state.emit(("objective", seat, civilization.objective))


def deal(state: State, dealt: bool) -> None:
    if not state.settings.objectives:
        return
    for seat, civilization in enumerate(state.civilizations):
        state.change_civilization(seat, held=tuple(planet.name for planet in state.planets_of(seat)))
        if civilization.objective is None:
            _draw(state, seat)
    reveal_if_one_region(state)


def replace(state: State, seat: int) -> None:
    """A new objective, secret again, with nothing scored toward it by deeds so far."""
    _draw(state, seat)
    for card in TALLIED:
        set_tally(state, seat, card, 0)
    for other, civilization in enumerate(state.civilizations):
        state.change_civilization(other, insight=without(civilization.insight, seat))
    reveal_if_one_region(state)


def _draw(state: State, seat: int) -> None:
    held = [civilization.objective for civilization in state.civilizations]
    # With eight players, the card just discarded is the only one there is.
    spare: list[str | None] = [card for card in OBJECTIVES if card not in held] or held[seat : seat + 1]
    card = spare[dice.pick(state, f"objective/{seat}", len(spare))]
    state.change_civilization(seat, objective=card, revealed=False)


def reveal_if_one_region(state: State, *_: object) -> None:
    seats = range(state.settings.players)
    if len({region_of(state.home_hex(seat)) for seat in seats}) == 1:
        for seat in seats:
            reveal(state, seat)


def reveal_all(state: State) -> None:
    for seat in range(state.settings.players):
        reveal(state, seat)
        if (progress := objective_progress(state, seat)) and progress.bonus:
            took_effect(state, seat, progress.card, progress.bonus)


def guess(state: State, viewer: int | None) -> None:
    if not state.settings.objectives:
        return
    unknown = [seat for seat in range(state.settings.players) if not is_known_to(state, seat, viewer)]
    known = [each.objective for seat, each in enumerate(state.civilizations) if seat not in unknown]
    unseen = [card for card in OBJECTIVES if card not in known]
    spare = chance.shuffled(unseen, state.seed, "redeal/objectives")
    for seat in unknown:
        # A card that would have won already is not a likely one.
        likely = (card for card in spare if _progress(state, state, seat, card).vp < state.settings.goal)
        card = next(likely, spare[0])
        spare.remove(card)
        state.change_civilization(seat, objective=card)
    if state.opening:
        civilizations = tuple(
            state.civilizations[seat] if seat in unknown else before
            for seat, before in enumerate(state.opening.civilizations)
        )
        state.opening = state.opening._replace(civilizations=civilizations)


# Conquerors


def cheapen_assault_boats(state: State, rows: Rows, side: int) -> Rows:
    return (*rows, ("assault_boat", CONQUERORS_BOAT)) if _pursues(state, side, "conquerors") else rows


def unmask_conquerors(state: State, *_: object) -> None:
    """Their assault boats would give them away, by price or by tech level."""
    for seat, civilization in enumerate(state.civilizations):
        if civilization.objective == "conquerors" and not civilization.revealed and _boats_tell(state, seat):
            reveal(state, seat)


def unmask_on_sight(state: State, group: list[Unit], trail: tuple[Hex, ...]) -> None:
    if state.settings.secrecy:  # any move may open a stack, or bring a boat to the top of one
        unmask_conquerors(state)


def _boats_tell(state: State, seat: int) -> bool:
    boats = [unit for unit in state.units_of(seat) if unit.kind == "assault_boat"]
    if not state.settings.secrecy:
        return bool(boats) or any("assault_boat" in planet.yard for planet in state.planets_of(seat))
    if state.battle and any(boat.hex == state.battle.hex for boat in boats):
        return True
    # Its price was never seen, so out of battle a boat tells only if nobody else could have built it.
    if not boats or state.civilizations[seat].level >= UNITS["assault_boat"].tech:
        return False
    for rival in state.rivals_of(seat):
        unseen = [unit for stack in hidden.closed_stacks(state, rival) for unit in stack[1:]]
        if any(boat not in unseen for boat in boats):
            return True
    return False


def count_conquest(state: State, name: str, lost: list[Unit]) -> None:
    planet = state.planets[name]
    if name not in state.civilizations[state.active].held:
        add_to_tally(state, state.active, "conquerors", planet.industry + planet.tech)
        note_as_held(state, name)


def note_as_held(state: State, name: str) -> None:
    held = state.civilizations[state.active].held
    state.change_civilization(state.active, held=(*without(held, name), name))


# Warriors and Xenophobes


def count_loss(state: State, unit: Unit) -> None:
    if unit.kind in WARSHIPS and (state.phase, state.active) == ("contact", unit.seat):
        add_to_tally(state, unit.seat, "warriors", 1)


def count_bounty(state: State, unit: Unit, side: int) -> None:
    if unit.seat != side:
        add_to_tally(state, side, "xenophobes", BOUNTIES.get(unit.kind, 0))


def count_bombardment(state: State, side: int, levels: int) -> None:
    add_to_tally(state, side, "xenophobes", levels)


# Royalists


def offer_gifts(state: State, offers: list[Offer], seat: int, planet: Planet) -> list[Offer]:
    if planet.name != HOME_WORLDS[seat] or not _pursues(state, seat, "royalists"):
        return offers
    cost = _gift_cost(state, seat)
    reason = why_not_buy(state, planet, GIFT) or lacking(cost, planet.stock.get(IOUS, 0))
    return [*offers, Offer(("buy_vp", planet.name), cost, reason)]


def buy_vp(state: State, seat: int, name: str) -> None:
    reveal(state, seat)
    pay_in(state, name, IOUS, -_gift_cost(state, seat))
    state.change_sheet(name, other=state.sheet(name).other + GIFT)
    add_to_tally(state, seat, "royalists", GIFT)
    state.emit(("effect", seat, "royalists", GIFT))


def _gift_cost(state: State, seat: int) -> int:
    return tally(state, seat, "royalists") + GIFT


def _pursues(state: State, side: int, card: str) -> bool:
    return side < state.settings.players and state.civilizations[side].objective == card
