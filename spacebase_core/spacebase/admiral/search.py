"""Rating a decision's options: a look at each, then a longer one at those that come close to the best."""

from ...table.thinking import Thought
from ..state import State
from ..turn import shipyard
from ..turn.phases import buy_is_open
from ..views import redeal
from ..vocabulary.options import PASS, ROLL, Kinds, Option
from .foresight import JUDGED, SETUP, SHOPPING, Foresight, best_first, blindfolded
from .network import Network

DICE_CHOICES: Kinds = ("set_die", "reroll")
WORLDS = 5
"""Imagined games to average over, where a peek or a bonus roll may come."""
CLOSE_CALL = 0.03
MOST_SECOND_LOOKS = 3


class Search:
    def __init__(self, network: Network, state: State, *, thorough: bool = True) -> None:
        """Self-play is not thorough: it gains more from many games than from careful ones."""
        self._decision = state.asked
        self._real = state.copy()  # read only through `redeal`
        self._world = blindfolded(state)
        self._foresight = Foresight(network, state.asked.seat)
        self._thorough = thorough

    def rate(self) -> Thought[list[float]]:
        """The deciding seat's chance of winning after each option."""
        kind, options = self._decision.kind, self._decision.options
        chances = []
        for option in options:
            chance = yield from self._rate_option(option, shops=False)
            chances.append(chance)
        if kind == "buy":
            # An ability or a die is an extra: the normal buy still follows it.
            for index, option in enumerate(options):
                if option[0] not in SHOPPING:
                    chances[index] = yield from self._rate_option(option, shops=True)
        if self._thorough and self._gains_from_a_second_look(options[best_first(chances)[0]]):
            yield from self._look_again(chances)
        return chances

    def _gains_from_a_second_look(self, best: Option) -> bool:
        world, seat, kind = self._world, self._decision.seat, self._decision.kind
        if kind == "buy":
            return best[0] in SHOPPING
        is_paid_before_buying = seat == world.active and world.dice is not None and buy_is_open(world)
        return is_paid_before_buying and kind not in ("keep_dice", "reroll")

    def _look_again(self, chances: list[float]) -> Thought[None]:
        """Before the buy, go on to it: one credit may be all that counts. At it, go on to the next roll."""
        options, at_the_buy = self._decision.options, self._decision.kind == "buy"
        order = best_first(chances)
        close = [
            index
            for index in order
            if chances[index] > chances[order[0]] - CLOSE_CALL
            and (options[index][0] in SHOPPING or not at_the_buy)
        ][:MOST_SECOND_LOOKS]
        if len(close) < 2:
            return
        first_look = chances[:]
        for index in close:
            if at_the_buy:
                chances[index] = (chances[index] + (yield from self._over_the_next_roll(options[index]))) / 2
            else:
                chances[index] = yield from self._rate_option(options[index], shops=True)
        # The other options keep their distance from the best, so that all chances still compare.
        scale = max([chances[index] for index in close]) / (first_look[order[0]] + 1e-12)
        for index in order:
            if index not in close:
                chances[index] *= scale

    def _over_the_next_roll(self, option: Option) -> Thought[float]:
        state = self._foresight.after(self._world, option)
        if not self._foresight.skip_to(state, ("roll",)):
            return (yield from self._foresight.play_on(state))
        return (yield from self._foresight.mean_over_dice(state, ROLL, branches=False))

    def _rate_option(self, option: Option, *, shops: bool) -> Thought[float]:
        foresight, world = self._foresight, self._world
        if self._decision.kind in SETUP:
            return foresight.judge(self._after_drafting(option))
        if self._needs_every_roll(option):
            return (yield from self._rate_dice_option(option))
        if option == ROLL:
            return foresight.judge(world)
        foresight.has_gambled = False
        chance = yield from foresight.play_on(foresight.after(world, option), shops=shops)
        if not foresight.has_gambled:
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
            best = max(best, (yield from foresight.mean_over_dice(state, choice, branches=self._thorough)))
        return best
