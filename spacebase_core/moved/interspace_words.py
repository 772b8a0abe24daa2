"""The first release's pieces of InterSpace's story, worked out from today's templates."""

import re

from ..interspace.vocabulary import values
from ..interspace.words import story
from ..interspace.words.speaker import Speaker
from ..table.story import YOU, forms

HEADINGS = ("turn", "active")
TOPICS = {topic: forms(wish)[0] for topic, wish in story._TOPICS.items()}
CAUSES = {cause: story._CAUSES[cause] for cause in values.CAUSES}
OUTCOMES = {outcome: Speaker(["{}"]).say(template, who=0) for outcome, template in story._OUTCOMES.items()}

_TEMPLATES = [
    template
    for told in story.EVENTS.values()
    for template in (
        told.template,
        *(each for by_value in told.variants.values() for each in by_value.values()),
    )
]
_SECOND_PERSON = dict(re.findall(r"\[([^|\]]*)\|([^\]]*)\]", " ".join(_TEMPLATES)))
_OWN_WORD = re.compile(rf"(?:(?<=^{YOU} )|(?<=^{YOU} counter )|(?<= and )|(?<=draw on )|(?<=trade with ))\w+")


def addressed(sentence: str) -> str:
    """A sentence about a player called "You", in the second person. Today's story is told so already."""
    third, second = forms(story.EVENTS["active"].template)
    if sentence == third.format(who=YOU):
        return second
    if sentence.startswith(f"{YOU} "):
        sentence = _OWN_WORD.sub(lambda word: _SECOND_PERSON.get(word[0], word[0]), sentence)
    sentence = re.sub(rf"(unit of|transport of|region and) {YOU}'s", r"\1 yours", sentence)
    return re.sub(rf"(?<=.)\b{YOU}(r?)\b", r"you\1", sentence.replace(f"{YOU}'s", "Your"))
