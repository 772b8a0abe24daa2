"""Ways across the map in words: what a move costs and risks, and what stands in the way of an order."""

from typing import Literal

from ...table.story import capital
from ..advice import orders
from ..advice.queries import Route
from ..advice.sight import Group
from ..vocabulary.values import Hex, UnitId
from .describer import Describer

Tone = Literal["plain", "explore", "risk", "battle", "fatal"]
NO_WAY = "No way leads there through known hexes, clear of null space and within support."


def signpost(
    words: Describer, ids: Group, place: Hex, route: Route, *, strands: bool
) -> tuple[str, str, Tone]:
    """A few characters for the map, the whole story, and its tone. `strands`: patrol boats are lost there."""
    sight, badge = words.sight, "{cost}"
    notes = ["Costs {cost:#point}"]
    tone: Tone = "explore" if route.explores else "plain"
    if route.explores or route.stops:
        notes.append("explores it" if route.explores else "ends the move")
    if route.escape < 1:
        notes.append("{escape:chance} to break free")
        badge, tone = "{escape:chance} out", "risk"
    if strands:
        notes.append("no base here for patrol boats")
        badge, tone = "no base", "risk"
    meeting, odds = sight.meeting(ids, place), sight.odds_if_known(place, ids)
    if meeting == "battle":
        notes += ["{odds:win} if you attack, {odds:losses}"] if odds else []
        badge, tone = "{odds:win}" if odds else "…", "battle"
    elif meeting == "guarded":
        notes.append("armed rivals are there")
        badge, tone = "guarded", "risk"
    notes += [words.say("{card} is there", card=card) for card in sight.loose_at(place)]
    if route.risk:
        notes.append("destroys every unit" if route.risk == 1 else "{risk:chance} to lose each frail unit")
        badge, tone = "{risk:chance} loss", "fatal" if route.risk == 1 else "risk"
    values = {**route._asdict(), "odds": odds}
    return words.say(badge, **values), ", ".join(words.say(note, **values) for note in notes), tone


def obstacle(words: Describer, ids: Group, start: Hex, goal: Hex) -> str:
    """Empty if nothing stands between the two."""
    sight = words.sight
    way = sight.courses(ids, start).get(goal)
    if way is None:
        return NO_WAY
    dangers = orders.dangers_to(sight.state, ids)
    place = next((place for place in way if place in dangers), None)
    if place is None:
        return ""
    if sight.rivals_at(place):
        return words.say("Rivals are in the way {where}.", where=place)
    if cards := sight.loose_at(place):
        return words.say("The {card} is in the way.", card=cards[0])
    return capital(words.say("{hex} is in the way.", hex=place))


def hold_up(words: Describer, number: UnitId) -> str:
    """Why a unit that has yet to move does not follow its order; empty if it has nowhere to be."""
    state, standing = words.sight.state, words.sight.orders
    order, unit = standing.get(number), state.units[number]
    if not order or unit.moved or not orders.is_held_up(state, number, order, standing):
        return ""
    party = orders.party_of(state, unit, standing)
    ids, goal = tuple(fellow.id for fellow in party), orders.heading(state, party, order)
    reason = obstacle(words, ids, unit.hex, goal) or "They cannot all go on safely this turn."
    return words.say("Held up on the way to {hex}. {reason}", hex=goal, reason=reason)
