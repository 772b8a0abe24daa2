"""Making a game for the page: who sits where, and links that share a deal."""

import json
import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from itertools import zip_longest
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, urlencode

from spacebase_core import Game, GameError, Seating, new_game
from spacebase_core.match import Match
from spacebase_core.match.marks import Mark
from spacebase_core.match.memory import Memory
from spacebase_core.shelf import fewest_options
from spacebase_core.table import checks
from spacebase_core.table.files.envelope import parse_json
from spacebase_core.table.seating import GUEST, HUMAN, LINK, PEOPLE, free_name, tidy_name

from ..games import SHELF, Field, fields_of
from ..settings_values import DEFAULTS, PACES

BOT_NAMES = ("Sirius", "Vega", "Orion", "Lyra", "Draco", "Mira", "Rigel", "Altair")
BOT_BLURBS = {
    "cadet": "Makes a beginner’s mistakes.",
    "captain": "Plays a sound game.",
    "admiral": "Looks ahead. The hardest to beat.",
    "random": "Makes any legal move.",
}
PLAYER_KINDS = {HUMAN: "Person", GUEST: "Another device", LINK: "By turn link"} | {
    name: f"{name.title()} bot" for name in BOT_BLURBS
}
LONGEST_LINK = 7_000
"""Servers commonly refuse addresses over 8 KB."""
LONGEST_QUERY_READ = 100_000
NEAR_MISS = 0.75
"""How alike a parameter must be to a real one to count as a slip, and not as what an app has added."""
_TABLE_PARAMETERS = ("game", "seats", "players", "names", "seed", "pace", "take_backs", "hints")
_LABELS = {"players": "The number of players", "seed": "Seed", "pace": "Pace", "take_backs": "Take-backs"}
_FLAGS = {"1": True, "true": True, "yes": True, "on": True, "": True} | dict.fromkeys(
    ("0", "false", "no", "off"), False
)


class Link(NamedTuple):
    game: Game[Any]
    pace: str  # empty if the link asks for none
    note: str  # about parameters that look like slips
    hints: bool = False  # at a table between devices


def seat_names(players: Sequence[str], own_name: str, typed: Sequence[str] = ()) -> tuple[str, ...]:
    """A different name for each seat. Typed names have first pick, then people's, then bots'."""
    wanted = [tidy_name(name) for _, name in zip_longest(players, typed[: len(players)], fillvalue="")]
    own_name = tidy_name(own_name) if players.count(HUMAN) == 1 else ""
    if own_name == DEFAULTS["name"] and {GUEST, LINK} & {*players}:  # others would read "You" as themselves
        own_name = ""
    names: dict[int, str] = {}
    for seat in sorted(range(len(players)), key=lambda seat: (not wanted[seat], players[seat] not in PEOPLE)):
        if wanted[seat] or players[seat] in PEOPLE:
            choices = [wanted[seat] or (players[seat] == HUMAN and own_name) or f"Player {seat + 1}"]
        else:  # a spare name is taken from the far end, so that the other bots keep theirs
            choices = [BOT_NAMES[seat % len(BOT_NAMES)], *reversed(BOT_NAMES)]
        names[seat] = free_name(choices, names.values())
    return tuple(names[seat] for seat in range(len(players)))


def deal(name: str, seating: Seating, seed: int, options: Mapping[str, Any]) -> Game[Any]:
    try:
        game = new_game(name, players=len(seating.players), seed=seed, **options)
    except GameError as error:
        # The rules begin a complaint with the option's name, and a player knows only its label.
        labels = _LABELS | {field.name: field.label for field in fields_of(name)}
        option, space, complaint = str(error).partition(" ")
        raise GameError(labels.get(option, option) + space + complaint) from None
    for player in seating.players:
        checks.one_of(player, "Each seat", PLAYER_KINDS)
    seating.check_devices()
    game.seating = seating
    return game


def quick_match(name: str, rival: str, own_name: str, fresh_seed: int) -> Match[Any]:
    """One person against the usual number of that bot."""
    players = (HUMAN, *[rival] * SHELF[name].quick_rivals)
    game = deal(name, Seating(seat_names(players, own_name), players), fresh_seed, {})
    return Match(game, Memory(mark="fresh"))


def mark_of(game: Game[Any], *, is_seeded: bool) -> Mark:
    """For a game that has just been dealt."""
    return "branch" if game.options.get("position") else "seed" if is_seeded else "fresh"


def seating_of(game: Game[Any]) -> Seating:
    assert game.seating is not None
    return game.seating


