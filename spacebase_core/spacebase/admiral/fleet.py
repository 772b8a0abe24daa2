"""What the cards on a console are good for, in numbers. Resources and charges play no part here."""

from itertools import repeat

from ...table.caches import game_cache
from ..cards.model import DEPLOYED, SECTORS, STATION, Card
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


class _Sector:
    """Most fleets differ from a known one in a single sector, so as much as can be is worked out here."""

    def __init__(self, ship: Card, stack: Cards, number: int, players: int) -> None:
        sides = [
            ([ship.station], STATION, number),
            ([card.deployed for card in stack], DEPLOYED, number + BELOW),
        ]
        self.rivals = players - 1
        # Hauls: early, late, and the same on doubles.
        self.station, self.deployed = (
            [
                sum(side_haul(side, players, stage, doubles=doubles) for side in showing)
                for doubles in (False, True)
                for stage in (EARLY, LATE)
            ]
            for showing, _, _ in sides
        )
        self.routes, self.routes_on_doubles = (
            {
                spot: read_routes(printed, name, number)
                for showing, name, spot in sides
                if (printed := [route for side in showing for route in side.pays(doubles).routes])
            }
            for doubles in (False, True)
        )
        self.has_hard_way = any(side.hard_way for showing, _, _ in sides for side in showing)
        routes = [sum(len(side.reward.routes) for side in showing) for showing, _, _ in sides]
        self.counts = (int(ship.is_colony), *routes)
        abilities = [(ship, number, ship.station.ability)]
        abilities += [(card, number + BELOW, card.deployed.ability) for card in stack]
        self.effects = [(card, spot, part) for card, spot, has in abilities if has for part in has.parts]
        # The ship's deployed side waits for the next buy here, which also covers its station side.
        waiting = [side_haul(ship.deployed, players, stage) * self.rivals for stage in (EARLY, LATE)]
        self.waiting = waiting[EARLY]
        self.opening = [weight(waiting[stage]) - weight(self.station[stage]) for stage in (EARLY, LATE)]
        self.is_open = not ship.is_colony
        self.room = self._room_to_grow(number)

    def _room_to_grow(self, number: int) -> tuple[int, ...]:
        """What sectors 1 to 6 hold even if the sum pays more, what waits, and what is closed."""
        ways, is_low, closed = WAYS[number], number <= 6, not self.is_open
        above = amounts(self.station[EARLY] * ways * is_low)
        below = amounts(self.deployed[EARLY] * ways * is_low * self.rivals)
        low, high = amounts(self.waiting * ways * is_low), amounts(self.waiting * ways * (not is_low))
        held, waits = (
            (above[0], above[2], below[0], below[2]),
            (*low[:3], sum(low[3:]), *high[:3], sum(high[3:])),
        )
        return (*held, *waits, int(closed and is_low), int(closed and not is_low), closed * ways)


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
        sectors = [*map(_read_sector, stationed, deployed, range(13), repeat(players))]
        self.early, self.late = _boards(sectors, edition)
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
            *map(sum, zip(*[sector.room for sector in sectors], strict=True)),
            *self._ability_gains(sectors, rivals),
        )
        spots = self.early.usual
        self.sectors = [*map(_sector_features, sectors[1:], spots[1:BELOW], spots[BELOW + 1 :])]
        self.blocks = (self.features, *self.sectors)
        # By stage and open sector.
        self.openings = [
            {number: sector.opening[stage] for number, sector in enumerate(sectors) if sector.is_open}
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


_read_sector = game_cache(8192)(_Sector)


@game_cache(4096)
def _sector_features(sector: _Sector, station: int, deployed: int) -> tuple[int, ...]:
    """The credits, the VP and the weight of all else on each side; then the VP and weight that wait."""
    features = []
    for haul in (station, deployed * sector.rivals):
        credits, _, vp = amounts(haul)[:3]
        features += [credits, vp, weight(haul) - credits * KINDS["credits"][EARLY] - vp * KINDS["vp"][EARLY]]
    return (*features, amounts(sector.waiting)[2], weight(sector.waiting), *sector.counts)


def _boards(sectors: list[_Sector], edition: int) -> list[Board[int]]:
    """By stage."""
    spots = [*zip(*[each.station for each in sectors], *[each.deployed for each in sectors], strict=True)]
    routes, routes_on_doubles, has_hard_way = Routes(), Routes(), False
    for sector in sectors:
        routes |= sector.routes
        routes_on_doubles |= sector.routes_on_doubles
        has_hard_way |= sector.has_hard_way
    boards = []
    for stage in (EARLY, LATE):
        usual = Layout(list(spots[stage]), routes)
        on_doubles = Layout(list(spots[stage + 2]), routes_on_doubles) if has_hard_way else usual
        boards.append(board_of(usual, on_doubles, edition, walk_abreast))
    return boards
