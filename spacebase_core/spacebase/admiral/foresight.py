"""Imagined games, played on until the network can judge them.

The network knows two moments: the start of a turn, and the normal buy. Between them the seat's own
choices are searched and other seats answer by habit.
"""

from collections.abc import Sequence

from ...table.thinking import Thought
from ..cards.model import LEVELS, WINNING_VP
from ..certainty.last_round import LastRound, throws
from ..payout.plain import plainly_best
from ..state import STEPS, Cards, State
from ..turn.shipyard import ROW_LENGTH
from ..vocabulary.options import ROLL, Decision, Kinds, Option
from .fleet import fleet_of
from .habits import habit
from .network import Network

TURN_START: Kinds = ("roll", "before_roll")
SETUP: Kinds = ("first_ship", "draft")
JUDGED: Kinds = (*TURN_START, *SETUP, "buy")
WINDOWS: Kinds = ("before_buy", "after_buy", "keep_dice")
"""Decisions that an imagined game passes over. They are searched when they really come."""
SHOPPING = ("pass", "buy")
MOST_BRANCHES = 2
SHIPS_IMAGINED = 4
# As the appraiser counts: a credit's worth, and a gap between two ships that it is seldom wrong about.
_GAIN_OF_A_CREDIT, _OUTCLASSED = 4, 28
MOST_STEPS = 180
"""Positions judged for one decision before the search narrows to one line. At twice that it uses habit."""
DECIDED = 0.001
"""A chance that is this near to 0 or 1 is not worth working out exactly."""
FEWEST_SHIPS_ON_SALE = 9
NO_DECKS: dict[int, Cards] = dict.fromkeys(LEVELS, ())


