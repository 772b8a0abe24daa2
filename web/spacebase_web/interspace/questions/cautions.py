"""The moves that are asked about twice, since they throw something away."""

from spacebase_core import Option
from spacebase_core.interspace.advanced.cards import ARTIFACTS, CARDS
from spacebase_core.interspace.advice import foresight
from spacebase_core.table.story import counted, joined

from .. import words
from ..map.targets import Target
from ..scene import Caution, Scene


def caution_for(scene: Scene, targets: dict[str, Target], options: tuple[Option, ...]) -> Caution | None:
    last = options[-1]
    if last[0] == "detonate":
        place = scene.units[last[1]]["hex"]
        target = words.hex_name(scene, place) if scene.view["hexes"][place]["name"] else "this hex"
        detail = "The bomb is used up, and the hex becomes null space for the rest of the game."
        if place in scene.planets and scene.planets[place]["owner"] == scene.viewer:
            detail = f"The planet is your own. {detail}"
        return Caution(f"Destroy {target}?", detail, options)
    if (scene.kind, last) == ("breakthrough", ("pass",)):
        return Caution(
            "Take no breakthrough?", "A card costs nothing, and this pick cannot be saved.", options
        )
    if (scene.kind, last) == ("refit", ("done",)) and scene.offered("assemble"):
        return Caution("Throw the parts away?", "There are enough for another unit.", options)
    if (scene.kind, last) == ("refit", ("done",)) and (load := loose_load(scene)):
        return Caution("Throw the load away?", f"No new unit carries {joined(load)}.", options)
    if last[0] == "go" and targets[last[1]].tone == "fatal":
        return Caution("These units will be lost", "Nothing survives going there.", options)
    if scene.is_moving and (boats := foresight.boats_lost_by(scene.state, options)):
        title = f"{counted(boats, 'patrol boat')} will be lost"
        return Caution(title, "This ends your movement short of a planet or station.", options)
    return None


def loose_load(scene: Scene) -> list[str]:
    """What the units taken apart were carrying, and no new one has taken on yet."""
    units = scene.state.wrecks
    load = [words.resource(name, count, scene.names) for unit in units for name, count in unit.cargo.items()]
    return load + [f"the {CARDS[card].name}" for unit in units for card in unit.cards if card in ARTIFACTS]
