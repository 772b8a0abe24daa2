"""The events of the Advanced rules in plain words."""

from ...table.story import Told, Variants
from ..advanced.cards import CARDS
from ..map.terrain import TERRAINS
from ..vocabulary.events import EventKind
from .speaker import amount_of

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
_GAINS: Variants = {
    "grapple_beams": "[captures|capture] {unit}",
    "modular_units": "[assembles|assemble] {unit}",
    "rebels": "[builds|build] {unit}",
    "repair_robots": "[repairs|repair] {unit}",
    "vanished": "[takes|take] over {unit} that has no crew",
    **dict.fromkeys(("berserker", "pirates", "raiders", "trader"), "[appears|appear], in {unit}"),
    str: "[gains|gain] {unit} ({card})",
}
_REMOVALS: Variants = {
    "madness": "[loses|lose] control of {unit}",
    "merchants": "[trades|trade] in {unit}",
    "modular_units": "[takes|take] {unit} apart",
    "vanished": "[loses|lose] {unit}, which is left adrift",
    **dict.fromkeys(("lost_and_found", "unstable_wormhole"), "[loses|lose] sight of {unit}"),
    **dict.fromkeys(("nova_bombs", "parasites"), "[uses|use] up {unit}"),
    **dict.fromkeys(("pirates", "raiders", "trader"), "[flies|fly] off in {unit}"),
    str: "[gives|give] up {unit}",
}
_AT_THE_END: Variants = {"doh": "{card}", str: "{card}."}  # its name ends in "!"

CARD_EVENTS: dict[EventKind, Told] = {
    "breakthrough": Told("card", "{who} [takes|take] the breakthrough {card}."),
    "objective": Told("card", "{who:your} objective is revealed: {card}."),
    "encounter_roll": Told("dice", "{who} [rolls|roll] {dice} for an encounter."),
    "drew": Told("card", "{who} [draws|draw] the card {card}", card=_AT_THE_END),
    "rolled": Told(
        "card dice",
        "{who}",
        who={None: "The roll for {card} is {dice}.", int: "{who} [rolls|roll] {dice} for {card}"},
        card=_AT_THE_END,
    ),
    "effect": Told(
        "card n",
        "{card}",
        card={card: info.effect for card, info in CARDS.items()},
        n={None: "any that it had"},
    ),
    "sensed": Told(
        "_ terrain _", "{who:your} sensors show {terrain}.", terrain={"home": TERRAINS["another_region"].name}
    ),
    "gained": Told("_ unit _ card", "{who} {card}.", card=_GAINS),
    "removed": Told("_ unit _ card", "{who} {card}.", card=_REMOVALS),
    "defected": Told("_ unit _ faction", "{who} [loses|lose] {unit} to {faction:who}."),
    "displaced": Told("_ unit _ _ place", "{who} [finds|find] {unit} carried off to {place}."),
    "released": Told("_ unit", "{who} [has|have] {unit} released from stasis."),
    "handed": Told("_ place card", "{who} [hands|hand] the {card} to {place}.", place={int: "a unit"}),
    "bartered": Told(
        "given taken amount",
        "{who} [swaps|swap] {given} for {taken}.",
        given=amount_of("given"),
        taken=amount_of("taken"),
    ),
    "blighted": Told("place card level", "Industry on {place} falls to {level} ({card})."),
    "infested": Told("place", "{who} [infests|infest] {place}."),
    "razed": Told("_ place", "Where there was {place}, there is now null space."),
    "agent_moved": Told("agent _ _ _ place", "{agent} moves to {place}.", agent=AGENT_NAMES),
    "agent_blocked": Told("agent", "{agent} is blocked by {who}.", agent=AGENT_NAMES),
    "agent_left": Told(
        "agent destroyed",
        "{agent} {destroyed}.",
        agent=AGENT_NAMES,
        destroyed={True: "is destroyed", False: "leaves for unknown space"},
    ),
}
