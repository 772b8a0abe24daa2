"""Which of a decision's options are at least as good as which others, in every respect."""

from collections.abc import Collection, Hashable, Sequence
from itertools import permutations

from ...table.thinking import Thought
from ..advice.buying import purchase_of
from ..advice.endgame import is_last_round, tie_would_stand
from ..advice.sight import is_foreseeable
from ..cards.model import FREE
from ..console import Console
from ..effects import kinds_that
from ..payout.trials import PAYING_KINDS
from ..state import STEPS, State
from ..turn.miners import DICE, buy_die
from ..turn.rolling import FACES
from ..vocabulary.options import PASS, Option
from .payouts import Payouts
from .standing import Standing, standing_of
from .wins import Path

Covered = dict[Path, set[Path]]
"""For each path, the others that are no better in any respect."""

_GAMBLES = ("roll", "bonus_roll", "peek")
_NEEDING_MORE_THAN_VP = kinds_that("spend credits", "move cards", "pay station cards")
"""Effects through which credits or station cards still count on the other players' turns."""


class Comparison:
    def __init__(self, state: State) -> None:
        self._state = state
        self._decision = state.asked
        self._seat = state.asked.seat
        self._chargeable = tuple(state.consoles[self._seat].squared)
        self._payouts = Payouts(state, self._seat)
        self._is_foreseeable = is_foreseeable(state)

    def covered(self, paths: Sequence[Path]) -> Thought[Covered]:
        """Only a way of being paid has a path of several options."""
        if not self._is_foreseeable:
            return {path: set() for path in paths}
        if self._decision.kind in PAYING_KINDS:
            return (yield from self._among_payouts(paths))
        if self._decision.kind in ("set_die", "reroll"):
            return (yield from self._among_faces(paths))
        return (yield from self._among_holdings(paths))

    def line_that_beats(self, path: Path, among: Sequence[Path]) -> Thought[Path]:
        """A way to be paid more than by this path, and more than by any of these others; or nothing."""
        listed: set[Standing] = set()
        for other in among:
            listed.update((yield from self._payouts.after(other)))
        own, everything = (yield from self._payouts.after(path)), (yield from self._payouts.after(()))
        for done, end in enumerate(sorted(everything, key=lambda end: -sum(end.amounts)), 1):
            if any(end.covers(mine) for mine in own) and not any(other.covers(end) for other in listed):
                return everything[end]
            if done % 20 == 0:
                yield
        return ()

    def wastes_a_charge(self, option: Option) -> bool:
        """Whether it uses an ability that does nothing, and then comes back to the same question."""
        if option[0] != "use" or self._decision.kind in PAYING_KINDS or not self._is_foreseeable:
            return False
        after = self._after(option)
        is_done = after.pending in ([], self._state.pending[-1:]) and not after.winners
        before, then = self._standing(self._state), self._standing(after)
        return is_done and before.covers(then) and before != then

    def is_too_late(self, option: Option) -> bool:
        """Whether it buys a ship that can add no VP in the very last round, which is as good as passing."""
        state, console = self._state, self._state.consoles[self._seat]
        if option[0] != "buy" or self._decision.kind != "buy" or not tie_would_stand(state):
            return False
        if state.settings.cards.by_id[option[1]].is_colony or not self._only_vp_can_count():
            return False
        if any(console.ability_of(card_id).moment == FREE for card_id in console.charges):
            return False
        replaced = console.stationed[option[2]]
        side = replaced.deployed
        is_idle = side.is_plain and not (side.ability or side.reward.vp or side.on_doubles.vp)
        closes_round = state.settings.seats_from[self._seat][1] == state.first
        return closes_round or (is_idle and replaced.id not in console.charges)

    def _among_payouts(self, paths: Sequence[Path]) -> Thought[Covered]:
        ends = {}
        for path in paths:
            ends[path] = yield from self._payouts.after(path)
        covered: Covered = {path: set() for path in paths}
        for one, other in permutations(paths, 2):
            if (yield from _all_covered(ends[one], ends[other])):
                covered[one].add(other)
        return covered

    def _among_faces(self, paths: Sequence[Path]) -> Thought[Covered]:
        """A face that is set or kept must pay the seat no less, and each rival no more, beside any other."""
        state = self._state
        faces = {path: face for path in paths if (face := self._face_fixed_by(path[0]))}
        seats = (self._seat,) if state.bonus_dice else state.settings.seats_from[self._seat]
        payouts = {seat: Payouts(state, seat) for seat in seats}

        def serves_as_well(face: int, other: int) -> Thought[bool]:
            for seat in seats:
                more, less = (face, other) if seat == self._seat else (other, face)
                for beside in state.set_dice or FACES:
                    larger = yield from payouts[seat].with_dice((more, beside))
                    smaller = yield from payouts[seat].with_dice((less, beside))
                    if not (yield from _all_covered(larger, smaller)):
                        return False
            return True

        covered: Covered = {path: set() for path in paths}
        for one, other in permutations(faces, 2):
            if (yield from serves_as_well(faces[one], faces[other])):
                covered[one].add(other)
        return covered

    def _face_fixed_by(self, option: Option) -> int:
        """The face that will stand, or 0 if both dice are thrown."""
        if option[0] == "set":
            return option[1]
        return sum(self._state.current_dice()) - sum(option[1:]) if option[0] == "reroll" else 0

    def _among_holdings(self, paths: Sequence[Path]) -> Thought[Covered]:
        after = {path: self._after(path[0]) for path in paths if path[0][0] not in _GAMBLES}
        standings = {
            path: self._standing(state, path[0]) for path, state in after.items() if path[0][0] != "use"
        }
        covered: Covered = {path: set() for path in paths}
        for one, standing in standings.items():
            yield
            covered[one] = {
                path
                for path, other in standings.items()
                if path != one and not fill_other_sectors(one[0], path[0]) and standing.covers(other)
            }
        if self._only_vp_can_count():
            for path, state in after.items():
                if _ends_further_ahead(state, self._state, self._seat):
                    covered[path].add((PASS,))
        return covered

    def _after(self, option: Option) -> State:
        """The option's own effect, with nothing of what follows it."""
        state = self._state.copy()
        console = state.consoles[self._seat]
        if option[0] in ("buy", "claim"):
            bought = purchase_of(self._state, option)
            console.station(bought.card, bought.sector)
            console.credits -= bought.paid
            console.vp += bought.card.colony_vp
        elif option[0] == "buy_die":
            buy_die(state, self._seat, option[1])
        elif option != PASS:
            del state.pending[:-1]
            STEPS.apply(state, option)
        if self._decision.kind == "buy" and option[0] in ("buy", "pass"):
            console.credits = max(console.credits, console.income)
        return state

    def _standing(self, state: State, option: Option = PASS) -> Standing:
        """A claim leaves those of the other levels open, and buying a die leaves the question open."""
        rights: list[Hashable] = []
        if option[0] == "claim":
            rights = [("claim", state.settings.cards.by_id[option[1]].level)]
        elif option[0] == "buy_die":
            rights = [("buy_die",)]
        return standing_of(state, self._seat, self._chargeable, rights)

    def _only_vp_can_count(self) -> bool:
        """Whether passing gives up the seat's last buy, and with it all use for credits and station cards."""
        state, console = self._state, self._state.consoles[self._seat]
        if self._decision.kind not in ("buy", "after_buy") or self._seat != state.active:
            return False
        if not (is_last_round(state) and self._is_foreseeable):
            return False
        if state.settings.seats_from[self._seat][1] == state.first:
            return True
        effects = [part for die in console.dice for part in DICE[die].reward.parts]
        for card, side, _ in console.places():
            effects += card.deployed.reward.parts + card.deployed.on_doubles.parts
            for ability in (card.side(side).ability, card.deployed.ability):
                effects += ability.parts if ability and ability.colour != "blue" else ()
        return _NEEDING_MORE_THAN_VP.isdisjoint(effect.kind for effect in effects)


