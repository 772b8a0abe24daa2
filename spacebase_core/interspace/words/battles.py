"""A battle in words: each beat as it is shown, each ship, and the report afterwards."""

from collections.abc import Sequence

from ...table.story import capital, counted, joined
from ..advice.beats import Beat, BeatKind, Ship
from ..advice.contacts import Contact
from ..model.units import UNITS
from ..vocabulary.events import Event, EventKind
from ..vocabulary.values import Guise, Side
from .describer import Describer, Wording

OUTCOMES: tuple[EventKind, ...] = ("battle_over", "bombarded", "invaded", "conquered", "depopulated")
_TOLD_IN_A_BEAT: tuple[EventKind, ...] = ("battle", "retreated", "agent_moved", "counter_attack", *OUTCOMES)
_HEADINGS: dict[BeatKind, str] = {
    "retreat": "Retreat",
    "turnabout": "Counter attack",
    "ending": "Battle over",
}


def heading(beat: Beat) -> str:
    """In a word or two, where the fighting stands."""
    if beat.kind == "planet":
        return "Bombardment" if beat.events[0][0] == "bombarded" else "Invasion"
    if beat.kind in _HEADINGS:
        return _HEADINGS[beat.kind]
    if not beat.round:
        return "Missiles" if beat.has_dice else "Battle"
    is_first = any(event[0] == "fired" and event[6] for event in beat.events)
    return f"Round {beat.round}{', first fire' * is_first}"


def narration(words: Describer, beat: Beat) -> Wording:
    told = words.told(event for event in beat.events if event[0] in _TOLD_IN_A_BEAT)
    if beat.kind != "salvo":
        return Wording("The fleets meet" if beat.kind == "opening" else heading(beat), told)
    return Wording(heading(beat), exchange(words, beat.events))


def exchange(words: Describer, events: Sequence[Event]) -> str:
    """The hits that each side has scored in these events, and then the ships that each has lost."""
    scores: dict[Side, int] = {}
    for shot in (event for event in events if event[0] == "fired"):
        scores[shot[1]] = scores.get(shot[1], 0) + shot[5]
    lines = [
        words.say(
            "{who} [scores|score] {hits:#hit}." if hits else "{who} [misses|miss].", who=side, hits=hits
        )
        for side, hits in scores.items()
    ]
    losers = dict.fromkeys(event[1] for event in events if event[0] == "lost")
    lines += [
        words.say("{who} [loses|lose] {fleet}.", who=side, fleet=losses(side, events)) for side in losers
    ]
    return " ".join(lines)


def latest_round(words: Describer, contact: Contact) -> str:
    """The exchange of fire in the last round that has had any."""
    events = contact.events
    shots = [index for index, event in enumerate(events) if event[0] == "fired"]
    starts = [index for index, event in enumerate(events[: max(shots, default=0)]) if event[0] == "round"]
    return exchange(words, events[max(starts, default=0) :])


def verdict(
    words: Describer,
    events: Sequence[Event],
    attackers: Sequence[Side],
    defenders: Sequence[Side],
    own: Side | None,
) -> str:
    """What the fighting came to, in a headline. `own` is the side for which it is a victory or a defeat."""
    last = next(event for event in reversed(events) if event[0] in OUTCOMES)
    match last:
        case ("battle_over", attacker, _, "won" | "held" as outcome):
            # After a counter attack, the event names a defender.
            winners = attackers if (outcome == "won") == (attacker in attackers) else defenders
            if own in (*attackers, *defenders):
                return "Victory" if own in winners else "Defeat"
            return words.say("{who} [wins|win]", who=winners[0]) if len(winners) == 1 else "The defenders win"
        case ("battle_over", _, _, outcome):
            return {"wiped_out": "No survivors", "no_warships": "Attack broken off"}.get(
                outcome
            ) or outcome.title()
        case ("conquered", _, place, _):
            return words.say("{place} is taken", place=place)
        case ("depopulated", _, place):
            return words.say("{place} is laid waste", place=place)
        case ("bombarded", _, place, _, _, lost) if lost:
            return words.say("{place} loses {lost} industry", place=place, lost=lost)
    assert last[0] in ("bombarded", "invaded")
    return words.say("{place} holds", place=last[2])


def headline(words: Describer, contact: Contact, own: Side | None) -> str:
    """The verdict, with the place unless that names it already."""
    said = verdict(words, contact.events, contact.sides[:1], contact.defenders, own)
    return said if words.place(contact.label) in said else f"{said} {words.at(contact.label)}"


def losses(side: Side, events: Sequence[Event]) -> list[Guise]:
    return [event[3] for event in events if event[0] == "lost" and event[1] == side]


def tally(words: Describer, side: Side, events: Sequence[Event]) -> str:
    """What follows a side's name in a battle report; empty if it neither fired nor lost."""
    lost = losses(side, events)
    hits = [event[5] for event in events if event[0] == "fired" and event[1] == side]
    if not (hits or lost):
        return ""
    price = sum(UNITS["colony_ship" if guise == "nova_bomb" else guise].cost for guise in lost)
    template = "scored {hits:#hit} and " * bool(hits) + (
        "lost {fleet}, worth {price:#IOU}." if lost else "lost nothing."
    )
    return words.say(template, hits=sum(hits), fleet=lost, price=price)


def ship_name(words: Describer, beat: Beat, ship: Ship) -> str:
    return words.hex(beat.hex) if ship.guise == "planet" else capital(words.kind(ship.guise))


def hits_on(rating: int) -> str:
    return f"hits on {'1' if rating == 1 else f'1–{rating}'}" if rating else "cannot fire"


def ship_facts(ships: Sequence[Ship]) -> list[str]:
    """Of one ship, or of several that are alike."""
    lost, left = (sum(ship.fate == fate for ship in ships) for fate in ("lost", "left"))
    dice = [die for ship in ships for die in ship.dice]
    hits = counted(sum(hits for _, hits in dice), "hit")
    facts = {
        counted(ships[0].shields, "shield"): ships[0].most_shields and not lost,
        f"rolled {joined([str(face) for face, _ in dice])} for {hits}": dice,
        "destroyed" if lost == len(ships) else f"{lost} destroyed": lost,
        "gone" if left == len(ships) else f"{left} gone": left,
    }
    return [fact for fact, applies in facts.items() if applies]
