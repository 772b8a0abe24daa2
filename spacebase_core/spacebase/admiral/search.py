"""Rating a decision's options: a look at each, then a longer one at those that come close to the best."""

from collections.abc import Sequence

from ...table.thinking import Thought
from ..state import State
from ..turn import shipyard
from ..turn.phases import buy_is_open
from ..views import redeal
from ..vocabulary.options import PASS, ROLL, Kinds, Option
from .foresight import JUDGED, SETUP, SHOPPING, Foresight, best_first, blindfolded
from .network import Network
from .next_round import is_far_from_the_end, over_the_next_round

DICE_CHOICES: Kinds = ("set_die", "reroll")
WORLDS = 5
"""Imagined games to average over, where a peek or a bonus roll may come."""
SHIPS_A_BOT_TRIES = 8
CLOSE_CALL = 0.022
"""In an even game: how near the best the second option must be, to get a longer look."""
NARROWING, LATE_NARROWING = (1, 0.85, 0.6), (1, 0.5)
"""The share of that margin that the second option has, then the third, and so on."""
MOST_SECOND_LOOKS = 1 + len(NARROWING)
LEEWAY_TO_THE_BUY, LEEWAY_PAST_THE_BUY = 2, 0.65
"""Times that margin, for choices before the buy. A look as far as the buy changes most."""
NOT_WORTH_A_LOOK = 0.003
"""A call is never close if the chances leave less room than this: the game is decided."""
TRUST_IN_PLANS, TRUST_IN_ROLLS, TRUST_IN_A_CROWD = 0.6, 0.95, 0.42
"""How far a longer look past a buy moves the first. Rollouts bear out about so much of the difference."""
LOST_BY_HABIT = 0.012
"""A reroll seldom looks worse by more than this for taking each of its rolls by habit."""
_UNTRIED = 0.88  # of the worst chance that was found


