"""Opening a turn link: whether it follows on from the saved game, and the match that it leads to."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from ...shelf import BOTS, new_game
from ...table.assistance import Preferences
from ...table.errors import GameError
from ...table.game import Game
from ...table.seating import HUMAN, LINK, Seating
from ...table.story import joined
from ...table.thinking import Thought
from ..match import Match
from ..memory import Memory
from .memory import Links
from .refusals import LinkError
from .sending import links_of, own_device, picks_of
from .turn_link import TurnLink, digest_of


class Arrival(NamedTuple):
    match: Match[Any]
    seen: int  # how many of its moves the people here have seen before
    is_newcomer: bool  # they have not had the game before, on any device


def receive(
    link: TurnLink, saved: Match[Any] | None, preferences: Callable[[], Preferences] = Preferences
) -> Thought[Arrival]:
    """`saved` is what this device has under the link's id. It is never changed."""
    if saved:
        _check_that_it_follows(link, saved)
        game, device = saved.game.copy(), own_device(saved)
        memory = Memory(link.id, unasked=saved.memory.unasked.copy(), orders={**saved.memory.orders})
        memory.hints = saved.memory.hints
    else:
        game, device, memory = _dealt(link), _device_addressed(link), Memory(link.id, hints=link.hints)
    left_at = link.links.left_at[device]
    seen = max(game.move_count, left_at or 0)
    game.seating, memory.links = _merged(link, saved, device)
    yield from _play_on(Match(game, memory, live=False), link)
    if digest_of(game) != link.digest or link.to != (game.decision and game.decision.seat):
        raise LinkError("other rules")
    return Arrival(Match(game, memory, preferences), seen, is_newcomer=left_at is None and not saved)


def _check_that_it_follows(link: TurnLink, saved: Match[Any]) -> None:
    if not _is_same_table(link, saved):
        raise LinkError("other game")
    theirs, ours, device = link.links.picks, picks_of(saved), own_device(saved)
    if theirs[: len(ours)] != ours[: len(theirs)]:
        raise LinkError("forked")
    names = saved.seating.shown_names
    is_for_us = link.to is None or link.links.devices[link.to] == device
    addressed = saved.seating.seats_of(LINK) if link.to is None else [link.to]
    if link.links.sender == device and len(theirs) >= len(ours):
        raise LinkError("own", joined([names[seat] for seat in addressed]))
    if len(theirs) < len(ours) and saved.game.over:
        raise LinkError("finished")
    if len(theirs) == links_of(saved).received and link.links.sender == links_of(saved).sender:
        raise LinkError("opened before")
    if len(theirs) <= len(ours):
        raise LinkError("old")
    if not is_for_us:
        raise LinkError("for someone else", names[addressed[0]])


def _is_same_table(link: TurnLink, saved: Match[Any]) -> bool:
    game, links = saved.game, saved.memory.links
    if links is None or (game.name, links.devices) != (link.game, link.links.devices):
        return False
    players = tuple(LINK if player == HUMAN else player for player in saved.seating.players)
    try:
        return players == link.seating.players and game.rules.check_options(link.options) == game.options
    except GameError as error:
        raise LinkError("other rules", str(error)) from None


def _dealt(link: TurnLink) -> Game[Any]:
    """The link is whole, so a game, an option or a bot that is unknown here is another release's."""
    if not {*link.seating.players} <= {LINK, *BOTS}:
        raise LinkError("other rules", "It seats a bot that this release lacks.")
    try:
        return new_game(link.game, **link.options)
    except GameError as error:
        raise LinkError("other rules", str(error)) from None


def _device_addressed(link: TurnLink) -> int:
    """A result is for everyone, so any other device will do."""
    links = link.links
    seats = link.seating.seats_of(LINK) if link.to is None else [link.to]
    return next(links.devices[seat] for seat in seats if links.devices[seat] != links.sender)


def _merged(link: TurnLink, saved: Match[Any] | None, device: int) -> tuple[Seating, Links]:
    """Each device has the last word on its own people's names and standing orders."""
    names, players, orders = [*link.seating.names], [*link.seating.players], [*link.links.orders]
    for seat in link.links.seats_on(device):
        players[seat] = HUMAN
        if saved:
            names[seat], orders[seat] = saved.seating.names[seat], links_of(saved).orders[seat]
    links = replace(link.links, orders=orders, picks=picks_of(saved) if saved else [])
    return Seating(tuple(names), tuple(players)), links


def _play_on(match: Match[Any], link: TurnLink) -> Thought[None]:
    """A move is marked as a standing order's if its seat's device has not had the game since."""
    game, links = match.game, link.links
    for number in range(game.move_count, len(links.picks)):
        decision = game.decision
        if decision is None or links.picks[number] >= len(decision.options):
            raise LinkError("other rules")
        was_absent = number >= (links.left_at[links.devices[decision.seat]] or 0)
        is_person = not match.seating.is_bot(decision.seat)
        match.follow(decision.options[links.picks[number]], unasked=is_person and was_absent)
        yield
