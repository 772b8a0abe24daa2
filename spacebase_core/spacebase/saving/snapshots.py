"""The whole state to and from plain data, for saves."""

from functools import lru_cache
from typing import Any

from ...table import checks
from ...table.checks import Check
from ...table.errors import GameError
from ...table.game import LARGEST_SEED
from ...table.rules import Json
from ..cards.model import COLONY, DEPLOYED, LEVELS, RESOURCES, STATION, VACANT
from ..settings import Settings
from ..state import STEPS, Cards, Payout, State
from ..turn import light_speed, miners
from . import position
from .console_data import write_console

KEYS = (
    *("seed", "turn", "round", "active", "first", "ending", "overtime", "winners", "seats"),
    *("rows", "decks", "colonies", "hands", "buried", "market", "bag"),
    *("rolls", "set_dice", "dice", "bonus_dice", "shift", "payout", "tally", "pending"),
)
PAYOUT_KEYS = ("starts", "chains", "fired", "doubles", "later")
PAYOUT_STEPS = {"chain", "route", "any", "offer_double", "double", "pay_doubles", "gain"}
LONGEST_TRIAL = 200


def snapshot(state: State) -> Json:
    if not state.drafts:
        return _open_snapshot(state)
    drafts = [[seat, draft.purchases] for seat, draft in sorted(state.drafts.items())]
    return {**_open_snapshot(light_speed.as_dealt(state)), "drafts": drafts}


def _open_snapshot(state: State) -> Json:
    return {
        "seed": state.seed,
        "turn": state.turn,
        "round": state.round,
        "active": state.active,
        "first": state.first,
        "ending": state.ending,
        "overtime": state.overtime,
        "winners": state.winners,
        "seats": [write_console(console, state.settings) for console in state.consoles],
        "rows": [_ids(state.rows[level]) for level in LEVELS],
        "decks": [_ids(state.decks[level]) for level in LEVELS],
        "colonies": _ids(state.colonies),
        "hands": [_ids(state.hands.get(seat, ())) for seat in range(state.settings.players)],
        "buried": state.buried,
        "market": state.market,
        "bag": state.bag,
        "rolls": state.rolls,
        "set_dice": state.set_dice,
        "dice": state.dice,
        "bonus_dice": state.bonus_dice,
        "shift": state.shift,
        "payout": state.payout and {key: getattr(state.payout, key) for key in PAYOUT_KEYS},
        "tally": state.tally,
        "pending": state.pending,
    }


def restore(options: Json, saved: object) -> State:
    data = checks.record(saved, "The snapshot", required=KEYS, allowed=("drafts",))
    state = State(Settings(options), checks.whole(data["seed"], "The seed", -LARGEST_SEED, LARGEST_SEED))
    kinds = value_kinds(state.settings)
    position.read_progress(state, data)
    position.read_seats(state, data["seats"])
    _restore_cards(state, data, kinds)
    _restore_market(state, data)
    _restore_roll(state, data, kinds)
    state.winners = _each(data["winners"], "The winners", kinds["seat"])
    state.pending = [STEPS.checked(step, kinds) for step in checks.listed(data["pending"], "'pending'")]
    if bool(state.pending) == bool(state.winners):
        raise GameError("The snapshot must have either winners or a turn in progress.")
    _restore_drafts(state, data.get("drafts", ()), kinds)
    _resume(state)
    return state


@lru_cache(maxsize=1)
def value_kinds(settings: Settings) -> dict[str, Check]:
    """A check for each kind of value that steps and events carry."""
    return {
        "seat": checks.between(0, settings.players - 1),
        "nobody": checks.among(None),
        "card": lambda value, what: value == "" or settings.cards.find(value, what),
        "known card": settings.cards.find,
        "sector": checks.between(1, 12),
        "side": checks.among(STATION, DEPLOYED),
        "face": checks.between(1, 6),
        "level": checks.among(*LEVELS),
        "count": checks.whole,
        "flag": checks.flag,
        "die": checks.among(*miners.DICE),
        "resource": checks.among(*RESOURCES),
        "window": checks.among("before_roll", "before_buy", "after_buy"),
        "way": checks.among("dice", "sum"),
        "source": checks.among("setup", "ability", "mine"),
        "reason": checks.among("vp", "ability", "turn_limit"),
    }


def _ids(cards: Cards) -> list[str | None]:
    return [card.id or None for card in cards]


def _each(values: object, what: str, check: Check) -> list[Any]:
    entries = list(checks.listed(values, what))
    for entry in entries:
        check(entry, what)
    return entries