class Search:
    def __init__(
        self, network: Network, state: State, *, thorough: bool = True, only_the_best: bool = False
    ) -> None:
        """Unless it is `thorough`, close calls get no longer look.

        If `only_the_best` option matters, purchases with no promise are not tried, and are rated last.
        """
        self._decision = state.asked
        self._real = state.copy()  # read only through `redeal`
        self._world = blindfolded(state)
        self._network = network
        self._is_early = is_far_from_the_end(state)
        self._ends: dict[Option, State] = {}  # where an option's best line leaves the game
        self._foresight = Foresight(network, state.asked.seat)
        self._thorough, self._only_the_best = thorough, only_the_best
        is_about_dice = state.asked.kind in ("keep_dice", *DICE_CHOICES)
        self._searches_each_roll = thorough and not (only_the_best and is_about_dice and self._is_early)

    def rate(self) -> Thought[list[float]]:
        """The deciding seat's chance of winning after each option."""
        kind, options = self._decision.kind, self._decision.options
        tried: Sequence[Option] = options
        if self._only_the_best and kind not in SETUP:
            tried = self._foresight.promising(self._world, options, SHIPS_A_BOT_TRIES)
        chances = []
        for option in tried:
            # An ability or a die is an extra: the normal buy still follows it.
            chance = yield from self._rate_option(option, shops=kind == "buy" and option[0] not in SHOPPING)
            chances.append(chance)
        if self._thorough and kind == "keep_dice" and not self._searches_each_roll:
            yield from self._reconsider_rerolls(tried, chances)
        elif self._thorough:
            yield from self._look_again(tried, chances)
        rated, least = dict(zip(tried, chances, strict=True)), min(chances) * _UNTRIED
        return [rated.get(option, least) for option in options]

    def _reconsider_rerolls(self, options: Sequence[Option], chances: list[float]) -> Thought[None]:
        """The dice that are kept were searched, so a reroll that falls just short is searched too."""
        self._searches_each_roll = True
        best, *others = best_first(chances)
        for index in others:
            if options[best] == PASS and chances[best] - chances[index] < LOST_BY_HABIT:
                chances[index] = yield from self._rate_dice_option(options[index])

    def _look_again(self, options: Sequence[Option], chances: list[float]) -> Thought[None]:
        """Before the buy, go on to it: one credit may be all that counts. From there, on to later turns."""
        world, seat, kind = self._world, self._decision.seat, self._decision.kind
        if world.dice is None or kind in ("keep_dice", "reroll") or not buy_is_open(world):
            return
        if seat != world.active and not (self._is_early and len(world.consoles) == 2):
            return
        if seat == world.active and kind != "buy":
            close = self._close_calls(chances, LEEWAY_TO_THE_BUY)
            moved = {}
            for index in close:
                moved[index] = yield from self._rate_option(options[index], shops=True)
            _move(chances, moved)
        close = self._close_calls(chances, 1 if kind == "buy" else LEEWAY_PAST_THE_BUY)
        ends = {index: self._ends[options[index]] for index in close if options[index] in self._ends}
        if len(ends) > 1 and close[0] in ends:
            later: dict[float, float] = {}  # options with the very same chance have led to the same end
            for index, end in ends.items():
                if chances[index] not in later:
                    later[chances[index]] = yield from self._past(end, chances[index])
            _move(chances, {index: later[chances[index]] for index in ends})

    def _close_calls(self, chances: list[float], leeway: float) -> list[int]:
        """The best option and those that come close to it, or none."""
        first, *others = best_first(chances)
        best = chances[first]
        doubt = 4 * best * (1 - best)
        # Near the end the network is further out, even when it is sure.
        margin = leeway * CLOSE_CALL * (doubt if self._is_early else min(1.6, 3 * doubt))
        close = [
            index
            for index, share in zip(others, NARROWING if self._is_early else LATE_NARROWING, strict=False)
            if best - chances[index] < share * margin - NOT_WORTH_A_LOOK
        ]
        return [first, *close] if close else []

    def _past(self, end: State, first_look: float) -> Thought[float]:
        """The seat's chance at the end of a line, as a look at the turns that follow corrects it."""
        foresight, seat, is_duel = self._foresight, self._decision.seat, len(self._world.consoles) == 2
        state = end.copy()
        if not foresight.skip_to(state, ("roll", "buy")) or (yield from foresight.last_round.chances(state)):
            return first_look
        if self._is_early:
            chance = yield from over_the_next_round(self._network, state, seat)
        elif is_duel:
            chance = 1 - (yield from self._rivals_turn(state))
        else:
            chance = yield from foresight.mean_over_dice(state, ROLL, branches=False)
        trust = (TRUST_IN_PLANS if self._is_early else TRUST_IN_ROLLS) if is_duel else TRUST_IN_A_CROWD
        return first_look + (chance - first_look) * trust

    def _rivals_turn(self, state: State) -> Thought[float]:
        """Its chance after its best buy, over every roll. If it plays last, its dice are searched too."""
        rival = Foresight(self._network, state.active, 1, self._foresight.last_round)
        return rival.mean_over_dice(state, ROLL, branches=state.active != state.first, shops=True)

    def _rate_option(self, option: Option, *, shops: bool) -> Thought[float]:
        foresight, world = self._foresight, self._world
        if self._decision.kind in SETUP:
            return foresight.judge(self._after_drafting(option))
        if self._needs_every_roll(option):
            return (yield from self._rate_dice_option(option))
        if option == ROLL:
            return (yield from foresight.reckon(world, ROLL))
        foresight.begin_a_line()
        chance = yield from foresight.play_on(foresight.after(world, option), shops=shops)
        if not foresight.has_gambled:
            if foresight.best_end and foresight.best_end[0] == chance:
                self._ends[option] = foresight.best_end[1]
            return chance
        total = 0.0
        for seed in range(WORLDS):
            dealt = redeal(self._real, self._decision.seat, seed)
            total += yield from foresight.play_on(foresight.after(dealt, option))
        return total / WORLDS

    def _after_drafting(self, option: Option) -> State:
        twin = self._world.copy()
        if option[0] == "buy":
            shipyard.buy_from_hand(twin, self._decision.seat, option)
        return twin

    def _needs_every_roll(self, option: Option) -> bool:
        """Whether the option changes the dice, or must be weighed against one that does."""
        decision, world = self._decision, self._world
        if decision.kind != "roll":
            return decision.kind in ("keep_dice", "set_die", "reroll") and option != PASS
        setters = [("use", card_id) for card_id, _ in world.consoles[decision.seat].ready.get("set_die", ())]
        if option == ROLL:
            return bool(world.set_dice) or any(use in decision.options for use in setters)
        return option in setters

    def _rate_dice_option(self, option: Option) -> Thought[float]:
        foresight, state, choices = self._foresight, self._world, [option]
        if option[0] == "use":
            state = foresight.after(state, option)
            if foresight.skip_to(state, DICE_CHOICES + JUDGED) not in DICE_CHOICES:
                return (yield from foresight.play_on(state))
            choices = list(state.decision.options if state.decision else ())
        best = 0.0
        for choice in choices:
            mean = yield from foresight.mean_over_dice(state, choice, branches=self._searches_each_roll)
            best = max(best, mean)
        return best


def _move(chances: list[float], moved: dict[int, float]) -> None:
    """The other options keep their distance from the best, so that all chances still compare."""
    if moved:
        scale = max(moved.values()) / max(chances)
        chances[:] = [moved.get(index, chance * scale) for index, chance in enumerate(chances)]
