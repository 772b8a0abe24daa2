"""The moves that are asked about twice, since they throw something away."""

from collections.abc import Sequence

from ...table.story import joined
from ..advanced.cards import ARTIFACTS
from ..advice import foresight
from ..advice.sight import Group
from ..vocabulary.options import Option
from .describer import Describer, Wording


def caution(words: Describer, picked: Group, options: Sequence[Option]) -> Wording | None:
    sight = words.sight
    match sight.kind, options[-1]:
        case _, ("detonate", number):
            place = sight.units[number]["hex"]
            title = "Destroy {hex}?" if sight.view["hexes"][place]["name"] else "Destroy this hex?"
            detail = "The bomb is used up, and the hex becomes null space for the rest of the game."
            is_own = place in sight.planets and sight.planets[place]["owner"] == sight.viewer
            return words.wording(title, "The planet is your own. " * is_own + detail, hex=place)
        case "breakthrough", ("pass",):
            return Wording("Take no breakthrough?", "A card costs nothing, and this pick cannot be saved.")
        case "refit", ("done",) if sight.offers("assemble"):
            return Wording("Throw the parts away?", "There are enough for another unit.")
        case "refit", ("done",) if things := joined(loose_load(words)):
            return words.wording("Throw the load away?", "No new unit carries {things}.", things=things)
        case _, ("go", goal) if sight.routes(picked)[goal].risk == 1:
            return Wording("These units will be lost", "Nothing survives going there.")
    if sight.is_moving and (boats := foresight.boats_lost_by(sight.state, options)):
        detail = "This ends your movement short of a planet or station."
        return words.wording("{boats:#patrol boat} will be lost", detail, boats=boats)
    return None


def loose_load(words: Describer) -> list[str]:
    """What the units taken apart were carrying, and no new one has taken on yet."""
    units = words.sight.state.wrecks
    artifacts = [f"the {words.card(card)}" for unit in units for card in unit.cards if card in ARTIFACTS]
    return [load for unit in units for load in words.loads(unit.cargo)] + artifacts
