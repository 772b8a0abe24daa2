"""The whole ways to be paid for a roll, each with what it pays, found by playing it on a copy."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from ..cards.model import RESOURCES, Effect
from ..effects import EFFECTS, effect_of
from ..payout.rewards import reward_of
from ..payout.trials import after, open_choice, payout_of, this_payout
from ..state import State
from ..vocabulary.events import Event
from ..vocabulary.options import PASS, Option

MOST_TRIALS = 300
"""Custom cards can chain more arrows than is worth listing; the rest are then asked one by one."""


class Way(NamedTuple):
    path: tuple[Option, ...]  # the options to apply, in order
    events: tuple[Event, ...]
    gains: dict[str, int]  # by resource
    charges: dict[str, int]  # by card: gained, less spent
    extras: tuple[Effect, ...]  # claims and the like, whose worth is for the player to judge
    may_double: bool

    @property
    def cards_used(self) -> list[str]:
        return [event[2] for event in self.events if event[0] == "use"]

    @property
    def pays_nothing(self) -> bool:
        return not (any(self.gains.values()) or self.extras or any(net > 0 for net in self.charges.values()))

    def covers(self, other: "Way") -> bool:
        """Whether this is at least as good in every respect, even if the other were then doubled."""
        times = 2 if other.may_double else 1
        cards = self.charges.keys() | other.charges.keys()
        return (
            all(self.gains[resource] >= other.gains[resource] * times for resource in RESOURCES)
            and all(self.charges.get(card, 0) >= other.charges.get(card, 0) for card in cards)
            and Counter(self.extras) >= Counter(other.extras * times)
        )


class _Trial(NamedTuple):
    state: State
    path: tuple[Option, ...] = ()
    events: tuple[Event, ...] = ()
    may_double: bool = False
    spent: tuple[int, int] = (0, 0)  # charges, and how far their shifts could have reached

    def then(self, option: Option, *, declining_double: bool = False) -> "_Trial":
        state, (charges, reach) = self.state, self.spent
        if option[0] == "use" and state.decision:
            console = state.consoles[state.decision.seat]
            parts = console.ability_of(option[1]).parts
            charges += console.price_of(option[1])
            reach += sum(max(part.values) for part in parts if part.kind == "shift")
        state = after(state, option)
        # The player decides on a double, so the path ends where one is offered; the preview goes on.
        may_double = self.may_double or declining_double
        path = self.path if may_double else (*self.path, option)
        return _Trial(state, path, (*self.events, *state.events), may_double, (charges, reach))


def ways(state: State) -> list[Way]:
    """For a decision of one of the PAYING_KINDS.

    A shifted sum is listed once: by its fewest charges, and then by the cards that can do least.
    """
    seat = state.asked.seat
    root = this_payout(state)
    waiting = [_Trial(root).then(option) for option in state.asked.options]
    sums_reached: set[int] = set()
    found: dict[object, Way] = {}
    trials = 0
    while waiting:
        trial = waiting.pop(min(range(len(waiting)), key=lambda index: waiting[index].spent))
        trials += 1
        decision = open_choice(trial.state)
        kind = decision.kind if decision else None
        if kind == "take" and trial.state.shift in sums_reached:
            continue
        if kind == "take":
            sums_reached.add(trial.state.shift)
        if kind == "offer_double":
            waiting.append(trial.then(PASS, declining_double=True))
        elif decision and kind != "any" and trials < MOST_TRIALS:
            waiting.extend(trial.then(option) for option in decision.options)
        else:
            way = _measured(state, seat, trial)
            found.setdefault(_identity(way), way)
    return list(found.values())


def way_along(state: State, options: Iterable[Option]) -> Way:
    """The way that the first of these options take, which `ways` may have left out for a like one."""
    root = this_payout(state)
    waiting = iter(options)
    trial = _Trial(root).then(next(waiting))
    while decision := open_choice(trial.state):
        if decision.kind == "offer_double":
            trial = trial.then(PASS, declining_double=True)
        elif decision.kind != "any" and (option := next(waiting, None)):
            trial = trial.then(option)
        else:
            break
    return _measured(state, state.asked.seat, trial)


def ways_with(state: State, seat: int, dice: tuple[int, int]) -> list[Way]:
    """What these dice would pay if they stood, without shifts."""
    uncharged = state.copy()
    uncharged.consoles[seat].ready = {}
    return ways(payout_of(uncharged, seat, dice))


def best_way(candidates: list[Way]) -> Way | None:
    """One that spends no charge and is at least as good as every other, if there is one."""
    for way in candidates:
        if not way.cards_used and all(way is other or way.covers(other) for other in candidates):
            return way
    return None


def worth_showing(candidates: list[Way]) -> list[Way]:
    """All the free ways, and those that spend charges for something that no fewer would give."""

    def is_wasteful(way: Way) -> bool:
        return any(len(rival.cards_used) < len(way.cards_used) and rival.covers(way) for rival in candidates)

    return sorted((way for way in candidates if not is_wasteful(way)), key=lambda way: bool(way.cards_used))


def _measured(before: State, seat: int, trial: _Trial) -> Way:
    kinds = [event[0] for event in trial.events]
    events = trial.events[: kinds.index("bonus_roll")] if "bonus_roll" in kinds else trial.events
    console = before.consoles[seat]
    gains = dict.fromkeys(RESOURCES, 0)
    charges: Counter[str] = Counter()
    printed: list[Effect] = []
    for event in events:
        # What an effect that is always listed gains would otherwise be told twice.
        is_listed = any(EFFECTS[extra.kind].leaves is None for extra in printed)
        if event[0] == "paid" or (event[0] == "gain" and not is_listed):
            for resource, amount in zip(RESOURCES, event[-4:], strict=True):
                gains[resource] += amount
        if event[0] == "paid":
            for card in console.cards_at(event[2], event[3]):
                reward = reward_of(before, card, event[2])
                printed += [*reward.later, *(route for route in reward.routes if route.kind == "any")]
        elif event[0] == "charge":
            charges[event[2]] += 1
        elif event[0] == "use":
            charges[event[2]] -= console.price_of(event[2])
    if before.bonus_dice:
        printed = [extra for extra in printed if not EFFECTS[extra.kind].skipped_in_bonus_roll]
    return Way(trial.path, events, gains, dict(charges), _honoured(printed, trial), trial.may_double)


def _honoured(printed: list[Effect], trial: _Trial) -> tuple[Effect, ...]:
    """Those that the engine has carried out or still owes: not a claim with nothing to take, say."""
    state, owed = trial.state, Counter[Effect]()
    for step in (*state.pending, *(state.payout.later if state.payout else ())):
        if step[0] == "route":
            _, seat, side, sector, index = step
            owed.update(reward_of(state, state.consoles[seat].cards_at(side, sector)[index], side).routes)
        elif effect := effect_of(step):
            owed[effect] += 1
    for extra in printed:
        marks = EFFECTS[extra.kind].leaves
        owed[extra] += marks is None or any(event[0] in marks for event in trial.events)
    return tuple((Counter(printed) & owed).elements())


def _identity(way: Way) -> object:
    """Ways that pay the same sectors by the same kind of take are one way."""
    paid = sorted(event[2:4] for event in way.events if event[0] == "paid")
    taken = [event[2] for event in way.events if event[0] == "take"]
    return tuple(taken), tuple(paid), bool(way.cards_used), way.path if way.may_double and not paid else ()
