"""A person who plays as captain would, but for what they leave to standing orders."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from harness.interspace_orders import usual_orders
from spacebase_core import Game, bot
from spacebase_core.interspace import assistance
from spacebase_core.interspace.advice import agenda, mandates, planet_plans
from spacebase_core.interspace.model.state import State
from spacebase_core.interspace.model.units import STATIONS, WARSHIPS
from spacebase_core.interspace.vocabulary.options import DONE, Option
from spacebase_core.match import SeatView
from spacebase_core.match.memory import Changes
from spacebase_core.table.game import open_decision

Style = Literal["by hand", "with orders"]
"""With orders, every planet has a governor and every civilian ship a standing order, and the person buys and
flies the warships and stations. Where a governor asks and they want none, they press the usual action."""
ARMED = WARSHIPS | STATIONS


class Wish(NamedTuple):
    """One thing to do, however many presses it takes."""

    options: Sequence[Option] = ()
    orders: Changes | None = None


def next_wish(seen: SeatView[State], style: Style) -> Wish:
    assert seen.decision is not None
    state, kind = seen.game.state, seen.decision.kind
    if kind == "deploy":
        return Wish(agenda.suggested_start(state, seen.viewer))
    if kind in assistance.BATTLE_KINDS:
        return Wish(orders={assistance.BATTLE: assistance.fighting_it_out(state)})
    if kind == "economy":
        return _in_the_economy(seen, style)
    if kind == "move":
        return _in_the_move(seen, style)
    return Wish([bot("captain").choose(seen.game)])


def _in_the_economy(seen: SeatView[State], style: Style) -> Wish:
    state, seat = seen.game.state, seen.viewer
    held = assistance.mandates_of(state, seat, seen.orders)
    planets = [planet.name for planet in planet_plans.planets_in_order(state, seat)]
    for name in planets if style == "with orders" else ():
        if name not in held:
            return Wish(orders=assistance.appointing(state, seat, seen.orders, [name]))
    governed, step = mandates.governed(state, seat, held), [*_captains_step(seen.game)]
    mines = [option[1] for option in step if option[0] == "mine"]
    for subject in mines + planets:
        own = [option for option in step if option[1:2] == (subject,)]
        if subject in held:
            own = [option for option in own if option[0] in ("buy", "build") and option[2] in ARMED]
        if options := _legal_part(seen.game, own):
            return Wish(options)
        if subject in held and subject not in governed and (usual := planet_plans.usual_plan(state, subject)):
            return Wish(usual)
    if mandates.next_plan(state, seat, held):
        return Wish(orders={assistance.ECONOMY: assistance.leaving_it_to_governors(state)})
    return Wish([DONE])


def _in_the_move(seen: SeatView[State], style: Style) -> Wish:
    state = seen.game.state
    if style != "by hand" and (given := usual_orders(seen)):
        return Wish(orders=given)
    acts: dict[object, list[Option]] = {}  # ships that captain sends the same way one by one go together
    picks: list[Option] = []
    for option in _captains_step(seen.game):
        if option[0] == "pick_all":
            picks = [("pick", unit.id) for unit in state.stack_of(seen.viewer, option[1])]
        elif option[0] == "pick":
            picks.append(option)
        else:
            group = state.group(pick[1] for pick in picks if pick[0] == "pick")
            if option[0] in ("go", "transfer") and (style == "by hand" or (group and group[0].kind in ARMED)):
                acts.setdefault((group[0].hex if group else None, option), [option])[:0] = picks
            picks = []
    for act in acts.values():
        for attempt in (act, act[-2:]):
            if _legal_part(seen.game, attempt) == attempt:
                return Wish(attempt)
    return Wish([DONE])


def _captains_step(game: Game[State]) -> Iterator[Option]:
    """All that captain would do before the step ends, on the seat's own redeal of the game."""
    trial, captain, seat = game.copy(), bot("captain"), open_decision(game).seat
    while trial.decision and (trial.decision.seat, trial.state.phase) == (seat, game.state.phase):
        option = captain.choose(trial)
        if option == DONE:
            return
        yield option
        trial.apply(option)


def _legal_part(game: Game[State], options: Sequence[Option]) -> list[Option]:
    """As far as they can be played now. What follows a sale waits for its dice."""
    trial, found = game.copy(), []
    for option in options:
        if not (trial.decision and trial.decision.allows(option)):
            break
        found.append(option)
        trial.apply(option)
        if option[0] in ("convert", "mine"):
            break
    return found
