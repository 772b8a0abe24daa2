"""All that a seat holds after a choice, and when that is at least as good as something else."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from operator import ge
from typing import NamedTuple

from ..cards.model import RESOURCES, Card, Effect, Reward, Side
from ..state import Cards, State
from ..turn.miners import DICE


class Standing(NamedTuple):
    amounts: tuple[int, ...]  # more of each is better: resources, charges, and the rivals' VP below zero
    stationed: Cards
    deployed: tuple[Cards, ...]
    dice: tuple[str, ...]
    rights: tuple[Hashable, ...]  # claims and the like, still to be made

    def covers(self, other: "Standing") -> bool:
        """Whether this is at least as good in every respect."""
        if not all(map(ge, self.amounts, other.amounts)):
            return False
        if self[1:] == other[1:]:
            return True
        sectors = zip(self.stationed, self.deployed, other.stationed, other.deployed, strict=True)
        for card, stack, others_card, others_stack in sectors:
            if not (
                stack == others_stack
                if card is others_card
                else _ship_covers(card, stack, others_card, others_stack)
            ):
                return False
        return _dice_cover(self.dice, other.dice) and Counter(self.rights) >= Counter(other.rights)


def standing_of(
    state: State, seat: int, chargeable: Sequence[str], rights: Iterable[Hashable] = ()
) -> Standing:
    """Two standings compare only if they count the charges of the same cards."""
    console = state.consoles[seat]
    amounts = [getattr(console, resource) for resource in RESOURCES]
    amounts += [console.charges.get(card_id, 0) for card_id in chargeable]
    # A charge is worth something else once its card has turned over.
    amounts += [console.charges.get(card.id, 0) * (card.id in chargeable) for card in console.stationed]
    amounts += [-rival.vp for rival in state.consoles if rival is not console]
    layout = tuple(console.stationed), tuple(console.deployed)
    return Standing(tuple(amounts), *layout, console.dice, tuple(rights))


def _ship_covers(card: Card, stack: Cards, other: Card, other_stack: Cards) -> bool:
    if card.is_colony or other.is_colony:
        # The cheaper colony is the one that a rival could sooner have had.
        return card.is_colony and other.is_colony and card.cost <= other.cost and stack == other_stack
    return _side_covers(card.station, other.station) and (
        stack == (*other_stack, other)
        or (stack == other_stack and _side_covers(card.deployed, other.deployed))
    )


def _side_covers(side: Side, other: Side) -> bool:
    return (
        _reward_covers(side.reward, other.reward)
        and _reward_covers(side.on_doubles, other.on_doubles)
        and _ability_covers(side, other)
    )


def _reward_covers(reward: Reward, other: Reward) -> bool:
    return (
        all(getattr(reward, resource) >= getattr(other, resource) for resource in RESOURCES)
        and other.routes in ((), reward.routes)
        and other.later in ((), reward.later)
    )


def _ability_covers(side: Side, other: Side) -> bool:
    ability, others = side.ability, other.ability
    if ability is None or others is None:
        return others is None
    # A choice of two distances includes the nearer by itself.
    narrowed = tuple(
        Effect(kind, (values[0], 0) if kind == "shift" else values) for kind, values in ability.parts
    )
    return (
        others.parts in (ability.parts, narrowed)
        and ability.colour in ("green", others.colour)
        and all(
            side.price(players) <= other.price(players)
            and side.room(players) // side.price(players) >= other.room(players) // other.price(players)
            for players in range(2, 6)
        )
    )


def _dice_cover(dice: tuple[str, ...], others: tuple[str, ...]) -> bool:
    """A die that was bought is the last."""
    pairs = zip(dice, others, strict=False)
    return len(dice) >= len(others) and all(
        _reward_covers(DICE[die].reward, DICE[other].reward) for die, other in pairs
    )
