"""What a press on a ship does. Where it could do several things, the player chooses which beforehand."""

from spacebase_core.interspace.combat.sides import current
from spacebase_core.interspace.vocabulary.values import UnitId
from spacebase_core.interspace.words.answers import answer

from ...kit.actions import Action, do
from ..actions import Actions
from ..scene import Scene
from .actions import BattleActions

Presses = dict[int, Action]  # by ship
ALL_IT_TAKES, ONE_HIT = "Until it falls", "One hit"


def tools(scene: Scene) -> dict[str, Presses]:
    """By name, the usual one first."""
    found: dict[str, Presses] = {}
    for option in scene.options:
        match option:
            case ("zone" | "penetrate" | "hit" | "pick" | "split" | "shelter", number, *_):
                name = ONE_HIT if option[0] == "hit" else answer(scene.words, option).title
                found.setdefault(name, {})[number] = do(Actions.on_commit, option)
    if scene.kind == "hit":
        battle, targets = current(scene.state), [UnitId(number) for number in found[ONE_HIT]]
        if battle.volleys[0].hits > 1 and any(battle.shields[number] for number in targets):
            presses: Presses = {number: do(BattleActions.on_destroy, number) for number in targets}
            return {ALL_IT_TAKES: presses, **found}
    return found
