"""What a console's cards are worth over the rest of the game, and what a change to them would add."""

from functools import lru_cache

from ..cards.model import DEPLOYED, SECTORS, STATION, VACANT, Card, Effect, Side
from ..console import Console
from ..payout.odds import sector_chance
from ..payout.routes import OFFSET, SPOTS, read_route, without_spares
from .board import Rolls, Routes, chain_worths, mean_roll, roll_worth, shared_rolls, shift_gains
from .horizon import Horizon
from .prices import Prices
from .weights import Weights

CHANCE = [sector_chance(sector) for sector in range(13)]
Stacks = tuple[tuple[Card, ...], ...]
Changes = dict[tuple[str, int], tuple[Card, ...]]
"""The cards that would lie in some spots, by side and sector."""


class Layout:
    """The worth and the routes of every spot, for one kind of roll: doubles, or any other."""

    __slots__ = ("routes", "worth")

    def __init__(self, worth: list[float], routes: Routes) -> None:
        self.worth = worth
        self.routes = routes

    def copy(self) -> "Layout":
        return Layout(self.worth[:], self.routes.copy())


def each_die_worths(usual: Layout, on_doubles: Layout, side: str, edition: int) -> Rolls:
    """`shared_rolls`, with each roll read from its own layout."""
    rolls = shared_rolls(usual.worth, usual.routes, OFFSET[side], edition)
    if on_doubles is usual:
        return rolls
    doubles = shared_rolls(on_doubles.worth, on_doubles.routes, OFFSET[side], edition)
    uneven = {(low, high): worth for (low, high), worth in rolls.items() if low != high}
    return uneven | {(low, high): worth for (low, high), worth in doubles.items() if low == high}


def appraise(console: Console, horizon: Horizon, weights: Weights, *, later: bool) -> "Appraisal":
    return _appraise(tuple(console.stationed), tuple(console.deployed), horizon, weights, later)


