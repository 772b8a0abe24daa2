"""A person who leaves all that they can of InterSpace to standing orders, and buys no warship."""

from typing import Any

from spacebase_core import Game, Seating, bot, new_game
from spacebase_core.interspace import assistance
from spacebase_core.interspace.advice import agenda, mandates, orders, planet_plans, scouting
from spacebase_core.interspace.bots.captain import Captain
from spacebase_core.interspace.bots.doctrine import Doctrine
from spacebase_core.interspace.model.state import State
from spacebase_core.interspace.vocabulary.options import DONE
from spacebase_core.interspace.vocabulary.values import UnitId
from spacebase_core.match import Controls, Device, Match, SeatView
from spacebase_core.match.memory import Changes

TURNS = 8


def press_once(screen: Controls[State]) -> None:
    """They do a stopped governor's usual plan, and send a stopped scout on. Other questions are captain's."""
    seen = screen.view
    assert seen.decision is not None
    state, seat, kind = seen.game.state, seen.viewer, seen.decision.kind
    if kind not in ("economy", "move"):
        screen.choose([bot("captain", seed=seat).choose(seen.game)])
    elif given := usual_orders(seen):
        screen.give_orders(given)
    elif kind == "move":
        screen.choose([DONE])
    else:
        held = assistance.mandates_of(state, seat, seen.orders)
        stopped = [planet.name for planet in state.planets_of(seat) if held[planet.name].stopped_by(state)]
        if plan := next(filter(None, (planet_plans.usual_plan(state, name) for name in stopped)), None):
            screen.choose(plan)
        else:
            screen.give_orders({assistance.ECONOMY: assistance.leaving_it_to_governors(state)})


def industry(rules: str, seed: int, *, governed: bool) -> int:
    """The first seat's after TURNS turns, governed or under a peaceful captain. Its rival is passive."""
    game: Game[Any] = new_game("interspace", 2, seed, rules=rules)
    game.seating = Seating.unnamed(2)
    match, captain = Match(game), Captain(doctrine=Doctrine(fights=False))
    device = Device(match)
    while game.decision and game.turn <= TURNS:
        device.uncover()
        if game.decision.seat == 1:
            match.choose(game.decision.options[:1])
        elif governed:
            press_once(device)
        else:
            match.choose([captain.choose(game)])
        match.run()
    return sum(planet.industry for planet in game.state.planets_of(0))


def usual_orders(seen: SeatView[State]) -> Changes:
    """The next that the page would offer: Auto in the economy, and the first button of the Movement Step."""
    state, seat = seen.game.state, seen.viewer
    held = assistance.mandates_of(state, seat, seen.orders)
    if state.phase == "economy":
        return {
            it.name: mandates.given(state, it.name) for it in state.planets_of(seat) if it.name not in held
        }
    standing = assistance.of_units(state, seat, seen.orders)
    busy = [UnitId(int(name)) for name, it in held.items() if name.isdigit() and not it.stopped_by(state)]
    errands = agenda.errands(state, [*standing, *busy])
    if any(errand.what == "rescue" for errand in errands):
        return {}
    idle = [number for errand in errands for number in errand.ids]
    if scouts := [str(number) for number in idle if scouting.can_go_on(state, number)]:
        return {name: mandates.given(state, name) for name in scouts}
    for ids, order in orders.usual_orders(state, idle, standing):
        return dict.fromkeys(map(str, ids), order)
    return {}