class Foresight:
    """Every result is one seat's chance of winning."""

    def __init__(
        self, network: Network, seat: int, ships: int = SHIPS_IMAGINED, last_round: LastRound | None = None
    ) -> None:
        """`ships` is how many an imagined buy tries. Those who share a `last_round` share its effort."""
        self.last_round = last_round or LastRound(network.judge)
        self.steps = 0
        self.has_gambled = False  # a line has run into a bonus roll or a peek
        self.best_end: tuple[float, State] | None = None  # the best that was judged in another's turn
        self._network = network
        self._seat = seat
        self._ships = ships

    def begin_a_line(self) -> None:
        self.has_gambled, self.best_end = False, None

    def play_on(self, state: State, *, shops: bool = False, branches: bool = True) -> Thought[float]:
        """Changes the state. `shops` goes on past the seat's own buy; without `branches` all is habit."""
        while True:
            decision = state.decision
            if decision is None:
                return self._result(state)
            if decision.kind == "buy" and shops and decision.seat == self._seat:
                buys = [option for option in decision.options if option[0] in SHOPPING]
                return max((yield from self.chances_after(state, self.promising(state, buys, self._ships))))
            if decision.kind in JUDGED:
                return (yield from self.reckon(state))
            is_own = decision.seat == self._seat and decision.kind not in WINDOWS
            if branches and is_own and len(decision.options) > 1 and not plainly_best(state, decision):
                options = yield from self._shortlist(state, decision)
                return max((yield from self.chances_after(state, options, shops=shops)))
            self.apply(state, habit(state, decision))

    def chances_after(
        self, state: State, options: Sequence[Option], *, shops: bool = False, branches: bool = True
    ) -> Thought[list[float]]:
        chances = []
        for option in options:
            chance = yield from self.play_on(self.after(state, option), shops=shops, branches=branches)
            chances.append(chance)
        return chances

    def mean_over_dice(
        self, state: State, option: Option, *, branches: bool, shops: bool = False
    ) -> Thought[float]:
        """After rolling, setting a die or rerolling: the mean over what the free dice may show."""
        total, count = 0.0, 0
        for dice, ways in throws(state, option):
            twin = state.copy()
            twin.rolls = (dice,)
            self.apply(twin, option)
            if twin.decision is not None and twin.decision.kind == "roll" and twin.set_dice:
                self.apply(twin, ROLL)
            total += ways * (
                yield from self.play_on(twin, shops=shops, branches=branches and self.steps < MOST_STEPS)
            )
            count += ways
        return total / count

    def promising(self, state: State, options: Sequence[Option], ships: int) -> list[Option]:
        """Of the purchases and claims, only the best-appraised ships and the dearest colonies."""
        console, by_id = state.consoles[self._seat], state.settings.cards.by_id
        cards = dict.fromkeys(
            [by_id[option[1]] for option in options if option[0] == "buy" or option[0] == "claim"]
        )
        if len(cards) < 2:
            return list(options)
        gain = self._network.appraiser.gains(fleet_of(console, state.settings.edition))
        # The normal buy takes every credit and a claim takes none, so only in an extra buy does price count.
        a_credit = _GAIN_OF_A_CREDIT * (state.asked.kind != "buy" and options[-1][0] == "buy")
        appeal = {card: gain(card) - a_credit * card.cost for card in cards if not card.is_colony}
        kept = sorted(appeal, key=lambda card: -appeal[card])[:ships]
        kept = [card for card in kept if appeal[card] >= appeal[kept[0]] - _OUTCLASSED]
        colonies = sorted([card for card in cards if card.is_colony], key=lambda card: -card.colony_vp)
        # Which colony is left to a rival can decide the last round.
        may_end = colonies and max([each.vp for each in state.consoles]) + colonies[0].colony_vp >= WINNING_VP
        kept += colonies[: ships * 2 if may_end else (ships + 1) // 2]
        dropped = {(verb, card.id) for card in cards if card not in kept for verb in ("buy", "claim")}
        return [option for option in options if option[:2] not in dropped]

    def skip_to(self, state: State, kinds: Kinds) -> str:
        """Go on by habit to a decision of these kinds, and return its kind; '' if the game ends first."""
        while (decision := state.decision) and decision.kind not in kinds:
            self.apply(state, habit(state, decision))
        return decision.kind if decision else ""

    def reckon(self, state: State, option: Option | None = None) -> Thought[float]:
        """Exactly, and with this option taken, if the end is within reach. Otherwise by the network."""
        yield
        chance = self.judge(state)
        if DECIDED < chance < 1 - DECIDED and (exact := (yield from self.last_round.chances(state, option))):
            chance = self._with_the_score(state, exact[self._seat])
        if state.active != self._seat and (self.best_end is None or chance > self.best_end[0]):
            self.best_end = chance, state
        return chance

    def judge(self, state: State) -> float:
        self.steps += 1
        return self._network.judge(state)[self._seat]

    def after(self, state: State, option: Option) -> State:
        twin = state.copy()
        self.apply(twin, option)
        return twin

    def apply(self, state: State, option: Option) -> None:
        decision = state.asked
        if decision.kind == "buy" and option[0] in SHOPPING:
            state.decks = _stand_ins(state)
        STEPS.apply(state, option)
        if decision.seat == self._seat and not self.has_gambled:
            self.has_gambled = _meets_chance(state)

    def _shortlist(self, state: State, decision: Decision) -> Thought[list[Option]]:
        if self.steps > 2 * MOST_STEPS:
            return [habit(state, decision)]
        options = self.promising(state, decision.options, self._ships)
        width = MOST_BRANCHES if self.steps < MOST_STEPS else 1
        if len(options) <= width:
            return options
        glances = yield from self.chances_after(state, options, branches=False)
        return [options[index] for index in best_first(glances)[:width]]

    def _result(self, state: State) -> float:
        return self._with_the_score(state, (self._seat in state.winners) / len(state.winners))

    def _with_the_score(self, state: State, chance: float) -> float:
        """A trace of it, so that a game already won or lost is still played well."""
        return chance + (min(state.consoles[self._seat].vp, 100) / 100 - chance) * 1e-6


def best_first(chances: Sequence[float]) -> list[int]:
    return sorted(range(len(chances)), key=lambda index: -chances[index])


def blindfolded(state: State) -> State:
    """A copy with nothing secret left in it: no hand but the deciding seat's, and dice of its own.

    A deck is one stand-in card, enough for a peek to come up. It goes before the shipyard is refilled.
    """
    twin = state.copy()
    twin.seed, twin.rolls, twin.decks = 0, (), NO_DECKS
    if ("end_turn",) not in state.pending:
        ships = state.settings.cards.ships
        twin.decks = {level: tuple(ships[level][: len(deck) > 0]) for level, deck in state.decks.items()}
    decision = state.decision
    twin.hands = {seat: hand for seat, hand in state.hands.items() if decision and seat == decision.seat}
    return twin


def _stand_ins(state: State) -> dict[int, Cards]:
    """Usually none: the network is shown a gap, not one guess at what fills it.

    But it never met a shipyard as bare as an entered position may have, so that is filled from the set.
    """
    if sum(map(len, state.rows.values())) >= FEWEST_SHIPS_ON_SALE:
        return NO_DECKS
    decks = dict(NO_DECKS)
    for level, ships in state.settings.cards.ships.items():
        if state.decks[level]:
            spread = ships[:: max(1, len(ships) // ROW_LENGTH)]
            decks[level] = tuple(ship for ship in spread if ship not in state.rows[level])
    return decks


def _meets_chance(state: State) -> bool:
    if any(event[0] in ("bonus_roll", "peek") for event in state.events):
        return True
    return state.decision is not None and state.decision.kind in ("peek", "bonus_or_peek")
