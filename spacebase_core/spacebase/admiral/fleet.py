"""What the cards on a console are good for, in numbers. Resources and charges play no part here."""

from typing import NamedTuple

from ...table.caches import game_cache
from ..cards.model import DEPLOYED, SECTORS, STATION, Card, Effect
from ..console import Console
from ..payout.board import BELOW, ROLLS, Board, Layout, board_of
from ..payout.chains import walk_abreast
from ..payout.routes import Routes, read_routes
from ..state import Cards
from .hauls import EARLY, KINDS, LATE, amounts, side_haul, weight

WAYS = [
    sum(ways * (low, high, low + high).count(sector) for low, high, ways in ROLLS) for sector in range(13)
]
"""How often in 36 rolls a sector could be paid."""
FEATURES, SECTOR_FEATURES = 52, 11
BLOCK_SIZES = (FEATURES, *[SECTOR_FEATURES] * len(SECTORS))
"""One for the whole fleet, and one for each sector."""


class _Sector(NamedTuple):
    station: tuple[int, int, int, int]  # hauls: early, late, and the same on doubles
    deployed: tuple[int, int, int, int]
    waiting: tuple[int, int]  # by stage: the ship's deployed side, which the next buy brings into play
    routes: Routes
    routes_on_doubles: Routes
    effects: tuple[tuple[Card, int, Effect], ...]  # of abilities, each with its card and spot
    has_hard_way: bool
    is_closed: bool
    route_counts: tuple[int, int]  # stationed, and deployed


class Fleet:
    __slots__ = (
        "blocks",
        "credits_a_round",
        "early",
        "features",
        "late",
        "openings",
        "players",
        "sectors",
        "swap_gains",
        "vp_a_round",
    )

    def __init__(
        self, stationed: Cards, deployed: tuple[Cards, ...], players: int, edition: int = 2022
    ) -> None:
        sectors = [_read_sector(stationed[sector], deployed[sector], sector, players) for sector in range(13)]
        self.early, self.late = _board(sectors, EARLY, edition), _board(sectors, LATE, edition)
        self.players, rivals = players, players - 1
        own, others = amounts(self.early.all_rolls(0)), amounts(self.early.all_rolls(BELOW) * rivals)
        own_late = amounts(self.late.all_rolls(0))[:3]
        others_late = amounts(self.late.all_rolls(BELOW) * rivals)[:3]
        self.credits_a_round = (own[0] + others[0] + own_late[0] + others_late[0]) // 2  # in 432ths
        self.vp_a_round = own_late[2] + others_late[2]
        self.swap_gains: dict[str, int] = {}  # by card id
        self.features = (
            *own,
            *others,
            *own_late,
            *others_late,
            *_room_to_grow(sectors, rivals),
            *self._ability_gains(sectors, rivals),
        )
        spots = self.early.usual
        self.sectors = [
            (
                *_sector_features(spots[number], spots[number + BELOW], sector.waiting[EARLY], rivals),
                int(sector.is_closed),
                *sector.route_counts,
            )
            for number, sector in enumerate(sectors[1:], 1)
        ]
        self.blocks = (self.features, *self.sectors)
        # By stage and open sector: the weight that a buy there deploys, less the weight that it covers.
        self.openings = [
            {
                number: weight(sector.waiting[stage]) * rivals - weight(sector.station[stage])
                for number, sector in enumerate(sectors)
                if not sector.is_closed
            }
            for stage in (EARLY, LATE)
        ]

    def _ability_gains(self, sectors: list[_Sector], rivals: int) -> tuple[int, ...]:
        """What shifts, setting a die and swaps would add on this very console."""
        effects = [entry for sector in sectors for entry in sector.effects]
        if not effects:
            return 0, 0, 0, 0, 0
        spots = [
            weight(early + late) // 12 for early, late in zip(self.early.usual, self.late.usual, strict=True)
        ]
        plain = Board(spots)
        reach = shift_ways = control = swapping = 0
        for card, spot, effect in effects:
            if effect.kind == "shift":
                reach = max(reach, *effect.values)
                shift_ways += WAYS[spot % BELOW] * (rivals if spot > BELOW else 1)
            elif effect.kind in ("set_die", "reroll"):
                control = 6 * plain.best_with_a_die_set() - plain.all_rolls(0)
            elif effect.kind == "swap":
                swapped = plain.swapped(*effect.values)
                above, below = (swapped.all_rolls(side) - plain.all_rolls(side) for side in (0, BELOW))
                self.swap_gains[card.id] = gain = max(0, above + rivals * below)
                swapping += gain * WAYS[spot % BELOW] // 12
        own, others = plain.shift_gains(0, reach, 0)[0], plain.shift_gains(BELOW, reach, 0)[0] * rivals
        return own, others, (own + others) * min(shift_ways, 36) // 36, control, swapping


