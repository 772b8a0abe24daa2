"""A plan in words. A reason that names a place is given only if the table bears it out."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ...table.game import Game
from ...table.seating import Seating
from ...table.story import capital, counted, joined
from ..advice import planet_plans
from ..advice.sight import Sight
from ..bots.admiral import Reason
from ..bots.admiral.reasons import Purpose
from ..model.holders import hex_of
from ..model.state import State
from ..secrets.views import view
from ..turn.scoring import scores
from ..vocabulary.events import Event
from ..vocabulary.options import DecisionKind, Option
from ..vocabulary.values import Hex, UnitId
from ..words import offers, plans
from ..words.answers import ZONE_NAMES, answer
from ..words.describer import Describer, Wording
from .parts import Bundle, planet_of
from .trials import WHOLE_STEPS, Path

MOST_AIMS = 3  # in the line of reasons
# The most telling first: the words before what it is about, and those that stand alone.
AIMS: dict[Purpose, tuple[str, str]] = {
    "invade": ("invade", "attack"),
    "guard": ("guard", "stand guard"),
    "bombard": ("bombard", "attack"),
    "hunt": ("attack", "attack"),
    "settle": ("settle", "be ready to settle"),
    "muster": ("prepare an invasion of", "gather a fleet"),
    "evade": ("", "get out of harm's way"),
    "recall": ("", "bring patrol boats back to base"),
    "research": ("", "raise your civilization level"),
    "grow": ("", "grow your industry"),
    "explore": ("", "explore"),
    "support": ("", "support your ships further out"),
    "parley": ("", "avoid a fight"),
    "errand": ("", "make use of a card"),
    "haul": ("", "take cargo where it pays"),
    "refine": ("", "have more IOUs next turn"),
    "mine": ("", "gather ore"),
    "scrap": ("", "turn a spare unit into IOUs"),
}
PLAIN_REASONS: dict[DecisionKind, str] = {
    "deploy": "Scouts start at the edge, to explore, and transports where they earn.",
    "colonize": "A colony scores VP, and builds for you from the next turn on.",
}
NO_REASON = "This is what the admiral bot would do."


Aim = tuple[Purpose, str]
"""With the planet or the units that it is about, if any."""


class Part(NamedTuple):
    options: Path
    title: str
    aims: tuple[Aim, ...]
    trail: tuple[Hex, ...]  # the hexes that a group goes through, or the one hex concerned, if any

    @property
    def reason(self) -> str:
        return _in_order_to(self.aims)


def describer(seen: Game[State], state: State) -> Describer:
    """For the seat that decides in the game, at a state that it could reach."""
    assert seen.decision is not None
    seat, names = seen.decision.seat, (seen.seating or Seating.unnamed(seen.players)).shown_names
    sight = Sight(view(state, seat), state, seat, state.decision, {state.turn: []}, {}, is_private=True)
    return Describer(sight, names)


def part(words: Describer, bundle: Bundle, events: Sequence[Event]) -> Part:
    """`events` are those that the part causes, and `words` are for the table before it."""
    title, place = _title(words, bundle)
    legs = [event[4] for event in events if event[0] == "moved"]
    goals = [option[1] for option in bundle.options if option[0] in ("go", "retreat")]
    trail = tuple(dict.fromkeys((*filter(None, [place]), *(step for leg in legs for step in leg), *goals)))
    aims = tuple((reason.purpose, _subject(words, reason)) for reason in bundle.reasons)
    return Part(bundle.options, title, aims, trail)


def whole(state: State, parts: Sequence[Part]) -> tuple[str, str]:
    """The title of a plan, and its line of reasons."""
    assert state.decision is not None
    step = WHOLE_STEPS.get(state.decision.kind)
    if not parts:
        return ("Spend nothing more" if step == "economy" else "Move nothing more"), NO_REASON
    titles = Counter(part.title for part in parts)
    title = ". ".join(f"{title}{f' (×{count})' * (count > 1)}" for title, count in titles.items())
    reason = _in_order_to([aim for part in parts for aim in part.aims])
    return title, reason or PLAIN_REASONS.get(state.decision.kind, NO_REASON)


def facts(before: State, after: State) -> str:
    """What a whole economy or movement comes to, as far as no die decides it."""
    assert before.decision is not None
    seat, step, found = before.decision.seat, WHOLE_STEPS.get(before.decision.kind), []
    if step == "economy":
        gain = _own_vp(after, seat) - _own_vp(before, seat)
        found.append(f"scores {gain} VP" if gain > 0 else f"gives up {-gain} VP" if gain else "scores no VP")
    elif step == "move":
        entered = len(after.unexplored) - len(before.unexplored)
        found += [f"enters {counted(entered, 'unknown hex', 'unknown hexes')}"] * (entered > 0)
        lost = sum(event[0] == "lost" and event[5] == "range" for event in after.events)
        found += [f"loses {counted(lost, 'patrol boat')} for want of a base"] * (lost > 0)
    return f"It {joined(found)}." if found else ""


def _own_vp(state: State, seat: int) -> int:
    shown = state.copy()
    shown.opening = None  # or the score would be that from before the Economic Phase
    return scores(shown, secret=True)[seat]


def _in_order_to(aims: Sequence[Aim]) -> str:
    phrases = []
    for purpose, (before, alone) in AIMS.items():
        if subjects := dict.fromkeys(subject for each, subject in aims if each == purpose):
            named = joined([*filter(None, subjects)])
            phrases.append(f"{before} {named}" if named else alone)
    told = [*dict.fromkeys(phrases)][:MOST_AIMS]
    last_word = ", and to " if any(" and " in phrase for phrase in told) else " and "
    return f"To {last_word.join(filter(None, (', '.join(told[:-1]), told[-1])))}." if told else ""


def _subject(words: Describer, reason: Reason) -> str:
    place, sight = reason.place, words.sight
    if place is None or not AIMS[reason.purpose][0]:
        return ""
    planet = sight.planets.get(place)
    if reason.purpose == "hunt":
        rivals = sight.rivals_at(place)
        return words.phrase("{rival:your} units", rival=rivals[0]["seat"]) if rivals else ""
    if planet is None:
        fits = False
    elif reason.purpose in ("settle", "guard"):
        fits = planet["owner"] == (sight.viewer if reason.purpose == "guard" else None)
    else:
        fits = planet["owner"] not in (None, sight.viewer)
    return words.hex(place) if fits else ""


def _title(words: Describer, bundle: Bundle) -> tuple[str, Hex | None]:
    """With the hex where the part begins."""
    sight, options = words.sight, bundle.options
    first, last = options[0], options[-1]
    if sight.kind == "economy" and (name := planet_of(sight.state, first)):
        summary = plans.title(words, planet_plans.forecast(sight.state, name, options))
        return f"{words.place(name)}: {summary[:1].lower()}{summary[1:]}", sight.state.board.named[name]
    if last[0] in ("go", "retreat", "stay") and (group := _group(sight, options)):
        return _voyage(words, group, last, bundle.reasons), sight.units[group[0]]["hex"]
    titles = Counter(_single(words, option) for option in options if option[0] != "done" or len(options) == 1)
    title = ", ".join(
        f"{text[:1].lower()}{text[1:]}{f' (×{count})' * (count > 1)}" for text, count in titles.items()
    )
    return capital(title), _place(sight, first)


def _voyage(words: Describer, group: list[UnitId], last: Option, reasons: Sequence[Reason]) -> str:
    """A group that stops short of the planet that it is bound for goes toward it, if it does come nearer."""
    match last:
        case ("go", goal):
            start, board = words.sight.units[group[0]]["hex"], words.sight.state.board
            for place in (reason.place for reason in reasons if reason.place in words.sight.planets):
                away = board.distances(place) if place else {}
                if 0 < away.get(goal, 0) < away.get(start, 0):
                    return words.say("Send {group} toward {hex}", group=group, hex=place)
            return words.say("Send {group} to {hex}", group=group, hex=goal)
        case ("retreat", goal):
            return words.say("Retreat {group} to {hex}", group=group, hex=goal)
    return words.say("Leave {group} in place", group=group)


def _group(sight: Sight, options: Path) -> list[UnitId]:
    ids = [*sight.view["picked"], *(option[1] for option in options if option[0] == "pick")]
    return ids + [
        number for option in options if option[0] == "pick_all" for number in sight.ready_at(option[1])
    ]


def _place(sight: Sight, option: Option) -> Hex | None:
    """Where an option acts, if its first value is a hex, a planet or a unit."""
    places: dict[object, Hex] = {place: place for place in sight.view["hexes"]}
    places |= {planet["name"]: place for place, planet in sight.planets.items()}
    places |= {number: unit["hex"] for number, unit in sight.units.items()}
    values = option[1:2] if option[0] not in ("stance", "jam") else ()
    return next((places[value] for value in values if value in places), None)


def _single(words: Describer, option: Option) -> str:  # noqa: C901
    say, sight = words.say, words.sight
    match option:
        case ("mine", _, _):
            return "Mine the asteroids"
        case ("deploy", place):
            return say("Put {own_unit} {where}", own_unit=sight.about, where=place)
        case ("attack", place):
            return say("Attack {where}", where=place)
        case ("toward", place):
            return say("Send it toward {address}", address=place)
        case ("recall", holder):
            return say("Recall a trade good from {holder}", holder=holder)
        case ("jam", dice):
            return f"Roll {counted(dice, 'die', 'dice')}"
        case ("take", card):
            return say("Take {card}", card=card)
        case ("zone", number, zone):
            return say("Put {group} in the {zone}", group=[number], zone=ZONE_NAMES[zone].lower())
        case ("hit" | "penetrate" | "shelter" | "dismantle" | "split" | "lose" as verb, number):
            template = {"penetrate": "Use penetration fire with {group}"}.get(verb, verb.title() + " {group}")
            return say(template, group=[number])
        case ("assemble" | "receive" as verb, kind):
            return say(verb.title() + " {own_unit}", own_unit=kind)
        case ("exchange", number, kind):
            return say("Exchange {group} for {own_unit}", group=[number], own_unit=kind)
        case ("stance", rival, topic, stance):
            return say("Answer {stance} to {rival:who} on {topic}", stance=stance, rival=rival, topic=topic)
        case ("transfer", source, *_):
            place = hex_of(sight.state, source)
            return say("{deed} {where}", deed=offers.transfer(words, option).title, where=place)
        case ("barter", *_) | ("hand_over", *_) if use := offers.card_use(words, option):
            return _with_detail(use)
    return _with_detail(answer(words, option))


def _with_detail(wording: Wording) -> str:
    return f"{wording.title} ({wording.detail})" if wording.detail else wording.title
