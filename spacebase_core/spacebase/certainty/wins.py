"""Whether an option wins this turn, whatever the dice show and the other players do."""

from collections.abc import Hashable, Iterable, Sequence
from contextlib import suppress
from itertools import chain

from ...table.thinking import Thought
from ..advice.endgame import is_last_round
from ..advice.sight import is_foreseeable
from ..cards.model import WINNING_VP, Card
from ..payout import trials
from ..payout.board import ROLLS
from ..state import STEPS, State
from ..turn import miners
from ..turn.shipyard import ships_on_sale
from ..vocabulary.options import Option
from ..vocabulary.steps import Step
from ..vocabulary.values import Dice
from .keys import console_key, turn_key
from .reach import NOTHING, UNBOUNDED, Reach, reach_of

Path = tuple[Option, ...]
"""Options that one seat applies in a row."""

MOST_POSITIONS = 6_000
"""Searched for one decision. A win that takes more to prove is left to the estimates."""
FIRST_LOOK = 100
"""Every option gets up to so many positions before any gets more."""
LONGEST_LINE = 100
_POSITIONS_A_STEP = 10


class _OutOfEffortError(Exception):
    pass


class WinSearch:
    """For the seat that decides. It needs one good option of its own, and must survive all of the others'."""

    def __init__(self, state: State, most_positions: int = MOST_POSITIONS) -> None:
        self.positions, self._most_positions = 0, most_positions
        self._seat, self._turn = state.asked.seat, state.turn
        self._closes_round = state.settings.seats_from[state.active][1] == state.first
        may_end = state.turn > 0 and (self._closes_round or _sees_a_win(state, self._seat))
        self._is_worth_searching = most_positions > 0 and may_end and is_foreseeable(state)
        self._state = state
        self._limit = 0
        self._known: dict[Hashable, bool] = {}

    def winning(self, paths: Sequence[Path]) -> Thought[set[Path]]:
        """Those after which the seat can make sure of winning, alone, before this turn is over."""
        if not self._is_worth_searching:
            return set()
        roots, found = self._roots(), dict[Path, bool]()
        for is_first_look in (True, False):
            undecided = [path for path in paths if path not in found]
            for done, path in enumerate(undecided):
                left, waiting = self._most_positions - self.positions, len(undecided) - done
                # One proof is worth more than many halves, and what it finds shortens the others.
                share = min(FIRST_LOOK, left // (4 * waiting)) if is_first_look else left // min(2, waiting)
                self._limit = self.positions + share
                states = [trials.after(root, *path[:-1]) for root in roots]
                with suppress(_OutOfEffortError):
                    found[path] = yield from self._wins_by(states, path[-1], 0)
        return {path for path, wins in found.items() if wins}

    def is_won_by(self, path: Path) -> bool:
        """Whether a winning path ends the game with no further question."""
        return trials.after(_blind(self._state), *path).decision is None

    def winning_payout(self) -> Thought[Path]:
        """At a choice of how to be paid: the options of a way that wins, as far as one is found."""
        path: Path = ()
        state = self._state.copy()
        while (decision := trials.open_choice(state)) and decision.seat == self._seat:
            longer = [(*path, option) for option in decision.options]
            winning = yield from self.winning(longer)
            if not winning:
                break
            path = next(filter(winning.__contains__, longer))
            state = trials.after(state, path[-1])
        return path

    def _roots(self) -> list[State]:
        """Rivals may have yet to mine: with no luck, or with all that they could have."""
        unlucky, lucky = _blind(self._state), _blind(self._state)
        steps = [self._mining(step[1]) if step[0] == "mine" else [step] for step in lucky.pending]
        lucky.pending = [*chain.from_iterable(steps)]
        return [unlucky, lucky] if lucky.pending != unlucky.pending else [unlucky]

    def _wins_by(self, states: list[State], option: Option, depth: int) -> Thought[bool]:
        for state in states:
            for outcome in self._outcomes(state, option):
                if not (yield from self._wins_from(outcome, depth + 1)):
                    return False
        return True

    def _wins_from(self, state: State, depth: int) -> Thought[bool]:
        self.positions += 1
        if self.positions % _POSITIONS_A_STEP == 0:
            yield
        decision = state.decision
        if decision is None or state.turn != self._turn:
            return state.winners == [self._seat]
        if self.positions > self._limit or depth > LONGEST_LINE:
            raise _OutOfEffortError
        reaches = [reach_of(state, seat) for seat in range(state.settings.players)]
        if (foregone := self._foregone(state, reaches)) is not None:
            return foregone
        key = self._key(state, reaches)
        if key not in self._known:
            is_own = decision.seat == self._seat
            options = sorted(decision.options, key=lambda option: -_promise(state, option))
            wins = not is_own
            for option in decision.options[:1] if reaches[decision.seat] == NOTHING else options:
                wins = yield from self._wins_by([state], option, depth)
                if wins == is_own:
                    break
            self._known[key] = wins
        return self._known[key]

    def _foregone(self, state: State, reaches: list[Reach]) -> bool | None:
        """The answer, if no way of playing the rest of the turn could change it."""
        own, reach = state.consoles[self._seat].vp, reaches[self._seat]
        if not self._closes_round:
            return None if reach == UNBOUNDED and _sees_a_win(state, self._seat) else False
        others = [seat for seat in range(len(reaches)) if seat != self._seat]
        rivals = [(state.consoles[seat].vp, reaches[seat].vp) for seat in others]
        if own + reach.vp <= max(vp for vp, _ in rivals):
            return False
        if own + reach.vp < WINNING_VP and not is_last_round(state):
            return False
        safe = own - sum(gain for _, gain in rivals)  # as if all that they can do were attacks
        if safe > max(vp for vp, _ in rivals) and (state.ending or safe >= WINNING_VP):
            return True
        return None

    def _key(self, state: State, reaches: list[Reach]) -> Hashable:
        """Of the rivals who can do no more, only the best score matters: large tables stay quick."""
        busy, best = [], 0
        for seat, console in enumerate(state.consoles):
            if seat == self._seat or reaches[seat] != NOTHING:
                busy.append((seat, console_key(console)))
            else:
                best = max(best, console.vp)
        return turn_key(state), tuple(busy), best

    def _outcomes(self, state: State, option: Option) -> Iterable[State]:
        """What the option may lead to. The seat's own peeks and mining dice come to nothing."""
        for low, high, _ in ROLLS:
            after = _with_dice(state, option, (low, high))
            happened = {event[0]: event for event in after.events}
            if (peek := happened.get("peek")) and peek[0] == "peek":
                _, peeker, level = peek
                seen = () if peeker == self._seat else state.decks[level]
                after.hands = {peeker: seen}
                after.decks = {**state.decks, level: ()} if seen else state.decks
                STEPS.advance(after)
            seats = range(state.settings.players) if "roll" in happened else ()
            if hits := [step for seat in seats for step in self._mining(seat)]:
                lucky = after.copy()
                lucky.pending += hits
                STEPS.advance(lucky)
                yield lucky
            yield after
            if after.rolls:
                return

    def _mining(self, seat: int) -> list[Step]:
        """The steps that a rival's Shy Plutonium dice set off if each shows its reward."""
        console = self._state.consoles[seat]
        if seat == self._seat or not miners.rolls_dice(console.players, own_turn=seat == self._state.active):
            return []
        return [part.step(seat, "") for die in console.dice for part in miners.DICE[die].reward.parts]


def _blind(state: State) -> State:
    """A copy whose decks are in the set's own order, and in which nobody mines."""
    twin = state.copy()
    twin.seed, twin.rolls = 0, ()
    for console in twin.consoles:
        console.dice = ()
    unseen = {card for deck in state.decks.values() for card in deck}
    ships = state.settings.cards.ships
    twin.decks = {level: tuple(filter(unseen.__contains__, ships[level])) for level in state.decks}
    return twin


def _with_dice(state: State, option: Option, dice: Dice) -> State:
    """The dice are left in `rolls` if the option throws none."""
    twin = state.copy()
    twin.rolls = (dice,)
    STEPS.apply(twin, option)
    return twin


def _sees_a_win(state: State, seat: int) -> bool:
    """Whether a card that wins outright is the seat's, or could become so."""
    console = state.consoles[seat]
    cards: list[Card] = [*console.stationed, *ships_on_sale(state), *state.hands.get(seat, ())]
    cards += [card for stack in console.deployed for card in stack]
    abilities = [side.ability for card in cards for side in (card.station, card.deployed) if side.ability]
    return any(ability.has("win") for ability in abilities)


def _promise(state: State, option: Option) -> int:
    """Colonies and abilities are tried first, since most wins and most refutations use them."""
    return state.settings.cards.by_id[option[1]].colony_vp if option[0] == "buy" else option[0] == "use"
