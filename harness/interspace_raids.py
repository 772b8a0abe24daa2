"""Carries out the attack that a warning speaks of, on the true game and with none of the coach's code."""

from collections.abc import Iterator

from spacebase_core import Bot, Game
from spacebase_core.interspace.advice import queries
from spacebase_core.interspace.coach.threats import Danger, dangers
from spacebase_core.interspace.model.state import State
from spacebase_core.interspace.model.units import STATIONS, WARSHIPS
from spacebase_core.interspace.vocabulary.options import DONE, STAY, Decision, Option
from spacebase_core.interspace.vocabulary.values import Hex


def warnings_in(game: Game[State]) -> Iterator[tuple[Game[State], list[Danger]]]:
    """The game, which moves on, at the start of each economy and the end of each movement."""
    replay, planning = game.at(0), None
    for move in game.moves():
        is_new_economy = move.kind == "economy" and planning != (replay.turn, move.seat)
        planning = (replay.turn, move.seat) if is_new_economy else planning
        if is_new_economy or (move.kind, move.option) == ("move", DONE):
            yield replay, dangers(replay)
        replay.apply(move.option)


def falls(
    game: Game[State], danger: Danger, seed: int, *, guarded: bool = False, raider: Bot | None = None
) -> bool:
    """With fresh dice. Nobody else acts, but that the owner may guard. A bot may stand in for the script."""
    trial, owner = game.copy(), game.state.planets[danger.planet].owner
    trial.state.seed, last_turn = seed, game.turn + (not danger.is_this_turn)
    if guarded:
        _guard(trial, danger)
    while (decision := trial.decision) and trial.turn <= last_turn:
        planet = trial.state.planets.get(danger.planet)
        if planet is None or planet.owner != owner:
            break
        if raider and decision.seat == danger.rival:
            trial.apply(raider.choose(trial))
            continue
        is_raider = decision.seat == danger.rival == trial.state.active
        option = _raid(trial.state, decision, danger, is_due=trial.turn == last_turn) if is_raider else None
        trial.apply(option or queries.plain_choice(trial.state, decision))
    return danger.planet not in [
        planet.name for planet in trial.state.planets.values() if planet.owner == owner
    ]


def _guard(game: Game[State], danger: Danger) -> None:
    place = game.state.board.named[danger.planet]
    for kind in () if danger.sent else danger.guards:
        game.apply(("buy", danger.planet, kind))
    for number in danger.sent:
        game.apply(("pick", number))
        game.apply(("go", place))


def _raid(state: State, decision: Decision, danger: Danger, *, is_due: bool) -> Option | None:
    place = state.board.named[danger.planet]
    if decision.kind == "contact":
        blows = [("attack", place), ("bombard", danger.planet), ("invade", danger.planet)]
        return next((option for blow in blows for option in decision.options if option[:2] == blow), None)
    if decision.kind == "send":
        return _onward(state, place, is_due=is_due)
    if decision.kind != "move":
        return None
    ready = [state.units[option[1]] for option in decision.options if option[0] == "pick"]
    away = state.board.distances(place)
    ready = sorted(
        (unit for unit in ready if not unit.moved and away.get(unit.hex)), key=lambda unit: away[unit.hex]
    )
    lacks_support = state.settings.standard and place not in queries.support_range(state, danger.rival)
    movers = [unit for unit in ready if unit.kind in STATIONS and lacks_support]
    movers += [unit for unit in ready if unit.kind in WARSHIPS and (is_due or unit.kind != "patrol_boat")]
    return ("pick", movers[0].id) if movers else DONE


def _onward(state: State, place: Hex, *, is_due: bool) -> Option:
    unit, away = state.units[state.picked[0]], state.board.distances(place)
    routes = {goal: route for goal, route in queries.reach(state, state.picked).items() if not route.risk}
    if is_due and unit.kind in WARSHIPS:
        return ("go", place) if place in routes else STAY
    stops = [
        goal
        for goal in routes
        if goal in state.board.tiles and 0 < away[goal] < away[unit.hex]
        if not state.others_at(goal, unit.seat) and not state.board.terrain(goal).slows
    ]
    return ("go", min(stops, key=away.__getitem__)) if stops else STAY
