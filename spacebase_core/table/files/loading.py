"""Opening a save: replay its choices, or failing that go on from its snapshot."""

import copyreg
import json
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import Any, TypeVar, cast

from .. import checks
from ..decision import Event
from ..errors import GameError
from ..game import Game, open_decision
from ..history import Checkpoint, Choice, History
from ..journal import Journal
from ..rules import Json, Rules, S
from ..seating import Seating
from .envelope import parse_json
from .save_format import SAVE

T = TypeVar("T")


def open_save(rules: Rules[S], save: Json) -> Game[S]:
    try:
        options = rules.check_options(checks.mapping(save["options"], "'options'"))
        choices = [_checked_choice(choice) for choice in checks.listed(save["choices"], "'choices'")]
        checks.listed(save["events"], "'events'")
        restored = cache(lambda: rules.restore(options, save["state"]))  # it may rehearse a whole turn
        game = _replayed(rules, options, save, choices, restored) or _from_snapshot(
            rules, options, restored(), choices, save["events"]
        )
        return _seated(game, save)
    except GameError as error:
        raise GameError(f"The save is damaged. {error}") from None


def resume_save(rules: Rules[S], save: Json, pages: Sequence[str], checkpoint: Json) -> Game[S]:
    """Open the outline of a save that these very rules wrote, replaying only the moves after a checkpoint."""
    options, base = rules.check_options(save["options"]), save["base"]
    first = rules.restore(options, base["state"]) if base else rules.start(options)[0]
    state = rules.restore(options, checkpoint["state"], rehearse=False)  # the replay below tries it
    choices = partly_read(save["choices"], pages, _checked_choice)
    events = partly_read(save["events"], pages, lambda batch: _checked_events(rules, first, batch))
    move = checks.whole(checkpoint["move"], "The checkpoint's place", 0, len(choices))
    checkpoints = (Checkpoint(base["choices"] if base else 0, first), Checkpoint(move, state.copy()))
    history = History(choices, events, checkpoints, from_snapshot=bool(base))
    game = Game(rules, options, state, history.cut(move))
    _replay(game, choices.since(move))
    if _as_json(rules.snapshot(game.state)) != save["state"]:
        raise GameError("The latest moves do not lead to the snapshot.")
    return _seated(game, save)


def partly_read(outlined: object, pages: Sequence[str], check: Callable[[Any], T]) -> Journal[T]:
    def read(text: str) -> list[T]:
        return [check(entry) for entry in checks.listed(parse_json(text, "The save"), "A part of the save")]

    return Journal.partly_read(checks.listed(outlined, "A part of the save"), pages, read)


def unpickle(rules_module: str, save: str) -> Game[Any]:
    return open_save(cast("Rules[Any]", import_module(rules_module)), SAVE.opened(json.loads(save)))


# A game is pickled as its save: the rules are a module, and cards are compared by identity.
copyreg.pickle(Game, lambda game: (unpickle, (cast("ModuleType", game.rules).__name__, game.dumps())))


def _seated(game: Game[S], save: Json) -> Game[S]:
    if save["seating"] is not None:
        game.seating = Seating.from_json(save["seating"], game.players)
    return game


def _checked_choice(choice: object) -> Choice:
    seat, kind, option = checks.fields(choice, "a choice", (checks.whole, checks.text, checks.listed))
    if not all(isinstance(part, str | int) for part in option):
        raise GameError("An option in a choice may hold only text and whole numbers.")
    return seat, kind, tuple(option)


def _checked_events(rules: Rules[S], state: S, batch: object) -> Sequence[Event]:
    return tuple(rules.check_event(state, event) for event in checks.listed(batch, "A move's events"))


def _replayed(
    rules: Rules[S], options: Json, save: Json, choices: list[Choice], restored: Callable[[], S]
) -> Game[S] | None:
    """The game that the choices lead to, if it is the one in the snapshot."""
    base = cache(lambda: _at_base(rules, options, save, choices))
    for replay in (_replay, _replay_as_formerly):
        with suppress(Exception):  # even a new bug in a rule that the game is past must not lock it away
            game = base().copy()
            replay(game, choices[game.move_count :])
            is_as_saved = _as_json(rules.snapshot(game.state)) == save["state"]
            if is_as_saved or rules.is_same_position(game.state, restored()):
                return game
    return None


def _at_base(rules: Rules[S], options: Json, save: Json, choices: list[Choice]) -> Game[S]:
    if save["base"] is None:
        return Game.start(rules, options)
    base = checks.record(save["base"], "'base'", required=("choices", "state"))
    skipped = checks.whole(base["choices"], "The base's place", 0, len(choices))
    state = rules.restore(options, base["state"])
    return _from_snapshot(rules, options, state, choices[:skipped], save["events"][: skipped + 1])


def _replay(game: Game[S], choices: Iterable[Choice]) -> None:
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
    rules: Rules[S], options: Json, state: S, choices: list[Choice], events: Sequence[Any]
) -> Game[S]:
    batches = checks.listed(events, "'events'", len(choices) + 1)
    told = Journal(_checked_events(rules, state, batch) for batch in batches)
    for seat, _, _ in choices:
        checks.whole(seat, "A choice's seat", 0, options["players"] - 1)
    history = History(Journal(choices), told, (Checkpoint(len(choices), state.copy()),), from_snapshot=True)
    return Game(rules, options, state, history)
