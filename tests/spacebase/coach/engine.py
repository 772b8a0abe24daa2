"""What really comes of options, found by playing every line on the engine with none of the coach's code."""

from collections import Counter
from functools import cache
from itertools import combinations_with_replacement
from typing import NamedTuple

from spacebase_core.spacebase.state import STEPS

PAYING = ("take", "shift", "arrow", "any", "offer_double", "double")
RESOURCES = ("credits", "income", "vp", "tokens")
THROWS = list(combinations_with_replacement(range(1, 7), 2))
SEEDS = range(4)


class TooLargeError(Exception):
    """The position has more lines than are worth playing out."""


def after(state, *options):
    state = state.copy()
    for option in options:
        assert option in state.decision.options
        STEPS.apply(state, option)
    return state


def kinds(events):
    return [event[0] for event in events]


class Line(NamedTuple):
    options: tuple
    questions: tuple  # the kind of decision that each option answered
    events: tuple
    holds: Counter  # resources, charges by card, and rights to claims and the like


def payout_lines(state, most=3_000):
    """Every way to answer the questions of the payout under way."""
    seat, lines = state.decision.seat, []
    waiting = [(state, (), (), ())]
    while waiting:
        now, options, questions, events = waiting.pop()
        decision = now.decision
        if (
            decision
            and decision.seat == seat
            and decision.kind in PAYING
            and "bonus_roll" not in kinds(events)
        ):
            for option in decision.options:
                then = after(now, option)
                waiting.append(
                    (then, (*options, option), (*questions, decision.kind), (*events, *then.events))
                )
        else:
            lines.append(Line(options, questions, events, _holds(state, now, seat, events)))
        if len(lines) > most:
            raise TooLargeError
    return lines


def _holds(before, state, seat, events):
    console, (low, high) = state.consoles[seat], before.current_dice()
    holds = Counter({name: getattr(console, name) for name in RESOURCES}) + Counter(console.charges)
    for event in events:
        if event[:2] == ("paid", seat):
            for card in console.cards_at(event[2], event[3]):
                side = card.side(event[2])
                later = (side.on_doubles if low == high else side.reward).later
                skipped = ("claim", "buy", "attack", "peek") if before.bonus_dice else ()
                holds.update((card.id, part) for part in later if part.kind not in skipped)
    return holds


def with_dice(state, seat, dice, *, own_roll):
    """The seat about to take these dice, and nothing after that."""
    state = state.copy()
    state.active = seat if own_roll else (seat + 1) % len(state.consoles)
    state.dice, state.bonus_dice, state.shift, state.payout, state.tally = dice, None, 0, None, {}
    state.pending = [("take", seat)]
    STEPS.advance(state)
    return state


def mean_payment(state, seat, throws, *, own_roll=True):
    """By resource, with no charge spent, and each roll taken by the weights that docs/bots.md gives."""
    bare = state.copy()
    console = bare.consoles[seat]
    console.credits = console.income = console.vp = console.tokens = 0
    console.charges, console.ready = {}, {}

    @cache
    def paid(dice):
        taking = with_dice(bare, seat, dice, own_roll=own_roll)
        lines = payout_lines(taking) if taking.decision else ()
        free = [
            [line.holds[name] for name in RESOURCES] for line in lines if "use" not in kinds(line.options)
        ]
        return max(free, key=_worth, default=[0] * 4)

    payments = [paid(tuple(sorted(dice))) for dice in throws]
    return [sum(amounts) / len(payments) for amounts in zip(*payments, strict=True)]


def _worth(paid):
    credits, income, vp, tokens = paid
    return credits + 2 * tokens + 3 * vp + 4 * income, vp, income, tokens


class Wins:
    """Plain minimax to the end of the turn, over every option of every seat and every throw."""

    def __init__(self, state, most):
        self.sampled = False  # mining dice or a rival's peek were only sampled, so a win is not proven
        self._state, self._seat = state, state.decision.seat
        self._left = most
        self._known = {}

    def by(self, path):
        return self._after(after(self._state, *path[:-1]), path[-1])

    def _after(self, state, option):
        return all(self._from(outcome) for outcome in self._outcomes(state, option))

    def _outcomes(self, state, option):
        mines = any(console.dice for console in state.consoles) and any(
            step[0] in ("roll", "mine") for step in state.pending
        )
        self.sampled |= mines
        for seed in SEEDS if mines else SEEDS[:1]:
            for dice in THROWS:
                twin = state.copy()
                twin.seed, twin.rolls = seed, (dice,)
                STEPS.apply(twin, option)
                if "peek" in kinds(twin.events) and twin.decision.seat == self._seat:
                    STEPS.apply(twin, ("pass",))
                elif "peek" in kinds(twin.events):
                    self.sampled = True
                threw = not twin.rolls
                yield twin
                if not threw:
                    break

    def _from(self, state):
        if state.decision is None or state.turn != self._state.turn:
            return state.winners == [self._seat]
        key = _everything(state)
        if key not in self._known:
            self._left -= 1
            if self._left < 0:
                raise TooLargeError
            some = any if state.decision.seat == self._seat else all
            self._known[key] = some(self._after(state, option) for option in state.decision.options)
        return self._known[key]


def _everything(state):
    consoles = [
        (
            *(getattr(console, name) for name in RESOURCES),
            *sorted(console.charges.items()),
            *console.stationed,
            *console.deployed,
            console.dice,
        )
        for console in state.consoles
    ]
    payout = state.payout and tuple(getattr(state.payout, name) for name in state.payout.__slots__)
    table = (*state.rows.values(), state.colonies, *state.hands.values(), state.market, state.ending)
    dice = state.dice, state.bonus_dice, state.set_dice, state.shift
    return (*consoles, *state.pending, payout, table, dice, *sorted(state.tally.items()))
