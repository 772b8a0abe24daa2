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
SHIPS_A_BOT_TRIES = 5
CLOSE_CALLS = (0.12, 0.08)
"""In log-odds: how near the best the second and third options must be, to get a longer look."""
NOT_WORTH_A_LOOK = 0.003
"""A call is never close if the chances leave less room than this: the game is decided."""
TRUST_IN_A_DUEL, TRUST_IN_A_CROWD = 0.8, 0.5
"""How far a longer look past a buy moves the first. Rollouts bear out about so much of the difference."""


class Search:
    def __init__(self, network: Network, state: State, *, only_the_best: bool = False) -> None:
        """If `only_the_best` option matters, purchases with no promise are not tried, and are rated last."""
        self._decision = state.asked
        self._real = state.copy()  # read only through `redeal`
        self._world = blindfolded(state)
        self._network = network
        self._foresight = Foresight(network, state.asked.seat)
        self._only_the_best = only_the_best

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
        if self._gains_from_a_second_look(tried[best_first(chances)[0]]):
            yield from self._look_again(tried, chances)
        rated, least = dict(zip(tried, chances, strict=True)), min(chances) * (1 - CLOSE_CALLS[0])
        return [rated.get(option, least) for option in options]

    def _gains_from_a_second_look(self, best: Option) -> bool:
        world, seat, kind = self._world, self._decision.seat, self._decision.kind
        if kind == "buy":
            return best[0] in SHOPPING
        is_paid_before_buying = seat == world.active and world.dice is not None and buy_is_open(world)
        return is_paid_before_buying and kind not in ("keep_dice", "reroll")

    def _look_again(self, options: Sequence[Option], chances: list[float]) -> Thought[None]:
        """Before the buy, go on to it: one credit may be all that counts. At it, go on to later turns."""
        at_the_buy = self._decision.kind == "buy"
        first, *others = [
            index for index in best_first(chances) if options[index][0] in SHOPPING or not at_the_buy
        ]
        best = chances[first]
        is_early = is_far_from_the_end(self._world)
        spread = best * (1 - best) if is_early else min(0.2, 3 * best * (1 - best))
        close = [
            index
            for index, call in zip(others, CLOSE_CALLS, strict=False)
            if best - chances[index] < call * spread - NOT_WORTH_A_LOOK
        ]
        if not close:
            return
        close.append(first)
        moved = {}
        for index in close:
            if at_the_buy:
                moved[index] = yield from self._past_the_buy(options[index], chances[index], is_early)
            else:
                moved[index] = yield from self._rate_option(options[index], shops=True)
        # The other options keep their distance from the best, so that all chances still compare.
        scale = max(moved.values()) / best
        chances[:] = [moved.get(index, chance * scale) for index, chance in enumerate(chances)]

    def _past_the_buy(self, option: Option, first_look: float, is_early: bool) -> Thought[float]:
        foresight, seat, is_duel = self._foresight, self._decision.seat, len(self._world.consoles) == 2
        state = foresight.after(self._world, option)
        if not foresight.skip_to(state, ("roll",)):
            return first_look
        if is_early:
            chance = yield from over_the_next_round(self._network, state, seat)
        elif is_duel:
            chance = 1 - (yield from self._rivals_turn(state))
        else:
            chance = yield from foresight.mean_over_dice(state, ROLL, branches=False)
        return first_look + (chance - first_look) * (TRUST_IN_A_DUEL if is_duel else TRUST_IN_A_CROWD)

    def _rivals_turn(self, state: State) -> Thought[float]:
        """Its chance after its best buy, over every roll. If it plays last, its dice are searched too."""
        rival = Foresight(self._network, state.active, ships=1)
        return rival.mean_over_dice(state, ROLL, branches=state.active != state.first, shops=True)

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
            best = max(best, (yield from foresight.mean_over_dice(state, choice, branches=True)))
        return best
