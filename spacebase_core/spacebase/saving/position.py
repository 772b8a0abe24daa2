"""Starting a game from a position: the beginning of the active player's turn, or a later phase of it."""

from collections import Counter

from ...table import chance, checks
from ...table.errors import GameError
from ...table.rules import Json
from ..cards.model import COLONY, LEVELS, RELAY, START, VACANT, Card
from ..payout.gains import score
from ..state import Cards, State
from ..turn import miners, rolling, setup, shipyard
from ..vocabulary.values import Dice
from .console_data import read_console
from .kinds import reader_for

KEYS = ("active", "first", "rolls", "shipyard", "colonies", "seats", "market", "phase", "taker")
PHASES = ("roll", "take", "buy")
PROGRESS_KEYS = ("turn", "round", "ending", "overtime")


def lay_out(state: State, position: Json) -> None:
    checks.record(position, "The position", allowed=KEYS + PROGRESS_KEYS)
    _read_progress(state, {"active": 0, "first": 0, "turn": 1, "round": 1, **position})
    state.turn = max(state.turn - 1, 0)  # beginning the turn counts it
    state.rolls = reader_for(state.settings).read(tuple[Dice, ...], position.get("rolls", ()), "'rolls'")
    read_seats(state, position.get("seats", [{}] * state.settings.players))
    _lay_out_cards(state, position)
    if state.settings.miners:
        _lay_out_market(state, position.get("market"))
    elif "market" in position:
        raise GameError("The position has a market of dice, which needs miners=True.")
    for seat, console in enumerate(state.consoles):
        held = console.credits, console.income, console.vp, console.tokens
        state.events.append(("gain", seat, "setup", *held))
        score(state, seat, 0)  # in the 2018 edition, 40 VP has already triggered the end
    _enter_turn(state, position)


def _read_progress(state: State, data: Json) -> None:
    state.active, state.first = (
        checks.whole(data[key], f"'{key}'", 0, state.settings.players - 1) for key in ("active", "first")
    )
    state.turn = checks.whole(data["turn"], "'turn'")
    state.round = checks.whole(data["round"], "'round'", 1)
    state.ending = checks.flag(data.get("ending", False), "'ending'")
    state.overtime = checks.flag(data.get("overtime", False), "'overtime'")


def read_seats(state: State, seats: object) -> None:
    entries = checks.listed(seats, "'seats', one for each player,", state.settings.players)
    state.consoles = [read_console(data, state.settings, f"Seat {seat}") for seat, data in enumerate(entries)]


def read_cards(state: State, ids: object, what: str, decks: tuple[str, ...]) -> Cards:
    cards = tuple(state.settings.cards.find(card_id, what) for card_id in checks.listed(ids, what))
    for card in cards:
        if card.deck not in decks:
            raise GameError(f"{what} holds '{card.id}', which does not belong there.")
    return cards


def _read_market(data: object) -> tuple[str | None, ...]:
    dice = checks.listed(data, "The market")
    if len(dice) > len(miners.PRICES):
        raise GameError(f"The market has {len(miners.PRICES)} spaces, not {len(dice)}.")
    market = [None if die is None else checks.one_of(die, "A die on sale", miners.DICE) for die in dice]
    return tuple(market + [None] * (len(miners.PRICES) - len(market)))


def cards_in_play(state: State) -> list[Card]:
    """Every ship and colony in the game that is not a player's own from the start. None may appear twice."""
    piles = [*state.rows.values(), *state.decks.values(), *state.hands.values(), state.colonies]
    cards = [card for pile in piles for card in pile if card is not VACANT]
    owned = [card for console in state.consoles for card in console.cards()]
    cards += [card for card in owned if card.deck not in (START, RELAY)]
    for card, copies in Counter(cards).items():
        if copies > 1:
            raise GameError(f"The card '{card.id}' appears {copies} times; there is only one.")
    return cards


def spare_dice(state: State) -> list[str]:
    """The Shy Plutonium dice that are neither owned, on sale nor in the bag."""
    spare = Counter(miners.all_dice())
    owned = [die for console in state.consoles for die in console.dice]
    spare.subtract(die for die in (*owned, *state.market, *state.bag) if die)
    for die, left in spare.items():
        if left < 0:
            raise GameError(f"There are only {miners.DICE[die].copies} of the die '{die}'.")
    return list(spare.elements())


def _enter_turn(state: State, position: Json) -> None:
    phase = checks.one_of(position.get("phase", "roll"), "'phase'", PHASES)
    taker = checks.whole(position.get("taker", state.active), "'taker'", 0, state.settings.players - 1)
    if phase == "roll":
        state.pending.append(("begin_turn",))
        return
    state.turn += 1
    state.events.append(("turn", state.active, state.turn, state.round))
    if phase == "buy":
        state.dice = (1, 1)  # any faces mark the roll as made
        state.pending.append(("normal_buy",))
        return
    rolling.roll(state)
    order = state.settings.seats_from[state.active]
    state.pending += [("after_rewards",), *(("take", seat) for seat in reversed(order[order.index(taker) :]))]
    if taker == state.active:
        state.pending.append(("keep_dice", taker))


def _lay_out_cards(state: State, position: Json) -> None:
    on_sale = read_cards(state, position.get("shipyard", ()), "The shipyard", ("1", "2", "3"))
    state.rows = {level: tuple(card for card in on_sale if card.level == level) for level in LEVELS}
    state.colonies = read_cards(state, position.get("colonies", ()), "The list of colonies", (COLONY,))
    placed = {card.id for card in cards_in_play(state)}
    setup.shuffle_decks(state, without=placed)
    if "shipyard" not in position:
        state.rows = {level: shipyard.draw(state, level, shipyard.ROW_LENGTH) for level in LEVELS}
    if "colonies" not in position:
        state.colonies = tuple(card for card in state.settings.cards.colonies if card.id not in placed)
    state.short_rows = LEVELS


def _lay_out_market(state: State, market: object) -> None:
    if market is None:
        pink = [die for die in spare_dice(state) if miners.DICE[die].colour == "pink"]
        market = chance.shuffled(pink, state.seed, "market")
    state.market = _read_market(market)
    state.bag = tuple(die for die in spare_dice(state) if miners.DICE[die].colour == "red")
