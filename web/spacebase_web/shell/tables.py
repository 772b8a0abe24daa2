"""Making a game for the page: who sits where, and links that share a deal."""

import json
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any
from urllib.parse import parse_qsl, urlencode

from spacebase_core import Game, GameError, Seating, new_game
from spacebase_core.table import checks
from spacebase_core.table.envelope import parse_json
from spacebase_core.table.seating import HUMAN, tidy_name

from .games import Field, page_of
from .settings_values import PACES

BOT_NAMES = ("Sirius", "Vega", "Orion", "Lyra", "Draco", "Mira", "Rigel", "Altair")
BOT_BLURBS = {
    "cadet": "Makes a beginner’s mistakes.",
    "captain": "Plays a sound game.",
    "admiral": "Looks ahead. The hardest to beat.",
    "random": "Makes any legal move.",
}
PLAYER_KINDS = {HUMAN: "Person"} | {name: f"{name.title()} bot" for name in BOT_BLURBS}
LONGEST_LINK = 7_000
"""Servers commonly refuse addresses over 8 KB."""
LONGEST_QUERY_READ = 100_000
TRACKING_PREFIXES = ("utm_", "fbclid", "gclid", "ref")
_FLAGS = {"1": True, "true": True, "yes": True, "on": True, "": True} | dict.fromkeys(
    ("0", "false", "no", "off"), False
)


def default_names(players: Sequence[str], own_name: str) -> list[str]:
    alone = players.count(HUMAN) == 1
    return [
        BOT_NAMES[seat % len(BOT_NAMES)] if player != HUMAN else own_name if alone else f"Player {seat + 1}"
        for seat, player in enumerate(players)
    ]


def deal(name: str, seating: Seating, seed: int, options: Mapping[str, Any]) -> Game[Any]:
    game = new_game(name, players=len(seating.players), seed=seed, **options)
    game.seating = seating
    return checked_for_page(game)


def checked_for_page(game: Game[Any]) -> Game[Any]:
    """A game saved from Python has no seating: people get every seat, so that nothing moves by itself."""
    page_of(game.name)
    game.seating = game.seating or Seating.unnamed(game.players)
    for player in game.seating.players:
        checks.one_of(player, "Each seat", PLAYER_KINDS)
    return game


def seating_of(game: Game[Any]) -> Seating:
    assert game.seating is not None
    return game.seating


def rules_options(game: Game[Any]) -> dict[str, Any]:
    """The options besides the table's size and the seed."""
    return {name: value for name, value in game.options.items() if name not in ("players", "seed")}


def read_link(query: str, own_name: str, fresh_seed: int) -> tuple[Game[Any], str]:
    """The game that a link's query starts, and the pace it asks for, if any."""
    if len(query) > LONGEST_QUERY_READ:
        raise GameError(f"It is too long: over {LONGEST_QUERY_READ:,} characters.")
    given = dict(parse_qsl(query, keep_blank_values=True))
    name = given.pop("game", "")
    fields = {field.name: field for field in page_of(name).FIELDS}
    players = _players(given.pop("seats", None), given.pop("players", None))
    names = default_names(players, own_name)
    for seat, typed in enumerate(given.pop("names", "").split(",")[: len(names)]):
        names[seat] = tidy_name(typed) or names[seat]
    seating = Seating(tuple(names), tuple(players), _flag("take_backs", given.pop("take_backs", "false")))
    seed = read_number("seed", given.pop("seed")) if "seed" in given else fresh_seed
    pace = checks.one_of(given.pop("pace"), "pace", PACES) if "pace" in given else ""
    options = {
        key: _option(fields.get(key), key, text)
        for key, text in given.items()
        if not key.startswith(TRACKING_PREFIXES)
    }
    return deal(name, seating, seed, options), pace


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
    """The fewest that give the same game. One option may change another's default, so the rules are asked."""
    chosen = everything = game.options
    for name in reversed(rules_options(game)):
        fewer = {key: value for key, value in chosen.items() if key != name}
        with suppress(GameError):
            chosen = fewer if game.rules.check_options(fewer) == everything else chosen
    return {name: chosen[name] for name in rules_options(game) if name in chosen}


def _players(seats: str | None, count: str | None) -> list[str]:
    size = (
        None if count is None else checks.whole(read_number("players", count), "players", 2, len(BOT_NAMES))
    )
    if seats is None:
        return [HUMAN, *["captain"] * ((size or 2) - 1)]
    players = [player.strip().lower() for player in seats.split(",")]
    if size not in (None, len(players)):
        raise GameError(f"players is {size}, but seats names {len(players)}.")
    return players


def _flag(name: str, text: str) -> bool:
    if text.lower() not in _FLAGS:
        raise GameError(f"{name} must be true or false, not {checks.shown(text)}.")
    return _FLAGS[text.lower()]


def _option(field: Field | None, name: str, text: str) -> object:
    if field is not None and isinstance(field.default, bool):
        return _flag(name, text)
    if field is not None and not isinstance(field.default, str):
        return read_number(name, text)
    is_json = text.startswith("{") or (field is None and re.fullmatch("true|false|-?[1-9][0-9]*|0", text))
    return parse_json(text, checks.shown(name)) if is_json else text
