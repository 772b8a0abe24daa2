"""What a console's cards are worth over the rest of the game, and what a change to them would add."""

from collections.abc import Iterable

from ...table.caches import game_cache
from ..cards.model import DEPLOYED, SECTORS, STATION, VACANT, Card, Effect, Side
from ..console import Console
from ..effects import EFFECTS
from ..effects.worth import Changes, Prices
from ..payout.board import BELOW, Board, Layout, board_of
from ..payout.chains import walk_in_turn
from ..payout.odds import sector_chance
from ..payout.routes import OFFSET, SPOTS, read_routes
from ..vocabulary.values import SideName
from .horizon import Horizon
from .prices import prices_for
from .weights import Weights

CHANCE = [sector_chance(sector) for sector in range(13)]
Stacks = tuple[tuple[Card, ...], ...]


def appraise(console: Console, horizon: Horizon, weights: Weights, *, later: bool) -> "Appraisal":
    return _appraise(tuple(console.stationed), tuple(console.deployed), horizon, weights, later)


class Appraisal:
    def __init__(
        self,
        stationed: tuple[Card, ...],
        deployed: Stacks,
        horizon: Horizon,
        weights: Weights,
        prices: Prices,
    ) -> None:
        self.prices = prices
        self._stationed, self._deployed = stationed, deployed
        self._horizon, self._weights = horizon, weights
        self._gains: dict[tuple[Card, int], float] = {}
        self._uses: dict[Effect, float] = {}
        self._total: float | None = None
        self._reach = 0
        # Abilities are priced by the rolls they improve, so the plain rewards are laid out first.
        self.usual = self.on_doubles = Layout([0.0] * SPOTS, {})
        spots: Changes = {(STATION, sector): (stationed[sector],) for sector in SECTORS}
        spots |= {(DEPLOYED, sector): deployed[sector] for sector in SECTORS if deployed[sector]}
        self.usual, self.on_doubles, self._reach = self._laid_out(spots)
        plain = Board(board_of(self.usual, self.usual, 2018, walk_in_turn).usual)
        self.prices = self.prices._replace(board=plain)
        special = {spot: cards for spot, cards in spots.items() if _has_effects(cards, spot[0])}
        if special:
            self.usual, self.on_doubles, _ = self._laid_out(special)

    def gain_from(self, card: Card, sector: int) -> float:
        """What stationing a card would add, a colony's VP included."""
        if (card, sector) not in self._gains:
            self._gains[card, sector] = self._gain_from(card, sector)
        return self._gains[card, sector]

    def gain_from_changing(self, changes: Changes) -> float:
        if self._total is None:
            self._total = self._worth_of(self.usual, self.on_doubles, self._reach)
        return self._worth_of(*self._laid_out(changes)) - self._total

    def charge_worth(self, side: Side) -> float:
        """The worth of one more charge on a side with squares."""
        assert side.ability is not None
        needed = side.price(self._horizon.players)
        # Linked squares may never fill, and an outright win is seldom in reach.
        completion = 1.0 if needed == 1 else self.prices.rounds / (self.prices.rounds + needed)
        if side.ability.has("win"):
            completion /= needed
        return self.effects_worth(side.ability.parts) / needed * completion * min(1.0, self.prices.rounds)

    def effects_worth(self, parts: Iterable[Effect]) -> float:
        total = 0.0
        for part in parts:
            if part not in self._uses:
                self._uses[part] = EFFECTS[part.kind].worth(self.prices, part.values)
            total += self._uses[part]
        return total

    def board(self) -> Board[float]:
        return board_of(self.usual, self.on_doubles, self._horizon.edition, walk_in_turn)

    def _gain_from(self, card: Card, sector: int) -> float:
        old = self._stationed[sector]
        stack = self._deployed[sector] + (old,) * (old is not VACANT)
        gain = self.gain_from_changing({(STATION, sector): (card,), (DEPLOYED, sector): stack})
        if card.is_colony:
            return gain + card.colony_vp - self._weights.closure * self._horizon.own_rolls
        # A later purchase may deploy this ship, where it would have deployed the old one.
        better_when_deployed = self._side_worth(card.deployed) - self._side_worth(old.deployed)
        chance = self._weights.redeploy * min(1.0, self._horizon.own_rolls / 12)
        return gain + better_when_deployed * CHANCE[sector] * self._horizon.other_rolls * chance

    def _laid_out(self, changes: Changes) -> tuple[Layout[float], Layout[float], int]:
        """Both layouts after the changes, and how far the console's shifts would then reach."""
        usual, reach = self.usual.copy(), self._reach
        on_doubles = usual if self.on_doubles is self.usual else self.on_doubles.copy()
        for (name, sector), cards in changes.items():
            sides = [card.side(name) for card in cards]
            for side in sides:
                if side.hard_way and on_doubles is usual:
                    on_doubles = usual.copy()
                if side.ability and side.ability.moment == "shift":
                    shifts = [max(part.values) for part in side.ability.parts if part.kind == "shift"]
                    reach = max(reach, *shifts)
            self._lay(usual, name, sector, sides, doubles=False)
            if on_doubles is not usual:
                self._lay(on_doubles, name, sector, sides, doubles=True)
        return usual, on_doubles, reach

    def _lay(
        self, layout: Layout[float], name: SideName, sector: int, sides: list[Side], *, doubles: bool
    ) -> None:
        spot = OFFSET[name] + sector
        layout.routes.pop(spot, None)
        worth = 0.0
        routes: list[Effect] = []
        for side in sides:
            worth += self._side_worth(side, doubles=doubles)
            routes += side.pays(doubles).routes
        if routes:
            layout.routes[spot] = read_routes(routes, name, sector)
        layout.worth[spot] = worth

    def _side_worth(self, side: Side, *, doubles: bool = False) -> float:
        reward, prices = side.pays(doubles), self.prices
        worth = reward.vp + reward.credits * prices.credit + reward.income * prices.income
        if reward.tokens:
            worth += reward.tokens * prices.token
        if prices.board.usual:
            if reward.later:
                worth += self.effects_worth(reward.later)
            if side.ability:
                worth += self.charge_worth(side)
        return worth

    def _worth_of(self, usual: Layout[float], on_doubles: Layout[float], reach: int) -> float:
        weights, horizon = self._weights, self._horizon
        board, means = board_of(usual, on_doubles, horizon.edition, walk_in_turn), []
        price = self.effects_worth([Effect("shift", (reach, 0))]) if reach else 0.0
        for offset in (0, BELOW):
            better, worse = board.both_ways(offset)
            shifting = board.shift_gains(offset, reach, price)[0] / 36 if reach else 0.0
            means.append((better + weights.potential * worse) / 36 + weights.shift_reach * shifting)
        own, others = means
        return own * horizon.own_rolls + others * horizon.other_rolls * weights.deployed


@game_cache(64)
def _appraise(
    stationed: tuple[Card, ...], deployed: Stacks, horizon: Horizon, weights: Weights, later: bool
) -> Appraisal:
    return Appraisal(stationed, deployed, horizon, weights, prices_for(horizon, weights, later=later))


@game_cache(1024)
def _has_effects(cards: tuple[Card, ...], name: str) -> bool:
    return any(card.side(name).ability or not card.side(name).is_plain for card in cards)
