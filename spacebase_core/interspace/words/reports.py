"""What has been going on, in brief."""

from collections.abc import Collection

from ...table.story import Line, joined
from ..advice import news
from ..vocabulary.values import Phase
from . import story
from .describer import Describer, Wording

_DOINGS: dict[Phase, str] = {
    "setup": "is setting up",
    "economy": "is planning",
    "movement": "is moving",
    "exploration": "is exploring",
    "colonization": "is colonizing",
    "contact": "is making contact",
}


def going_on(words: Describer, people: Collection[int]) -> Wording:
    """In the question's place, while the viewer is not being asked."""
    view = words.sight.view
    if view["winners"]:
        title = "The game is over"
    elif view["battle"]:
        title = "A battle is under way"
    elif view["phase"] == "agents":
        title = "The free agents are moving"
    elif view["active"] in people:
        title = "Carrying out orders"
    else:
        title = words.say("{side:seat_name} {doing}", side=view["active"], doing=_DOINGS[view["phase"]])
    return Wording(title, latest(words))


def latest(words: Describer) -> str:
    return "".join(
        line.text for line in story.tell(words.sight.this_turn[-1:], words.names) if not line.heading
    )


def rivals_in_brief(words: Describer) -> list[Line]:
    lines, stretch = [], news.stretch(words.sight)
    for seat in range(len(words.names)):
        own = [event for event in stretch if event[1] == seat and seat != words.sight.viewer]
        launched = [event[3] for event in own if event[0] in ("placed", "built")]
        growth = sum(event[0] == "raised" and event[3] == "industry" for event in own)
        moved = len({number for event in own if event[0] == "moved" for number in event[2]})
        explored = sum(event[0] == "discovered" for event in own)
        deeds = {
            "added {n} industry": growth,
            "launched {n:fleet}": launched,
            "moved units" if words.sight.view["secrecy"] else "moved {n:#unit}": moved,
            "explored {n:hexes}": explored,
        }
        if done := joined([words.say(deed, n=value) for deed, value in deeds.items() if value]):
            lines.append(Line(seat, words.say("{side:seat_name} {done}.", side=seat, done=done)))
    return lines
