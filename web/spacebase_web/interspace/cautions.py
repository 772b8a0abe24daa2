"""The moves that are asked about twice, since they throw something away."""

from spacebase_core import Option
from spacebase_core.interspace.advice import foresight
from spacebase_core.table.story import counted

from .scene import Caution, Scene
from .targets import Target


def caution_for(scene: Scene, targets: dict[str, Target], options: tuple[Option, ...]) -> Caution | None:
    last = options[-1]
    if last[0] == "detonate":
        detail = "The bomb is lost, and its hex becomes null space for the rest of the game."
        return Caution("Set off the nova bomb?", detail, options)
    if (scene.kind, last) == ("breakthrough", ("pass",)):
        return Caution(
            "Take no breakthrough?", "A card costs nothing, and this pick cannot be saved.", options
        )
    if (scene.kind, last) == ("refit", ("done",)) and scene.offered("assemble"):
        return Caution("Throw the parts away?", "There are enough for another unit.", options)
    if last[0] == "go" and targets[last[1]].tone == "fatal":
        return Caution("These units will be lost", "Nothing survives going there.", options)
    if scene.is_moving and (boats := foresight.boats_lost_by(scene.state, options)):
        title = f"{counted(boats, 'patrol boat')} will be lost"
        return Caution(title, "This ends your movement short of a planet or station.", options)
    return None