def fleet_of(console: Console, edition: int = 2022) -> Fleet:
    return _fleet(tuple(console.stationed), tuple(console.deployed), console.players, edition)


_fleet = game_cache(512)(Fleet)


@game_cache(8192)
def _read_sector(ship: Card, stack: tuple[Card, ...], sector: int, players: int) -> _Sector:
    showing = [(ship, STATION, sector), *((card, DEPLOYED, sector + BELOW) for card in stack)]

    def hauls(cards: tuple[Card, ...], side: str) -> tuple[int, int, int, int]:
        early, late, early_doubles, late_doubles = (
            sum(side_haul(card.side(side), players, stage, doubles=doubles) for card in cards)
            for doubles in (False, True)
            for stage in (EARLY, LATE)
        )
        return early, late, early_doubles, late_doubles

    def routes(*, doubles: bool) -> Routes:
        found: Routes = {}
        for cards, side, spot in (((ship,), STATION, sector), (stack, DEPLOYED, sector + BELOW)):
            if printed := [route for card in cards for route in card.side(side).pays(doubles).routes]:
                found[spot] = read_routes(printed, side, sector)
        return found

    abilities = [(card, spot, card.side(side).ability) for card, side, spot in showing]
    return _Sector(
        hauls((ship,), STATION),
        hauls(stack, DEPLOYED),
        (side_haul(ship.deployed, players, EARLY), side_haul(ship.deployed, players, LATE)),
        routes(doubles=False),
        routes(doubles=True),
        tuple((card, spot, part) for card, spot, ability in abilities if ability for part in ability.parts),
        any(card.side(side).hard_way for card, side, _ in showing),
        ship.is_colony,
        (len(ship.station.reward.routes), sum(len(card.deployed.reward.routes) for card in stack)),
    )


@game_cache(4096)
def _sector_features(station: int, deployed: int, waiting: int, rivals: int) -> tuple[int, ...]:
    """The credits, the VP and the weight of all else on each side; then the VP and weight that wait."""
    features = []
    for haul in (station, deployed * rivals):
        credits, _, vp = amounts(haul)[:3]
        features += [credits, vp, weight(haul) - credits * KINDS["credits"][EARLY] - vp * KINDS["vp"][EARLY]]
    return (*features, amounts(waiting)[2] * rivals, weight(waiting) * rivals)


def _board(sectors: list[_Sector], stage: int, edition: int) -> Board[int]:
    routes = {spot: ways for sector in sectors for spot, ways in sector.routes.items()}
    usual = on_doubles = Layout(_spots(sectors, stage), routes)
    if any([sector.has_hard_way for sector in sectors]):  # noqa: C419 - a list is quicker here
        routes = {spot: ways for sector in sectors for spot, ways in sector.routes_on_doubles.items()}
        on_doubles = Layout(_spots(sectors, stage + 2), routes)
    return board_of(usual, on_doubles, edition, walk_abreast)


def _spots(sectors: list[_Sector], column: int) -> list[int]:
    return [sector.station[column] for sector in sectors] + [sector.deployed[column] for sector in sectors]


def _room_to_grow(sectors: list[_Sector], rivals: int) -> list[int]:
    """What sectors 1 to 6 hold even if the sum pays more, what waits to be deployed, and what is closed."""
    station = deployed = waiting_low = waiting_high = closed_low = closed_high = closed_ways = 0
    for number in SECTORS:
        sector, ways = sectors[number], WAYS[number]
        if number <= 6:
            station += ways * sector.station[EARLY]
            deployed += ways * sector.deployed[EARLY]
            waiting_low += ways * sector.waiting[EARLY]
        else:
            waiting_high += ways * sector.waiting[EARLY]
        if sector.is_closed:
            closed_low += number <= 6
            closed_high += number > 6
            closed_ways += ways
    above, below = amounts(station), amounts(deployed * rivals)
    low, high = amounts(waiting_low * rivals), amounts(waiting_high * rivals)
    held = [above[0], above[2], below[0], below[2]]
    return [*held, *low[:3], sum(low[3:]), *high[:3], sum(high[3:]), closed_low, closed_high, closed_ways]
