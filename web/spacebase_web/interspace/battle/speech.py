"""A battle for a screen reader, which is told each round in sum rather than die by die."""

from spacebase_core.interspace.vocabulary.events import Event
from spacebase_core.interspace.words import battles

from ..scene import Scene
from .actions import BattleActions
from .report import unread_contacts

WHILE_PLAYING = "The battle is on stage. Skip goes to its end."


def is_summed_up(scene: Scene, event: Event) -> bool:
    """A replay asks nothing, so there is no question for the sum to lead up to."""
    is_a_blow = event[0] in ("fired", "shield") or (event[0] == "lost" and event[5] == "battle")
    return is_a_blow and scene.seen.live


def before_the_question(table: BattleActions) -> str:
    scene = table.scene
    if scene.view["battle"] and scene.contacts:
        told = [battles.latest_round(scene.words, scene.contacts[-1])]
    else:
        told = [battles.exchange(scene.words, each.events) for each in unread_contacts(scene, table.pointer)]
    return "".join(f"{text} " for text in told if text)
