"""The whole state to and from plain data, for saves."""

from typing import NotRequired, TypedDict

from ...table import checks
from ...table.codec import hints_of
from ...table.errors import GameError
from ...table.game import LARGEST_SEED
from ...table.rules import Json
from ..cards.model import COLONY, LEVELS, VACANT
from ..payout.trials import PAYING_KINDS, this_payout
from ..settings import settings_of
from ..state import STEPS, Cards, Payout, State
from ..turn import light_speed, miners
from ..vocabulary.options import Buy
from ..vocabulary.steps import Step, StepName
from ..vocabulary.values import CardId, Cause, Chain, Dice, DieName, Face, Seat, Sector, SideName, Spot
from . import position
from .console_data import write_console
from .kinds import reader_for

PAYOUT_STEPS: set[StepName] = {"chain", "route", "any", "offer_double", "double", "pay_doubles", "gain"}
LONGEST_TRIAL = 200


class _Payout(TypedDict):
    starts: tuple[Sector, ...]
    chains: tuple[tuple[Spot, ...], ...]
    fired: tuple[tuple[SideName, Sector, int], ...]
    doubles: tuple[tuple[Cause, Chain], ...]
    later: tuple[Step, ...]


class _AsInState(TypedDict):
    """What a snapshot holds just as the state does."""

    turn: int
    round: int
    active: Seat
    first: Seat
    ending: bool
    overtime: bool
    winners: list[Seat]
    buried: dict[CardId, Seat]
    market: tuple[DieName | None, ...]
    bag: tuple[DieName, ...]
    rolls: tuple[Dice, ...]
    set_dice: tuple[Face, ...]
    dice: Dice | None
    bonus_dice: Dice | None
    shift: int
    tally: dict[str, int]
    pending: list[Step]


class _Snapshot(_AsInState):
    seed: object
    seats: object  # as in a position
    rows: list[list[CardId | None]]  # by level
    decks: list[list[CardId]]
    colonies: list[CardId]
    hands: list[list[CardId]]  # by seat
    payout: _Payout | None
    drafts: NotRequired[list[tuple[Seat, tuple[Buy, ...]]]]


def snapshot(state: State) -> Json:
    if state.drafts:
        drafts = [[seat, draft.purchases] for seat, draft in sorted(state.drafts.items())]
        return {**_open_snapshot(light_speed.as_dealt(state)), "drafts": drafts}
    return _open_snapshot(state)


def _open_snapshot(state: State) -> Json:
    return {
        "seed": state.seed,
        **{name: getattr(state, name) for name in hints_of(_AsInState)},
        "seats": [write_console(console, state.settings) for console in state.consoles],
        "rows": [_ids(state.rows[level]) for level in LEVELS],
        "decks": [_ids(state.decks[level]) for level in LEVELS],
        "colonies": _ids(state.colonies),
        "hands": [_ids(state.hands.get(seat, ())) for seat in range(state.settings.players)],
        "payout": state.payout and {name: getattr(state.payout, name) for name in hints_of(_Payout)},
    }


def restore(options: Json, saved: object, *, resume: bool = True, rehearse: bool = True) -> State:
    settings = settings_of(options)
    data = reader_for(settings).read(_Snapshot, saved, "The snapshot")
    state = State(settings, checks.whole(data["seed"], "The seed", -LARGEST_SEED, LARGEST_SEED))
    for name in hints_of(_AsInState):
        setattr(state, name, data[name])
    if data["payout"]:
        state.payout = Payout(())
        for name, value in data["payout"].items():
            setattr(state.payout, name, value)
    position.read_seats(state, data["seats"])
    _restore_cards(state, data)
    _check_table(state)
    _restore_drafts(state, data)
    if resume:
        _resume(state, rehearse=rehearse)
    state.events = []
    return state


def _ids(cards: Cards) -> list[str | None]:
    return [card.id or None for card in cards]


def _restore_cards(state: State, data: _Snapshot) -> None:
    rows, decks = (checks.listed(data[key], f"'{key}'", len(LEVELS)) for key in ("rows", "decks"))
    for level, row, deck in zip(LEVELS, rows, decks, strict=True):
        what = f"The level {level} row"
        state.rows[level] = tuple(
            VACANT if card_id is None else position.read_cards(state, [card_id], what, (str(level),))[0]
            for card_id in row
        )
        state.decks[level] = position.read_cards(state, deck, f"The level {level} deck", (str(level),))
    state.short_rows = LEVELS
    state.colonies = position.read_cards(state, data["colonies"], "The list of colonies", (COLONY,))
    for seat, hand in enumerate(checks.listed(data["hands"], "'hands'", state.settings.players)):
        if cards := position.read_cards(state, hand, "A hand", ("1", "2", "3")):
            state.hands[seat] = cards
    position.cards_in_play(state)


def _check_table(state: State) -> None:
    """What the types alone do not settle."""
    checks.whole(state.round, "'round'", 1)
    checks.listed(state.market, "The market", len(miners.PRICES) if state.settings.miners else 0)
    position.spare_dice(state)
    dice = state.bonus_dice or state.dice
    checks.whole(state.shift, "The shift", 0, 12 - sum(dice) if dice else 0)
    if len(state.set_dice) > 1:
        raise GameError("Both dice are set, but the roll has not been made.")
    if bool(state.pending) == bool(state.winners):
        raise GameError("The snapshot must have either winners or a turn in progress.")


def _restore_drafts(state: State, data: _Snapshot) -> None:
    for seat, purchases in data.get("drafts", ()):
        is_waiting = ("draft", seat) in state.pending[:-1]
        if ("turn_order", True) not in state.pending or is_waiting or seat in state.drafts:
            raise GameError(f"Seat {seat} cannot have light-speed purchases at this point.")
        light_speed.begin(state, seat)
        for option in purchases:
            if option not in light_speed.affordable(state, seat):
                raise GameError(f"Seat {seat} could not have bought '{option[1]}' at light speed.")
            light_speed.buy_in_secret(state, seat, option)
        if light_speed.is_done(state, seat):
            light_speed.put_back(state, seat)


def _resume(state: State, *, rehearse: bool) -> None:
    """Ask the pending question again, and make sure on copies that the turn can be played out."""
    try:
        STEPS.advance(state)
        # First options pass, and last ones use abilities, so between them they reach most steps.
        trials = (0, -1) if rehearse else ()
        playable = _payout_fits(state) and all(_plays_out(state.copy(), choice) for choice in trials)
    except (AssertionError, LookupError, StopIteration, TypeError, ValueError):
        playable = False
    if not playable:
        raise GameError("The turn in progress does not fit the rest of the snapshot.")


def _payout_fits(state: State) -> bool:
    """The sum, or each die, starts one chain, and nothing else happens until they are settled."""
    if state.payout is None:
        return True
    steps = [step[0] for step in state.pending]
    unsettled = steps[steps.index("settle") + 1 :]
    chains = len(state.payout.chains) + unsettled.count("chain")
    return chains == len(state.payout.starts) and chains in (1, 2) and PAYOUT_STEPS.issuperset(unsettled)


def _plays_out(trial: State, choice: int) -> bool:
    turn = trial.turn
    for _ in range(LONGEST_TRIAL):
        if trial.decision is None or trial.turn > turn:
            break
        if trial.decision.kind in PAYING_KINDS:
            this_payout(trial)  # which fails for a question about a roll that nobody is taking
        STEPS.apply(trial, trial.decision.options[choice])
    return bool(trial.decision or trial.winners)
