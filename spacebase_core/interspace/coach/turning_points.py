"""The stretches of a game in which the chances moved most, and what happened in each."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from ...table.coaching import Moment
from ...table.game import Game
from ...table.seating import Seating
from ...table.story import joined
from ..model.state import State
from ..model.units import UNITS
from ..vocabulary.events import Event
from ..vocabulary.values import INDUSTRY
from ..words.speaker import Speaker

MOST_POINTS, MOST_DEEDS = 3, 2
SMALLEST_SWING = 0.1
SMALLEST_BATTLE = 12  # in IOUs destroyed


class TurningPoint(NamedTuple):
    before: Moment
    after: Moment
    seat: int  # whose chance rose the most
    story: str

    @property
    def swing(self) -> float:
        return self.after.chances[self.seat] - self.before.chances[self.seat]


def turning_points(game: Game[State], timeline: Sequence[Moment]) -> list[TurningPoint]:
    """The turns with the largest swings, in the order in which they came."""
    starts = [next(moments) for _, moments in groupby(timeline[:-1], key=lambda moment: int(moment.time))]
    words, found = Speaker((game.seating or Seating.unnamed(game.players)).shown_names), []
    for before, after in zip(starts, [*starts[1:], timeline[-1]], strict=True):
        swings = [later - earlier for earlier, later in zip(before.chances, after.chances, strict=True)]
        if max(swings) >= SMALLEST_SWING:
            found.append(TurningPoint(before, after, swings.index(max(swings)), ""))
    largest = sorted(found, key=lambda point: -point.swing)[:MOST_POINTS]
    return [point._replace(story=_story(words, point, _events(game, point))) for point in sorted(largest)]


def _events(game: Game[State], point: TurningPoint) -> list[Event]:
    batches = game.history.events.since(point.before.move + 1)
    return [event for batch in [*batches][: point.after.move - point.before.move] for event in batch]


def _story(words: Speaker, point: TurningPoint, events: Sequence[Event]) -> str:
    """What the seat gained, and what its rivals lost."""
    seat = point.seat
    deeds = [
        *_on_planets(words, seat, events),
        *_in_battle(words, seat, events),
        *_in_peace(words, seat, events),
    ]
    deeds += [words.say("{who} won.", who=seat) for event in events if event[:2] == ("won", seat)]
    return (
        " ".join([*dict.fromkeys(deeds)][:MOST_DEEDS])
        or "Nothing was won or lost, but fleets took new positions."
    )


def _on_planets(words: Speaker, seat: int, events: Sequence[Event]) -> list[str]:
    own: list[str] = []
    others: list[str] = []
    for event in events:
        match event:
            case ("conquered", who, name, loser) if loser != seat:
                deed = words.say("{who} took {place} from {loser:who}.", who=who, place=name, loser=loser)
                (own if who == seat else others).append(deed)
            case ("bombarded", who, name, _, _, levels) if levels and who == seat:
                deed = "{who} bombarded {place} down by {levels:#level}."
                others.append(words.say(deed, who=who, place=name, levels=levels))
            case ("invaded", who, name, boats, _, lost) if boats == lost and who != seat:
                others.append(words.say("{who:your} landing on {place} failed.", who=who, place=name))
            case ("blighted", who, name, card, _) if who != seat:
                others.append(words.say("{card} struck {place}.", card=card, place=name))
    return own + others


def _in_battle(words: Speaker, seat: int, events: Sequence[Event]) -> list[str]:
    """The heaviest losses, if those were a rival's."""
    lost = [(event[1], event[3]) for event in events if event[0] == "lost" and event[5] != "range"]
    prices = {kind: row.cost for kind, row in UNITS.items()}
    tolls: Counter[int] = Counter()
    for side, kind in lost:
        tolls[side] += prices.get(kind, 0)  # type: ignore[arg-type]
    return [
        words.say("{who} lost {fleet}.", who=side, fleet=[kind for loser, kind in lost if loser == side])
        for side, toll in tolls.most_common(1)
        if side != seat and side < len(words.names) and toll >= SMALLEST_BATTLE
    ]


def _in_peace(words: Speaker, seat: int, events: Sequence[Event]) -> list[str]:
    own, deeds = [event for event in events if event[1] == seat], []
    settled = [words.place(event[2]) for event in own if event[0] == "colonized"]
    found = [words.place(event[4]) for event in own if event[0] == "discovered" and event[3] == "planet"]
    for verb, names in (("settled", settled), ("discovered", found)):
        deeds += (
            [words.say("{who} {verb} {planets}.", who=seat, verb=verb, planets=joined(names))]
            if names
            else []
        )
    deeds += [
        words.say("{who} turned out to be the {card}.", who=seat, card=event[2])
        for event in own
        if event[0] == "objective"
    ]
    if grown := sum(event[0] == "raised" and event[3] == INDUSTRY for event in own):
        deeds.append(words.say("{who} raised the industry of {grown:#planet}.", who=seat, grown=grown))
    if bought := [event[3] for event in own if event[0] in ("bought", "built") and event[3] != "trade_goods"]:
        deeds.append(words.say("{who} bought {fleet}.", who=seat, fleet=bought))
    return deeds
