"""Rating a decision's options by playing them out in imagined games, up to where the network can judge.

The network knows two moments: the start of a turn, and the normal buy. Between them the seat's own
choices are searched and other seats answer by habit.
"""

from ...table.decision import Decision, Option
from .. import shipyard
from ..cards.model import LEVELS
from ..odds import ROLLS
from ..rewards import LOW_SECTORS
from ..state import PASS, STEPS, Cards, Dice, State
from ..turn import ROLL
from ..views import redeal
from .features import blocks, runners
from .habits import habit, plainly_best
from .network import Network

TURN_START = ("roll", "before_roll")
SETUP = ("first_ship", "draft")
JUDGED = (*TURN_START, *SETUP, "buy")
DICE_CHOICES = ("set_die", "reroll")
WINDOWS = ("before_buy", "after_buy", "keep_dice")
"""Decisions that an imagined game passes over. They are searched when they really come."""
GAMBLES = ("peek", "bonus_roll", "bonus_or_peek")
WORLDS = 5
"""Imagined games to average over, where a peek or a bonus roll may come."""
MOST_BRANCHES = 2
MOST_STEPS = 250
"""Positions judged for one decision before the search stops branching."""
CLOSE_CALL = 0.03
MOST_SECOND_LOOKS = 3
NO_DECKS: dict[int, Cards] = dict.fromkeys(LEVELS, ())


class Search:
    def __init__(self, network: Network, state: State, seat: int, *, thorough: bool = True) -> None:
        """Self-play is not thorough: it gains more from many games than from careful ones."""
        self._network = network
        self._thorough = thorough
        self._real = state
        self._seat = seat
        self._steps = 0
        self._gambled = False

    def rate(self, options: list[Option]) -> list[float]:
        """The seat's chance of winning after each option."""
        decision = self._real.decision
        assert decision is not None
        world = blindfolded(self._real)
        if decision.kind in SETUP:
            return [self._after_drafting(world, option) for option in options]
        chances = [self._rate_option(world, option, shops=False) for option in options]
        self._look_again_at_the_best(world, options, chances)
        return chances

    def chance_now(self) -> float:
        return self._play_on(blindfolded(self._real), shops=False, branches=False)

    def _look_again_at_the_best(self, world: State, options: list[Option], chances: list[float]) -> None:
        """With the seat's buy to come, go on to what it could buy: a credit more may be all that counts."""
        decision = world.decision
        assert decision is not None
        if decision.kind == "buy":
            close = [index for index, option in enumerate(options) if option[0] in ("use", "buy_die")]
            for index in close:
                chances[index] = self._rate_option(world, options[index], shops=True)
            return
        buys_next = self._seat == world.active and buy_is_next(world)
        if not (self._thorough and buys_next) or decision.kind in ("keep_dice", "reroll"):
            return
        order = sorted(range(len(options)), key=lambda index: -chances[index])
        close = [
            index for index in order[:MOST_SECOND_LOOKS] if chances[index] > chances[order[0]] - CLOSE_CALL
        ]
        if len(close) > 1:
            before = chances[close[-1]]
            for index in close:
                chances[index] = self._rate_option(world, options[index], shops=True)
            floor = min(chances[index] for index in close)
            for index in order[len(close) :]:
                chances[index] = chances[index] * floor / before * 0.999 if before else 0.0

    def _rate_option(self, world: State, option: Option, *, shops: bool) -> float:
        decision = world.decision
        assert decision is not None
        if decision.kind in ("roll", "set_die", "keep_dice", "reroll") and self._touches_dice(world, option):
            return self._rate_dice_option(world, option)
        if option == ROLL:
            return self._judge(world)
        self._gambled = False
        chance = self._play_on(self._after(world, option), shops=shops)
        if not self._gambled:
            return chance
        total = 0.0
        for seed in range(WORLDS):
            total += self._play_on(self._after(redeal(self._real, self._seat, seed), option), shops=False)
        return total / WORLDS

    def _play_on(self, state: State, *, shops: bool, branches: bool = True) -> float:
        """The chance at the next moment that the network knows. `shops` goes on past the seat's own buy."""
        while True:
            decision = state.decision
            if decision is None:
                return self._result(state)
            if decision.kind == "buy" and shops and decision.seat == self._seat:
                buys = [option for option in decision.options if option[0] in ("pass", "buy")]
                return self._best(state, buys, shops=False)
            if decision.kind in JUDGED:
                return self._judge(state)
            is_own = decision.seat == self._seat and decision.kind not in WINDOWS
            if branches and is_own and len(decision.options) > 1 and not plainly_best(state, decision):
                return self._best(state, self._shortlist(state, decision), shops=shops)
            self._apply(state, habit(state, decision))

    def _best(self, state: State, options: list[Option], *, shops: bool) -> float:
        return max([self._play_on(self._after(state, option), shops=shops) for option in options])

    def _shortlist(self, state: State, decision: Decision) -> list[Option]:
        options = list(decision.options)
        if self._steps > 2 * MOST_STEPS:
            return [habit(state, decision)]
        width = MOST_BRANCHES if self._steps < MOST_STEPS else 1
        if len(options) <= width:
            return options
        glances = [
            self._play_on(self._after(state, option), shops=False, branches=False) for option in options
        ]
        order = sorted(range(len(options)), key=lambda index: -glances[index])
        return [options[index] for index in order[:width]]

    def _judge(self, state: State) -> float:
        self._steps += 1
        field = runners(state, rolled=state.dice is not None)
        return self._network.chance(blocks(state, field, self._seat))

    def _result(self, state: State) -> float:
        """With a trace of the score in it, so that a game already won or lost is still played well."""
        share = (self._seat in state.winners) / len(state.winners)
        return share + (min(state.consoles[self._seat].vp, 100) / 100 - share) * 1e-6

    def _after(self, state: State, option: Option) -> State:
        twin = state.copy()
        self._apply(twin, option)
        return twin

    def _apply(self, state: State, option: Option) -> None:
        decision = state.decision
        if decision is not None and decision.kind == "buy" and option[0] in ("pass", "buy"):
            state.decks = NO_DECKS  # the network is shown the gap, not one guess at what fills it
        is_gambler = decision is not None and decision.seat == self._seat
        STEPS.apply(state, option)
        if is_gambler and not self._gambled:
            self._gambled = _meets_chance(state)

    def _after_drafting(self, world: State, option: Option) -> float:
        twin = world.copy()
        twin.hands = {self._seat: self._real.hands.get(self._seat, ())}
        if option != PASS:
            shipyard.buy_from_hand(twin, self._seat, option)
        return self._judge(twin)

    def _touches_dice(self, world: State, option: Option) -> bool:
        """Whether the option, or the one it must be weighed against, needs a look at every roll."""
        decision, console = world.decision, world.consoles[self._seat]
        assert decision is not None
        setters = [("use", card_id) for card_id, _ in console.ready.get("set_die", ())]
        if decision.kind != "roll":
            return option != PASS
        if option == ROLL:
            return bool(world.set_dice) or any(use in decision.options for use in setters)
        return option in setters

    def _rate_dice_option(self, world: State, option: Option) -> float:
        if option[0] != "use":
            return self._mean_over_dice(world, option)
        used = self._after(world, option)
        decision = used.decision
        while decision is not None and decision.kind not in DICE_CHOICES + JUDGED:
            self._apply(used, habit(used, decision))
            decision = used.decision
        if decision is None or decision.kind not in DICE_CHOICES:
            return self._play_on(used, shops=False)
        return max([self._mean_over_dice(used, choice) for choice in decision.options])

    def _mean_over_dice(self, state: State, option: Option) -> float:
        """After rolling, setting a die or rerolling: the mean over what the free dice may show."""
        total, count = 0.0, 0
        for dice, ways in _throws(state, option):
            twin = state.copy()
            twin.rolls = (dice,)
            self._apply(twin, option)
            if twin.decision is not None and twin.decision.kind == "roll" and twin.set_dice:
                self._apply(twin, ROLL)
            total += ways * self._play_on(
                twin, shops=False, branches=self._thorough and self._steps < MOST_STEPS
            )
            count += ways
        return total / count


