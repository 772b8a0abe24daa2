"""The events of the Advanced rules in plain words."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from ..advanced.cards import CARDS
from ..map.terrain import TERRAINS
from ..model.factions import FACTIONS
from ..vocabulary.values import Guise, TerrainName

AGENT_NAMES = {
    "berserker": "The Berserker",
    "ion_storm": "The ion storm",
    "madness": "A ship with a mad crew",
    "pirates": "The pirate cruiser",
    "plague": "A plague unit",
    "raiders": "The raiders' cruiser",
    "rogue_miners": "The rogue miners' transport",
    "space_amoeba": "The space amoeba",
    "trader": "The Trader",
}
# These name the culprit in a loss.
PERILS = {
    "berserker": "the Berserker",
    "doom_station": "the Doom Station",
    "gamblers": "the gamblers",
    "ion_storm": "the ion storm",
    "madness": "a mad crew",
    "meteor_storm": "meteors",
    "pirates": "the pirates",
    "space_amoeba": "the space amoeba",
}
_GAINS = {
    "grapple_beams": "{who} captures {unit}.",
    "modular_units": "{who} assembles {unit}.",
    "rebels": "{who} builds {unit}.",
    "repair_robots": "{who} repairs {unit}.",
    "vanished": "{who} takes over {unit} that has no crew.",
    **dict.fromkeys(("berserker", "pirates", "raiders", "trader"), "{who} appears, in {unit}."),
}
_REMOVALS = {
    "madness": "{who} loses control of {unit}.",
    "merchants": "{who} trades in {unit}.",
    "modular_units": "{who} takes {unit} apart.",
    "vanished": "{who} loses {unit}, which is left adrift.",
    **dict.fromkeys(("lost_and_found", "unstable_wormhole"), "{who} loses sight of {unit}."),
    **dict.fromkeys(("nova_bombs", "parasites"), "{who} uses up {unit}."),
    **dict.fromkeys(("pirates", "raiders", "trader"), "{who} flies off in {unit}."),
}


class CardTeller(ABC):
    """One method for each kind of event, as in the story of the Standard rules, which completes it."""

    @abstractmethod
    def _at(self, label: str) -> str: ...

    @abstractmethod
    def _one(self, kind: Guise | None) -> str: ...

    @abstractmethod
    def _goods(self, resource: str, amount: int) -> str: ...

    def breakthrough(self, who: str, card: str) -> str:
        return f"{who} takes the breakthrough {CARDS[card].name}."

    def objective(self, who: str, card: str) -> str:
        return f"{who}'s objective is revealed: {CARDS[card].name}."

    def encounter_roll(self, who: str, dice: Sequence[int]) -> str:
        return f"{who} rolls {_listed(dice)} for an encounter."

    def drew(self, who: str, card: str) -> str:
        return f"{who} draws the card {_sentence_end(card)}"

    def rolled(self, who: str, card: str, dice: Sequence[int]) -> str:
        if not who:
            return f"The roll for {CARDS[card].name} is {_listed(dice)}."
        return f"{who} rolls {_listed(dice)} for {_sentence_end(card)}"

    def effect(self, who: str, card: str, amount: int | None) -> str:
        return CARDS[card].effect.format(who=who, n="any that it had" if amount is None else amount)

    def sensed(self, who: str, _hex: str, terrain: TerrainName, _name: str) -> str:
        return f"{who}'s sensors show {TERRAINS['another_region' if terrain == 'home' else terrain].name}."

    def gained(self, who: str, _id: int, kind: Guise, _hex: str, card: str) -> str:
        sentence = _GAINS.get(card, "{who} gains {unit} ({card}).")
        return sentence.format(who=who, unit=self._one(kind), card=CARDS[card].name)

    def removed(self, who: str, _id: int, kind: Guise, _hex: str, card: str) -> str:
        return _REMOVALS.get(card, "{who} gives up {unit}.").format(who=who, unit=self._one(kind))

    def defected(self, who: str, _id: int, kind: Guise, _hex: str, faction: int) -> str:
        return f"{who} loses {self._one(kind)} to {FACTIONS[faction].name}."

    def displaced(self, who: str, _id: int, kind: Guise | None, _from: str, _to: str, label: str) -> str:
        return f"{who} finds {self._one(kind)} carried off to {self._at(label)}."

    def released(self, who: str, _id: int, kind: Guise | None) -> str:
        return f"{who} has {self._one(kind)} released from stasis."

    def handed(self, who: str, _source: str | int, target: str | int, card: str) -> str:
        receiver = "a unit" if isinstance(target, int) else self._at(target)
        return f"{who} hands the {CARDS[card].name} to {receiver}."

    def bartered(self, who: str, given: str, taken: str, amount: int) -> str:
        return f"{who} swaps {self._goods(given, amount)} for {self._goods(taken, amount)}."

    def blighted(self, _who: str, planet: str, card: str, level: int) -> str:
        return f"Industry on {self._at(planet)} falls to {level} ({CARDS[card].name})."

    def infested(self, who: str, planet: str) -> str:
        return f"{who} infests {self._at(planet)}."

    def razed(self, _who: str, _hex: str, label: str) -> str:
        return f"Where there was {self._at(label)}, there is now null space."

    def agent_moved(self, _who: str, card: str, _id: int, _from: str, _to: str, label: str) -> str:
        return f"{AGENT_NAMES[card]} moves to {self._at(label)}."

    def agent_blocked(self, who: str, card: str) -> str:
        return f"{AGENT_NAMES[card]} is blocked by {who}."

    def agent_left(self, _who: str, card: str, destroyed: bool) -> str:
        return f"{AGENT_NAMES[card]} {'is destroyed' if destroyed else 'leaves for unknown space'}."


def _listed(dice: Sequence[int]) -> str:
    return ", ".join(map(str, dice))


def _sentence_end(card: str) -> str:
    name = CARDS[card].name
    return name if name.endswith("!") else f"{name}."
