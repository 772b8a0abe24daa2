"""Opening a save: replay its choices, or failing that go on from its snapshot."""

import json
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from typing import Any, cast

from .. import checks
from ..decision import Event, Option
from ..errors import GameError
from ..game import Game, open_decision
from ..history import Chapter, Entry, History
from ..rules import Json, Rules, S
from ..seating import Seating

Choice = tuple[int, str, Option]


def open_save(rules: Rules[S], save: Json) -> Game[S]:
    try:
        options = rules.check_options(checks.mapping(save["options"], "'options'"))
        choices = [_checked_choice(choice) for choice in checks.listed(save["choices"], "'choices'")]
        checks.listed(save["events"], "'events'")
        game = _replayed(rules, options, save, choices) or _from_snapshot(
            rules, options, save["state"], choices, save["events"]
        )
        if save["seating"] is not None:
            game.seating = Seating.from_json(save["seating"], game.players)
    except GameError as error:
        raise GameError(f"The save is damaged. {error}") from None
    return game


def unpickle(rules_module: str, save: str) -> Game[Any]:
    return open_save(cast("Rules[Any]", import_module(rules_module)), json.loads(save))


def _checked_choice(choice: object) -> Choice:
    seat, kind, option = checks.fields(choice, "a choice", (checks.whole, checks.text, checks.listed))
    if not all(isinstance(part, str | int) for part in option):
        raise GameError("An option in a choice may hold only text and whole numbers.")
    return seat, kind, tuple(option)


def _replayed(rules: Rules[S], options: Json, save: Json, choices: list[Choice]) -> Game[S] | None:
    """The game that the choices lead to, if it is the one in the snapshot."""
    for replay in (_replay, _replay_as_formerly):
        with suppress(Exception):  # even a new bug in a rule that the game is past must not lock it away
            game = _at_base(rules, options, save, choices)
            replay(game, choices[game.move_count :])
            if _as_json(rules.snapshot(game.state)) == save["state"] or rules.is_same_position(
                game.state, rules.restore(options, save["state"])
            ):
                return game
    return None


def _at_base(rules: Rules[S], options: Json, save: Json, choices: list[Choice]) -> Game[S]:
    if save["base"] is None:
        return Game.start(rules, options)
    base = checks.record(save["base"], "'base'", required=("choices", "state"))
    skipped = checks.whole(base["choices"], "The base's place", 0, len(choices))
    return _from_snapshot(rules, options, base["state"], choices[:skipped], save["events"][: skipped + 1])


def _replay(game: Game[S], choices: list[Choice]) -> None:
    for _, _, option in choices:
        game.apply(option)


def _replay_as_formerly(game: Game[S], choices: list[Choice]) -> None:
    """For a save from a release that asked other questions than today's rules do."""
    for seat, kind, option in choices:
        _answer_added_questions(game)
        decision = open_decision(game)
        if (decision.seat, decision.kind) == (seat, kind):
            game.apply(option)
        elif kind not in game.rules.SOMETIMES_DROPPED:
            raise GameError(f"The rules no longer ask '{kind}' here.")
    _answer_added_questions(game)


def _answer_added_questions(game: Game[S]) -> None:
    while not game.over and (answer := game.rules.former_answer(game.state)):
        game.apply(answer)


def _as_json(snapshot: Json) -> object:
    return json.loads(json.dumps(snapshot))


def _from_snapshot(
    rules: Rules[S], options: Json, snapshot: object, choices: list[Choice], events: Sequence[Any]
) -> Game[S]:
    state = rules.restore(options, snapshot)
    batches: list[Sequence[Event]] = [
        tuple(rules.check_event(state, event) for event in checks.listed(batch, "A move's events"))
        for batch in checks.listed(events, "'events'", len(choices) + 1)
    ]
    past: list[Entry] = [
        (checks.whole(seat, "A choice's seat", 0, options["players"] - 1), kind, option, batch)
        for (seat, kind, option), batch in zip(choices, batches[1:], strict=True)
    ]
    chapters: tuple[Chapter[S], ...] = (Chapter(None, past),) if past else ()
    return Game(rules, options, state, History(state.copy(), batches[0], chapters, from_snapshot=True))