def blindfolded(state: State) -> State:
    """A copy with nothing secret left in it: no other hands, and dice of its own.

    A deck is one stand-in card, enough for a peek to come up. It goes before the shipyard is refilled.
    """
    twin = state.copy()
    twin.seed, twin.rolls, twin.decks = 0, (), NO_DECKS
    if ("end_turn",) not in state.pending:
        ships = state.settings.cards.ships
        twin.decks = {level: tuple(ships[level][: len(deck) > 0]) for level, deck in state.decks.items()}
    decision = state.decision
    if state.hands:
        twin.hands = {seat: hand for seat, hand in state.hands.items() if decision and seat == decision.seat}
    return twin


def buy_is_next(state: State) -> bool:
    return state.dice is not None and any(
        step[0] in ("after_rewards", "normal_buy") for step in state.pending
    )


def _throws(state: State, option: Option) -> list[tuple[Dice, int]]:
    fixed = len(state.set_dice) + (option[0] == "set" or (option[0] == "reroll" and len(option) == 2))
    if not fixed:
        return [((low, high), ways) for low, high, ways in ROLLS]
    return [((face, face), 1) for face in (LOW_SECTORS if fixed == 1 else (1,))]


def _meets_chance(state: State) -> bool:
    """Whether the move just imagined led to a bonus roll or a peek."""
    if any(event[0] in ("bonus_roll", "peek") for event in state.events):
        return True
    return state.decision is not None and state.decision.kind in GAMBLES
