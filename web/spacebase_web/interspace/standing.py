"""Standing orders, kept in the session's notes and so beside the saved game."""

import re
from collections.abc import Iterable

from spacebase_core import Event
from spacebase_core.interspace.advice.orders import GUARD, ORE_RUN, TRIP, Order, is_finished
from spacebase_core.interspace.map.geometry import carried

from ..shell.play.session import Session

_HEX = r"[0-9]:-?[0-9]{1,4},-?[0-9]{1,4}"


def orders_of(session: Session, seat: int) -> dict[int, Order]:
    """The seat's orders that still stand, by unit."""
    written, state = session.notes.get("orders"), session.game.state
    if not written or not isinstance(written, dict):
        return {}
    joins, found = _joins(session), {}
    for number, (kind, goal, source, joins_then) in filter(_is_sound, written.items()):
        places = [goal, source]
        for *_, old_home, new_home, turns in joins[joins_then:]:
            places = [place and carried(place, old_home, new_home, turns) for place in places]
        order, unit = Order(kind, *places), state.units.get(int(number))
        # An order given after a join that has been taken back names hexes that are no longer there.
        if unit and unit.seat == seat and joins_then <= len(joins) and not is_finished(state, unit.id, order):
            found[unit.id] = order
    return found


def give(session: Session, ids: Iterable[int], order: Order | None) -> None:
    """None cancels. Finished orders are dropped here too."""
    standing = {
        number: kept for seat in session.seating.people for number, kept in orders_of(session, seat).items()
    }
    changed, joins = {**standing, **dict.fromkeys(ids, order)}, len(_joins(session))
    written = {str(number): [*kept, joins] for number, kept in changed.items() if kept}
    session.notes = session.notes | {"orders": written}


def _is_sound(entry: tuple[str, object]) -> bool:
    """Notes may come from a backup file. A damaged order is dropped, so that its game still opens."""
    match entry:
        case number, [str(kind), str(goal), str(source), int(joins)] if kind in (TRIP, ORE_RUN, GUARD):
            return (
                bool(re.fullmatch(f"[0-9]{{1,9}} {_HEX} ({_HEX})?", f"{number} {goal} {source}"))
                and joins >= 0
            )
    return False


def _joins(session: Session) -> list[Event]:
    """Joining regions renames hexes, so an order notes how many joins came before it."""
    return [event for turn in session.log.turns for event in turn if event[0] == "joined"]