def _tuples(values: object, what: str, *parts: Check) -> tuple[Any, ...]:
    return tuple(checks.fields(entry, what, parts) for entry in checks.listed(values, what))


def _restore_cards(state: State, data: Json, kinds: dict[str, Check]) -> None:
    rows, decks = (checks.listed(data[key], f"'{key}'", len(LEVELS)) for key in ("rows", "decks"))
    for level, row, deck in zip(LEVELS, rows, decks, strict=True):
        what = f"The level {level} row"
        state.rows[level] = tuple(
            VACANT if card_id is None else position.read_cards(state, [card_id], what, (str(level),))[0]
            for card_id in checks.listed(row, what)
        )
        state.decks[level] = position.read_cards(state, deck, f"The level {level} deck", (str(level),))
    state.short_rows = True
    state.colonies = position.read_cards(state, data["colonies"], "The list of colonies", (COLONY,))
    for seat, hand in enumerate(checks.listed(data["hands"], "'hands'", state.settings.players)):
        if cards := position.read_cards(state, hand, "A hand", ("1", "2", "3")):
            state.hands[seat] = cards
    buried = list(checks.mapping(data["buried"], "'buried'").items())
    state.buried = dict(_tuples(buried, "'buried'", kinds["known card"], kinds["seat"]))
    position.cards_in_play(state)


def _restore_market(state: State, data: Json) -> None:
    if state.settings.miners:
        state.market = position.read_market(data["market"])
        state.bag = tuple(_each(data["bag"], "The bag", checks.among(*miners.DICE)))
        position.spare_dice(state)


def _restore_roll(state: State, data: Json, kinds: dict[str, Check]) -> None:
    state.rolls = position.read_rolls(data["rolls"])
    state.set_dice = tuple(_each(data["set_dice"], "A set die", kinds["face"]))
    state.dice, state.bonus_dice = (
        None if data[key] is None else position.read_dice(data[key], f"'{key}'")
        for key in ("dice", "bonus_dice")
    )
    dice = state.bonus_dice or state.dice
    state.shift = checks.whole(data["shift"], "The shift", 0, 12 - sum(dice) if dice else 0)
    tally = list(checks.mapping(data["tally"], "'tally'").items())
    state.tally = dict(_tuples(tally, "'tally'", checks.text, checks.whole))
    if len(state.set_dice) > 1:
        raise GameError("Both dice are set, but the roll has not been made.")
    if data["payout"] is None:
        return
    saved = checks.record(data["payout"], "The payout", required=PAYOUT_KEYS)
    state.payout = payout = Payout(tuple(_each(saved["starts"], "The payout's sector", kinds["sector"])))
    chains = checks.listed(saved["chains"], "The payout's chains")
    payout.chains = tuple(_tuples(chain, "a chain", kinds["side"], kinds["sector"]) for chain in chains)
    payout.fired = _tuples(saved["fired"], "a fired arrow", kinds["side"], kinds["sector"], kinds["count"])
    payout.doubles = _tuples(saved["doubles"], "a double", kinds["card"], checks.between(0, 1))
    payout.later = tuple(STEPS.checked(step, kinds) for step in checks.listed(saved["later"], "'later'"))


def _restore_drafts(state: State, drafts: object, kinds: dict[str, Check]) -> None:
    for seat, purchases in _tuples(drafts, "'drafts'", kinds["seat"], checks.listed):
        is_waiting = ("draft", seat) in state.pending[:-1]
        if ("turn_order", True) not in state.pending or is_waiting or seat in state.drafts:
            raise GameError(f"Seat {seat} cannot have light-speed purchases at this point.")
        light_speed.begin(state, seat)
        for option in _tuples(purchases, "a purchase", checks.text, kinds["known card"], kinds["sector"]):
            if option not in light_speed.affordable(state, seat):
                raise GameError(f"Seat {seat} could not have bought '{option[1]}' at light speed.")
            light_speed.buy_in_secret(state, seat, option)
        if light_speed.is_done(state, seat):
            light_speed.put_back(state, seat)


def _resume(state: State) -> None:
    """Ask the pending question again, and make sure on copies that the turn can be played out."""
    try:
        STEPS.advance(state)
        # First options pass, and last ones use abilities, so between them they reach most steps.
        playable = _payout_fits(state) and all(_plays_out(state.copy(), choice) for choice in (0, -1))
    except (AssertionError, LookupError, StopIteration, TypeError, ValueError):
        playable = False
    if not playable:
        raise GameError("The turn in progress does not fit the rest of the snapshot.")
    state.events = []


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
        STEPS.apply(trial, trial.decision.options[choice])
    return bool(trial.decision or trial.winners)
