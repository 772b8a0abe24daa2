"""What a turn link holds, to and from its code. docs/turn-links.md describes the format."""

import json
import re
from hashlib import blake2b
from typing import Any, NamedTuple

from ...table import checks, journal
from ...table.codec import Reader
from ...table.errors import GameError
from ...table.files.envelope import parse_json
from ...table.game import Game
from ...table.rules import Json
from ...table.seating import LINK, PEOPLE, Seating
from ..memory import ID_PATTERN
from . import packing
from .memory import Links
from .refusals import LinkError

MOST_MOVES = 20_000
ORDINARY_LINK = 2_000
"""Characters. Some messengers cut a longer one short."""
_MORE = 255  # an index is the sum of its bytes, and this one is never its last
_TOO_MANY = f"it may hold {MOST_MOVES:,} moves"
_Seat = tuple[str, str, int, str, int | None]  # its name, player, device, standing order and `left_at`
_READER = Reader({})


class TurnLink(NamedTuple):
    id: str  # the match's
    game: str
    options: Json  # for `new_game`, less the defaults
    seating: Seating  # with every person as LINK
    links: Links  # as whoever opens it will remember it
    to: int | None  # the seat that is asked; None once the game is over
    digest: str
    hints: bool  # the table allows them
    pace: str  # the table's own, if it has one

    @property
    def code(self) -> str:
        links = self.links
        if len(links.picks) > MOST_MOVES:
            raise LinkError("too long", _TOO_MANY)
        seats = zip(*self.seating[:2], links.devices, links.orders, links.left_at, strict=True)
        head = [self.id, self.game, self.options, [*seats], links.sender]
        head += [self.to, self.digest, self.hints, self.pace]
        text = json.dumps(head, separators=(",", ":"), ensure_ascii=False) + "\n"
        moves = b"".join([bytes([_MORE] * (pick // _MORE) + [pick % _MORE]) for pick in links.picks])
        return packing.pack(text.encode(errors="surrogatepass"), moves)


def read_code(code: str) -> TurnLink:
    """Its form is checked here. Whether its moves make a game shows when they are played."""
    head, _, moves = packing.unpack(code).partition(b"\n")
    if len(moves) - moves.count(_MORE) > MOST_MOVES:
        raise LinkError("too long", _TOO_MANY)
    picks = [sum(written) for written in re.findall(rb"\xff*+[^\xff]", moves.rstrip(b"\xff"))]
    try:
        return _read_head(parse_json(head.decode(errors="surrogatepass"), "It"), picks)
    except UnicodeDecodeError:
        raise LinkError("damaged") from None
    except GameError as error:
        raise LinkError("damaged", f"{error} ") from None


def digest_of(game: Game[Any]) -> str:
    """Of every move and all that came of it. Other rules give another, and other code alone does not."""
    told = journal.write({"choices": game.history.choices, "events": game.history.events})
    return blake2b(told.replace(journal.FENCE, "").encode(), digest_size=4).hexdigest()


def _read_head(head: object, picks: list[int]) -> TurnLink:
    """A later release may add entries at the end."""
    entries = checks.listed(checks.listed(head, "Its head")[:9], "Its head", 9)
    match_id, game, options, listed, sender, to, digest, hints, pace = entries
    if not re.fullmatch(ID_PATTERN, checks.text(match_id, "Its id")):
        raise GameError("Its id is not letters and digits.")
    size = checks.whole(checks.mapping(options, "Its options").get("players"), "The number of players", 1, 99)
    if "game" in options or options.get("seed") is None:
        raise GameError("Its options make no deal.")
    seats = _READER.read(list[_Seat], checks.listed(listed, "Its seats", size), "Its seats")
    names, players, devices, orders, left_at = map(list, zip(*seats, strict=True))
    seating = Seating.from_json({"names": names, "players": players, "take_backs": False}, size)
    links = Links(devices, orders, left_at, picks, len(picks), checks.whole(sender, "Its sender"))
    links.check(size)
    _check_people(seating, links, checks.optional(checks.whole)(to, "Whom it is for"))
    game, digest, pace = (checks.text(text, "An entry of its head") for text in (game, digest, pace))
    return TurnLink(match_id, game, options, seating, links, to, digest, checks.flag(hints, "'hints'"), pace)


def _check_people(seating: Seating, links: Links, to: int | None) -> None:
    people = seating.seats_of(*PEOPLE)
    devices = {links.devices[seat] for seat in people}
    is_sound = (
        people == seating.seats_of(LINK)
        and people == sorted(seat for device in devices for seat in links.seats_on(device))
        and len(devices) > 1
        and links.sender in devices
        and (to is None or (to in people and links.devices[to] != links.sender))
        and all((count or 0) <= len(links.picks) for count in links.left_at)
    )
    if not is_sound:
        raise GameError("Its people and their devices do not fit together.")