def fill_other_sectors(one: Option, other: Option) -> bool:
    """Then each leaves a card that the other lacks, which is quicker to see than by comparing them."""
    return one[0] == "buy" and other[0] == "buy" and one[2] != other[2]


def _all_covered(ends: Collection[Standing], others: Collection[Standing]) -> Thought[bool]:
    """Whether, however the other choice is played out, this one can be played out as well."""
    for done, other in enumerate(others, 1):
        if not any(end.covers(other) for end in ends):
            return False
        if done % 20 == 0:
            yield
    return bool(others)


def _ends_further_ahead(after: State, before: State, seat: int) -> bool:
    """A tie could bring another round, but where the smaller lead ties, the larger one wins."""
    gains = [new.vp - old.vp for new, old in zip(after.consoles, before.consoles, strict=True)]
    own, old = after.consoles[seat], before.consoles[seat]
    return (
        all(gains[seat] > gain for rival, gain in enumerate(gains) if rival != seat)
        and is_last_round(after)
        and all(set(stack) <= set(own.deployed[sector]) for sector, stack in enumerate(old.deployed))
        and _charges_for_rivals_turns(old).items() <= _charges_for_rivals_turns(own).items()
    )


def _charges_for_rivals_turns(console: Console) -> dict[object, int]:
    sides = {console.squared[card_id]: count for card_id, count in console.charges.items()}
    return {side: count for side, count in sides.items() if side.ability and side.ability.colour != "blue"}
