"""This device's side of a game by turn links: whom it waits for, and the link to send them."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from ...shelf import fewest_options
from ...table.errors import GameError
from ...table.game import open_decision
from ...table.journal import Journal
from ...table.seating import HUMAN, LINK, Seating, tidy_name
from ..match import Match
from .memory import Links
from .turn_link import TurnLink, digest_of


def links_of(match: Match[Any]) -> Links:
    assert match.memory.links is not None
    return match.memory.links


def own_device(match: Match[Any]) -> int:
    return links_of(match).devices[match.seating.people[0]]


def addressees(match: Match[Any]) -> list[int]:
    """The seats that a link is due to: the one that is asked, or at the end, those who may not know."""
    links, elsewhere = links_of(match), match.seating.seats_of(LINK)
    if match.game.over:
        return [seat for seat in elsewhere if links.devices[seat] != _sender(match)]
    return [seat for seat in elsewhere if seat == match.asked_seat]


def picks_of(match: Match[Any]) -> list[int]:
    """They are noted as moves are made. Any from before the match began are found by playing them again."""
    picks = links_of(match).picks
    if len(picks) < match.game.move_count:
        game = match.game.at(len(picks))
        for _, _, option in match.game.history.choices.since(len(picks)):
            picks.append(open_decision(game).options.index(option))
            game.apply(option)
    return picks[: match.game.move_count]


def turn_link(match: Match[Any], pace: str = "") -> TurnLink:
    """The game as it stands. It can be opened if `addressees` names anyone."""
    game, links, sender = match.game, links_of(match), _sender(match)
    left_at = [game.move_count if device == sender else count for device, count in enumerate(links.left_at)]
    return TurnLink(
        match.id,
        game.name,
        fewest_options(game),
        match.seating.with_people_as(LINK),
        replace(links, left_at=left_at, picks=picks_of(match), received=game.move_count, sender=sender),
        match.asked_seat,
        digest_of(game),
        match.memory.hints,
        pace,
    )


def let_go(match: Match[Any]) -> None:
    """The link has left the page, so its moves stand: taking one back would fork the game."""
    match.memory.undo_points = Journal()
    links_of(match).sent = match.game.move_count
    match.reconsider()


def give_order(match: Match[Any], seat: int, order: str) -> None:
    """It travels with the next link that this device makes."""
    links_of(match).orders[_own(match, seat)] = order
    match.reconsider()


def rename(match: Match[Any], seat: int, typed: str) -> None:
    names, name = [*match.seating.names], tidy_name(typed)
    names[_own(match, seat)] = ""
    if not name:
        raise GameError("A name cannot be empty.")
    if name.casefold() in map(str.casefold, names):
        raise GameError("Someone at this table has that name already.")
    match.reseat(match.seating.with_name(seat, name))


def suggest_name(match: Match[Any], name: str) -> None:
    """For a newcomer whose seat nobody has named."""
    seat, *others = match.seating.people
    if not others and match.seating.names[seat] == Seating.unnamed(match.game.players).names[seat]:
        with suppress(GameError):
            rename(match, seat, name)


def _own(match: Match[Any], seat: int) -> int:
    if match.seating.players[seat] != HUMAN:
        raise GameError("That seat is not played on this device.")
    return seat


def _sender(match: Match[Any]) -> int:
    """A result that came by link is passed on as it came."""
    links = links_of(match)
    has_moved = match.game.move_count > links.received
    return own_device(match) if has_moved or links.sender is None else links.sender
