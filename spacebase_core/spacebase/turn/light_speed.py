"""The light-speed purchases, which count as made at once although the seats are asked in turn.

Only the seat being asked has its purchases on its console. When it is done, its console and hand go back to
how they were dealt. No event tells of a purchase until all are revealed together.
"""

from ...table import chance
from ..state import STEPS, Draft, State
from ..vocabulary.options import PASS, Buy, Decision, Pass
from ..vocabulary.values import Seat
from . import shipyard


@STEPS.step("draft")
def ask_draft(state: State, seat: Seat) -> Decision:
    return Decision(seat, "draft", [PASS, *affordable(state, seat)])


@STEPS.answer("draft")
def draft(state: State, option: Pass | Buy, seat: Seat) -> None:
    begin(state, seat)
    if option[0] == "pass":
        put_back(state, seat)
    else:
        buy_in_secret(state, seat, option)
        state.pending.append(("draft", seat))


def affordable(state: State, seat: int) -> list[Buy]:
    return shipyard.buy_options(state.consoles[seat], state.hands.get(seat, ()))


def begin(state: State, seat: int) -> None:
    if seat not in state.drafts:
        state.drafts = {**state.drafts, seat: Draft(state.consoles[seat].copy(), state.hands.get(seat, ()))}


def buy_in_secret(state: State, seat: int, option: Buy) -> None:
    told = len(state.events)
    shipyard.buy_from_hand(state, seat, option)
    del state.events[told:]
    so_far = state.drafts[seat]
    state.drafts = {**state.drafts, seat: so_far._replace(purchases=(*so_far.purchases, option))}


def put_back(state: State, seat: int) -> None:
    dealt = state.drafts[seat]
    state.consoles[seat] = dealt.console.copy()
    state.hands = {**state.hands, seat: dealt.hand}


def is_done(state: State, seat: int) -> bool:
    """Whether the seat has made its purchases, and they are still secret."""
    return seat in state.drafts and ("draft", seat) not in state.pending


def reveal_finished(state: State) -> None:
    """Make the purchases of those who are done, and put their other ships under the decks."""
    for seat in sorted(state.hands):
        if is_done(state, seat):
            _make_purchases(state, seat)
            shipyard.bury_hand(state, seat)
    state.drafts = {}


def as_dealt(state: State) -> State:
    """A copy in which no secret purchase is on a console."""
    twin = state.copy()
    for seat in state.drafts:
        put_back(twin, seat)
    return twin


def as_known_to(state: State, seat: int | None) -> State:
    """For looking at, not for playing on: the consoles show this seat's secret purchases and no other's."""
    if not state.drafts:
        return state
    twin = as_dealt(state)
    if seat in state.drafts:
        _make_purchases(twin, seat)
        if is_done(state, seat):
            twin.hands = {**twin.hands, seat: ()}
    twin.drafts, twin.events = {}, []
    return twin


def forget_rivals(state: State, seat: int | None) -> list[int]:
    """Take back the other seats' secret purchases, and return those of them who were done."""
    rivals = [rival for rival in state.drafts if rival != seat]
    done = sorted(rival for rival in rivals if is_done(state, rival))
    for rival in rivals:
        put_back(state, rival)
    state.drafts = {buyer: own for buyer, own in state.drafts.items() if buyer == seat}
    return done


def buy_by_chance(state: State, seat: int) -> None:
    """Stand-ins for the purchases of a seat that is done."""
    begin(state, seat)
    while True:
        options: list[Pass | Buy] = [PASS, *affordable(state, seat)]
        option = options[chance.draw(state.seed, f"draft/{seat}/{len(options)}") % len(options)]
        if option[0] == "pass":
            break
        buy_in_secret(state, seat, option)
    put_back(state, seat)


def _make_purchases(state: State, seat: int) -> None:
    for option in state.drafts[seat].purchases:
        shipyard.buy_from_hand(state, seat, option)