def rules_options(game: Game[Any]) -> dict[str, Any]:
    """The options besides the table's size and the seed."""
    return {name: value for name, value in game.options.items() if name not in ("players", "seed")}


def read_link(query: str, own_name: str, fresh_seed: Callable[[Seating], int]) -> Link:
    """Unknown parameters are passed over, since apps add their own to the links that they pass on."""
    if len(query) > LONGEST_QUERY_READ:
        raise GameError(f"It is too long: over {LONGEST_QUERY_READ:,} characters.")
    given = dict(parse_qsl(query, keep_blank_values=True))
    name = given.pop("game", "")
    fields = {field.name: field for field in fields_of(name)}
    players = _players(given.pop("seats", None), given.pop("players", None))
    names = seat_names(players, own_name, given.pop("names", "").split(","))
    seating = Seating(names, tuple(players), _flag(_LABELS["take_backs"], given.pop("take_backs", "false")))
    seed = read_number(_LABELS["seed"], given.pop("seed")) if "seed" in given else fresh_seed(seating)
    hints = _flag("Hints", given.pop("hints", "false"))
    pace = checks.one_of(given.pop("pace"), _LABELS["pace"], PACES) if "pace" in given else ""
    known = _parameters(name)
    options = {key: _option(fields.get(key), key, text) for key, text in given.items() if key in known}
    unknown = [key for key in given if key not in known]
    note = _note_on_slips(unknown, known) if unknown else ""
    return Link(deal(name, seating, seed, options), pace, note, hints)


def is_same_link(query: str, other: str) -> bool:
    """Whether they differ only in order, or in what is passed over."""
    one, two = (dict(parse_qsl(text, keep_blank_values=True)) for text in (query, other))
    name = one.get("game", "")
    return name in SHELF and all(one.get(key) == two.get(key) for key in _parameters(name))


def write_link(site: str, game: Game[Any]) -> str:
    """Names stay out of it: whoever opens it plays as themselves."""
    seating = seating_of(game)
    query = {"game": game.name, "seats": ",".join(seating.players), "seed": str(game.options["seed"])}
    for name, value in (_chosen_options(game) | ({"take_backs": True} if seating.take_backs else {})).items():
        query[name] = value if isinstance(value, str) else json.dumps(value, separators=(",", ":"))
    link = f"{site}?{urlencode(query, safe=',')}"
    if len(link) > LONGEST_LINK:
        raise GameError(
            "This game's own cards or position are too long for a link. Export it as a file instead."
        )
    return link


def read_number(name: str, text: str) -> int:
    digits = text.strip().removeprefix("-")
    if not (digits.isascii() and digits.isdigit() and len(digits) <= 38):
        raise GameError(f"{name} must be a whole number, not {checks.shown(text)}.")
    return int(text)


def _chosen_options(game: Game[Any]) -> dict[str, Any]:
    chosen = fewest_options(game)
    return {name: chosen[name] for name in rules_options(game) if name in chosen}


@cache
def _parameters(game: str) -> tuple[str, ...]:
    return (*_TABLE_PARAMETERS, *rules_options(new_game(game, seed=0)))


def _note_on_slips(unknown: Sequence[str], known: Sequence[str]) -> str:
    from difflib import get_close_matches  # few links need it, and start-up is dear

    notes = [
        f"The link's {checks.shown(key)} was passed over. Did it mean '{meant}'?"
        for key in unknown
        for meant in get_close_matches(key.lower(), known, 1, NEAR_MISS)
    ]
    return " ".join(notes[:3])


def _players(seats: str | None, number: str | None) -> list[str]:
    label = _LABELS["players"]
    size = None if number is None else checks.whole(read_number(label, number), label, 2, len(BOT_NAMES))
    if seats is None:
        return [HUMAN, *["captain"] * ((size or 2) - 1)]
    players = [player.strip().lower() for player in seats.split(",")]
    if size not in (None, len(players)):
        raise GameError(f"{label} is {size}, but seats names {len(players)}.")
    return players


def _flag(name: str, text: str) -> bool:
    if text.lower() not in _FLAGS:
        raise GameError(f"{name} must be true or false, not {checks.shown(text)}.")
    return _FLAGS[text.lower()]


def _option(field: Field | None, name: str, text: str) -> object:
    if field is not None and isinstance(field.default, bool):
        return _flag(field.label, text)
    if field is not None and not isinstance(field.default, str):
        return read_number(field.label, text)
    is_json = text.startswith("{") or (field is None and re.fullmatch("true|false|-?[1-9][0-9]*|0", text))
    return parse_json(text, checks.shown(name)) if is_json else text