@lru_cache(maxsize=64)
def _appraise(
    stationed: tuple[Card, ...], deployed: Stacks, horizon: Horizon, weights: Weights, later: bool
) -> "Appraisal":
    return Appraisal(stationed, deployed, horizon, weights, Prices(horizon, weights, later=later))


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
        self._plain: list[float] = []
        self.usual, self.on_doubles, self._reach = self._laid_out(spots)
        self._plain = chain_worths(self.usual.worth, self.usual.routes)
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

    def gain_from_swapping(self, one: int, other: int) -> float:
        return self.gain_from_changing(
            {
                (STATION, one): (self._stationed[other],),
                (STATION, other): (self._stationed[one],),
                (DEPLOYED, one): self._deployed[other],
                (DEPLOYED, other): self._deployed[one],
            }
        )

    def charge_worth(self, side: Side) -> float:
        """The worth of one more charge on a side with squares."""
        assert side.ability is not None
        needed = side.price(self._horizon.players)
        # Linked squares may never fill, and an outright win is seldom in reach.
        completion = 1.0 if needed == 1 else self.prices.rounds / (self.prices.rounds + needed)
        if any(part.kind == "win" for part in side.ability.parts):
            completion /= needed
        return self.effects_worth(side.ability.parts) / needed * completion * min(1.0, self.prices.rounds)

    def effects_worth(self, parts: tuple[Effect, ...]) -> float:
        total = self.prices.of(parts)
        for part in parts:
            total += self._effect_worth(part)
        return total

    def mean_own_roll(self) -> float:
        return mean_roll(self._plain, self._plain)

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

    def _laid_out(self, changes: Changes) -> tuple[Layout, Layout, int]:
        """Both layouts after the changes, and how far the console's shifts would then reach."""
        usual, reach = self.usual.copy(), self._reach
        on_doubles = usual if self.on_doubles is self.usual else self.on_doubles.copy()
        for (name, sector), cards in changes.items():
            sides = [card.side(name) for card in cards]
            for side in sides:
                if side.hard_way and on_doubles is usual:
                    on_doubles = usual.copy()
                if side.ability and side.ability.moment == "shift":
                    reach = max(
                        reach, *(max(part.values) for part in side.ability.parts if part.kind == "shift")
                    )
            self._lay(usual, name, sector, sides, doubles=False)
            if on_doubles is not usual:
                self._lay(on_doubles, name, sector, sides, doubles=True)
        return usual, on_doubles, reach

    def _lay(self, layout: Layout, name: str, sector: int, sides: list[Side], *, doubles: bool) -> None:
        spot = OFFSET[name] + sector
        layout.routes.pop(spot, None)
        worth = 0.0
        routes: list[Effect] = []
        for side in sides:
            worth += self._side_worth(side, doubles=doubles)
            routes += (side.on_doubles if doubles else side.reward).routes
        if routes:
            layout.routes[spot] = without_spares(read_route(route, name, sector) for route in routes)
        layout.worth[spot] = worth

    def _side_worth(self, side: Side, *, doubles: bool = False) -> float:
        reward, prices = side.on_doubles if doubles else side.reward, self.prices
        worth = reward.vp + reward.credits * prices.credit + reward.income * prices.income
        if reward.tokens:
            worth += reward.tokens * prices.token
        if self._plain:
            if reward.later:
                worth += self.effects_worth(reward.later)
            if side.ability:
                worth += self.charge_worth(side)
        return worth

    def _worth_of(self, usual: Layout, on_doubles: Layout, reach: int) -> float:
        weights, horizon = self._weights, self._horizon
        sectors = chain_worths(usual.worth, usual.routes)
        doubled = sectors if on_doubles is usual else chain_worths(on_doubles.worth, on_doubles.routes)
        deployed = sectors[OFFSET[DEPLOYED] :]
        above, below = (each_die_worths(usual, on_doubles, side, horizon.edition) for side in OFFSET)
        own = mean_roll(sectors, doubled, weights.potential, above)
        others = mean_roll(deployed, doubled[OFFSET[DEPLOYED] :], weights.potential, below)
        if reach:
            price = self._effect_worth(Effect("shift", (reach, 0)))
            own += weights.shift_reach * shift_gains(sectors[: OFFSET[DEPLOYED]], reach, price)[0]
            others += weights.shift_reach * shift_gains(deployed, reach, price)[0]
        return own * horizon.own_rolls + others * horizon.other_rolls * weights.deployed

    def _effect_worth(self, effect: Effect) -> float:
        if effect not in self._uses:
            self._uses[effect] = self._price_effect(effect)
        return self._uses[effect]

    def _price_effect(self, effect: Effect) -> float:
        """The worth of an effect that works on this console's rolls; 0 for any other."""
        kind, values = effect
        weights = self._weights
        own, others = self._plain[: OFFSET[DEPLOYED]], self._plain[OFFSET[DEPLOYED] :]
        if kind == "shift":
            own_gain, own_share = shift_gains(own, max(values), 0.0)
            other_gain, other_share = shift_gains(others, max(values), 0.0)
            rivals = self._horizon.players - 1
            # The constant stands for rolls too rare to wait for.
            return weights.shift * (own_gain + rivals * other_gain) / (own_share + rivals * other_share + 0.1)
        if kind in ("set_die", "reroll"):
            edge = max(_mean_with_die(own, face) for face in range(1, 7)) - mean_roll(own, own)
            return weights.dice_control * edge
        if kind == "double":
            return weights.double * self.mean_own_roll()
        if kind in ("bonus_roll", "bonus_or_peek"):
            return self.mean_own_roll()
        if kind == "swap":
            return weights.swap * max(0.0, self._plain_swap_gain(own, others, *values)) * self.prices.rounds
        return 0.0

    def _plain_swap_gain(self, own: list[float], others: list[float], one: int, other: int) -> float:
        gain = 0.0
        for sectors, rolls in ((own, 1), (others, self._horizon.players - 1)):
            swapped = sectors[:]
            swapped[one], swapped[other] = sectors[other], sectors[one]
            gain += rolls * (mean_roll(swapped, swapped) - mean_roll(sectors, sectors))
        return gain


def _mean_with_die(sectors: list[float], face: int) -> float:
    total = 0.0
    for other in range(1, 7):
        total += roll_worth(sectors, face, other)
    return total / 6


@lru_cache(maxsize=1024)
def _has_effects(cards: tuple[Card, ...], name: str) -> bool:
    return any(card.side(name).ability or not card.side(name).is_plain for card in cards)
