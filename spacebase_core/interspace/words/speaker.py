"""How the values of InterSpace are worded in a template. `table.story` explains templates."""

from collections import Counter
from collections.abc import Sequence

from ...table import story
from ...table.story import Common, Variants, counted, joined
from ..advanced.cards import CARDS
from ..map.terrain import HOME_WORLDS, TERRAINS
from ..model.factions import FACTIONS, is_faction
from ..model.resources import IOUS, ORE, maker_of
from ..model.units import GUISES
from ..vocabulary.values import Card, Guise, Resource, Side, TerrainName

# Our own names. In options, events and saves the home worlds stay "Home 1" to "Home 8".
HOME_NAMES = dict(
    zip(
        HOME_WORLDS,
        ("Terra", "Caldera", "Ithaca", "Nerida", "Galen", "Juno", "Dorado", "Farrow"),
        strict=True,
    )
)


def side_name(side: Side, names: Sequence[str]) -> str:
    return Common(FACTIONS[side].name) if is_faction(side) else names[side]


def planet_name(label: str) -> str:
    """What players read for a planet's name or a hex's label."""
    return HOME_NAMES.get(label, label)


def place_name(label: str, names: Sequence[str]) -> str:
    """A planet's name or a hex's label, with a home world called after the player who began there."""
    if label in HOME_WORLDS[: len(names)]:
        return Speaker(names).say("{who:your} home world", who=HOME_WORLDS.index(label))
    return label


def located(place: str) -> str:
    """'at Kor', but 'in empty space'."""
    return f"{'in' if place.endswith((' space', 'asteroids', 'cloud', 'nebula')) else 'at'} {place}"


def fleet_name(kinds: Sequence[Guise]) -> str:
    """'a scout and 2 transports'."""
    return joined(
        [_a(kind) if count == 1 else counted(count, GUISES[kind]) for kind, count in Counter(kinds).items()]
    )


def amount_of(resource: str) -> Variants:
    """The variants of the value with this name: a resource, of which there is an `amount`."""
    return {
        IOUS: "{amount:#IOU}",
        ORE: "{amount} ore",
        str: f"{{amount}} of {{{resource}:maker}} trade goods",
    }


def resource_name(resource: Resource, amount: int, names: Sequence[str]) -> str:
    variants = amount_of("resource")
    return Speaker(names).say(variants.get(resource, variants[str]), resource=resource, amount=amount)


def _a(kind: Guise) -> str:
    name = GUISES[kind]
    return f"{'an' if name[0] in 'aeiou' else 'a'} {name}"


class Speaker(story.Speaker):
    def seat_name(self, seat: Side) -> str:
        return side_name(seat, self.names)

    def sides(self, sides: Sequence[Side]) -> str:
        return joined([self.who(side) for side in sides])

    def maker(self, goods: Resource) -> str:
        maker = maker_of(goods)
        assert maker is not None
        return self.your(maker)

    def place(self, label: str) -> str:
        return planet_name(label)

    def at(self, label: str) -> str:
        return located(self.place(label))

    def terrain(self, terrain: TerrainName) -> str:
        return TERRAINS[terrain].name

    def kind(self, kind: Guise) -> str:
        return GUISES[kind]

    def unit(self, kind: Guise | None) -> str:
        return _a(kind) if kind else "a unit"

    def fleet(self, kinds: Sequence[Guise]) -> str:
        return fleet_name(kinds)

    def ids(self, ids: Sequence[int]) -> str:
        return counted(len(ids), "unit")

    def card(self, card: Card) -> str:
        return CARDS[card].name

    def dice(self, dice: Sequence[int]) -> str:
        return ", ".join(map(str, dice))

    def rolled(self, dice: Sequence[int]) -> str:
        return f" (rolled {self.dice(dice)})" if dice else ""
