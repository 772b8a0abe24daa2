"""The questions that cards ask."""

from spacebase_core import Option
from spacebase_core.interspace.advanced.cards import CARDS
from spacebase_core.interspace.advanced.decks.parasites import carriers_at_planets
from spacebase_core.interspace.map.terrain import TERRAINS
from spacebase_core.interspace.model.factions import FACTION_OF
from spacebase_core.interspace.model.state import Unit
from spacebase_core.interspace.model.units import WARSHIPS
from spacebase_core.interspace.turn.colonization import chosen_ship
from spacebase_core.interspace.words.advanced_story import AGENT_NAMES
from spacebase_core.interspace.words.speaker import fleet_name
from spacebase_core.table.story import counted, joined

from ...kit.actions import do
from .. import words
from ..actions import Actions
from ..scene import Pointer, Scene
from .answers import DONE, Answer, Prompt, move
from .cautions import loose_load


def _agent(scene: Scene) -> tuple[str, str]:
    """The name of the agent asked about, for the middle of a sentence, and the hex's."""
    place, card = scene.about.split()
    name = AGENT_NAMES[card]
    return name[0].lower() + name[1:], words.hex_name(scene, place)


def _way_back(pointer: Pointer) -> list[Answer]:
    return [Answer("See the choices", do(Actions.on_toggle_battle), style="primary")] * pointer.hides_battle


def _breakthrough(scene: Scene, pointer: Pointer) -> Prompt:
    detail = f"Press a card to keep it for the game. Those up to level {scene.about} are on offer."
    return Prompt("Choose a breakthrough", detail, [*_way_back(pointer), move("Take none", ("pass",))])


def _redraw(scene: Scene, pointer: Pointer) -> Prompt:
    drawn = (scene.sensed or scene.about.split())[1]
    if drawn in CARDS:
        title, again = f"Keep the card {CARDS[drawn].name}?", "once a game"
        detail = "Your multiplex sensors can put it back. The next card must be kept."
    else:
        title, again = (
            f"Your sensors show {next(row.name for key, row in TERRAINS.items() if key == drawn)}",
            "once a turn",
        )
        detail = f"{words.TERRAIN_NOTES[drawn]} The next hex drawn must be kept."
    answers = [
        move("Keep it", option) if option == ("keep",) else move("Draw again", option, detail=again)
        for option in scene.options
    ]
    return Prompt(title, detail, [answers[0]._replace(style="primary"), *answers[1:]])


def _refit(scene: Scene, pointer: Pointer) -> Prompt:
    place, parts = scene.about.split()
    held = joined([counted(int(parts), "IOU") + " of parts", *loose_load(scene)])
    detail = f"In hand: {held}. What is left when you finish is lost."
    finish = move("Finish refit", DONE, style="" if scene.offered("assemble") else "primary")
    return Prompt(f"Refit {words.at(scene, place)}", detail, [*_way_back(pointer), finish])


def _late_refit(scene: Scene, pointer: Pointer) -> Prompt:
    if not scene.offered("refit"):
        return Prompt(
            "Nothing left to rebuild", "", [move("End economy", DONE, style="primary", shortcut="E")]
        )
    detail = "Your new modular units work at once. Press a lit hex to rebuild the units there."
    return Prompt("Rebuild any units?", detail, [move("End economy", DONE, style="primary", shortcut="E")])


def _jam(scene: Scene, pointer: Pointer) -> Prompt:
    most, *fewer = scene.options
    answers = [move(f"Roll {counted(most[1], 'die', 'dice')}", most, style="primary", shortcut="E")]
    answers += [move(str(option[1] or "None"), option, style="compact") for option in fewer]
    left = counted(int(scene.about.split()[1]), "die", "dice")
    return Prompt(
        "Jam their fire?", f"Each even die cancels a hit. You have {left} left this round.", answers
    )


def _nova(scene: Scene, pointer: Pointer) -> Prompt:
    rival = scene.names[scene.view["active"]]
    if scene.about:
        detail = f"{rival} is about to enter its hex, and it can go off only while it is alone."
    else:
        detail = f"{rival}'s turn is over. A bomb may go off at any time."
    return Prompt("Set off a nova bomb?", detail, [move("Not now", DONE, style="primary", shortcut="E")])


def _grid(scene: Scene, pointer: Pointer) -> Prompt:
    answers = [move("Begin the battle", DONE, style="primary", shortcut="E")]
    return Prompt(
        "Shelter in the grid?",
        "Your planet is safe either way. Units inside neither fire nor are hit.",
        answers,
    )


def _absorb(scene: Scene, pointer: Pointer) -> Prompt:
    volley = scene.view["battle"]["volleys"][0]
    if volley["absorbed"]:
        hits, rule = counted(volley["hits"], "missile hit"), "Choose among your own units."
    else:
        hits, rule = (
            counted(volley["hits"], "hit"),
            "You place them, to destroy as many warships as they can.",
        )
    return Prompt(f"Take {hits}", f"{rule} Each takes a shield, or else the unit.")


def _capture(scene: Scene, pointer: Pointer) -> Prompt:
    wrecks = scene.offered("capture")
    answers = [
        move(
            f"Take {words.fleet_of(scene, scene.viewer, [option[2]])}",
            option,
            detail=f"wreck {number}" * (len(wrecks) > 1),
        )
        for number, option in enumerate(wrecks, 1)
    ]
    answers = [answers[0]._replace(style="primary"), *answers[1:], move("Leave them", ("pass",))]
    return Prompt("Haul in a wreck?", "Your grapple beams have caught hold. It joins your fleet.", answers)


def ship_answers(scene: Scene, verb: str, ships: dict[str, list[Unit]]) -> list[Answer]:
    """Where a planet has colony ships that differ, each answer says which it spends."""
    return [
        move(
            f"{verb.title()} {scene.called(option[1])}",
            option,
            detail=_ship_note(scene, chosen_ship(scene.state, option, ships))
            * (len(scene.offered(verb, option[1])) > 1),
            style="primary" * (len(option) == 2),
        )
        for option in scene.offered(verb)
    ]


def _ship_note(scene: Scene, ship: Unit) -> str:
    notes = [CARDS[card].name for card in ship.cards]
    known = {seat: found["card"] for seat in ship.strains if (found := scene.objective(seat))}
    if "parasites" in known.values():
        notes.append("infested")
    elif suspects := [scene.name_of(seat) for seat in ship.strains if seat not in known]:
        notes.append(f"infested by {' or '.join(suspects)}?")
    elif "objectives" in scene.view["decks"]:
        notes.append("clean")
    return ": ".join(filter(None, (f"ship {words.serial(ship.id)}", ", ".join(notes))))


def _infest(scene: Scene, pointer: Pointer) -> Prompt:
    answers = ship_answers(scene, "infest", carriers_at_planets(scene.state))
    if not answers:
        detail = "Only the Parasites could infest a planet now. You are asked so that nobody can tell."
        return Prompt("Nothing to infest", detail, [move("Go on", DONE, style="primary", shortcut="E")])
    is_open = scene.view["seats"][scene.viewer]["revealed"]
    detail = f"It uses up your colony ship there{'' if is_open else ', and reveals your objective'}."
    return Prompt("Infest a planet?", detail, [*answers, move("Not now", DONE, shortcut="E")])


def _merchants(scene: Scene, pointer: Pointer) -> Prompt:
    answers = [*_way_back(pointer), move("Keep my ship", ("keep",))]
    return Prompt("Trade your ship in?", "Press the unit that you want for it. It costs nothing.", answers)


def _temporal_shift(scene: Scene, pointer: Pointer) -> Prompt:
    return Prompt("Which unit arrives?", "Press one. It costs nothing.", _way_back(pointer))


def _release(scene: Scene, pointer: Pointer) -> Prompt:
    answers = [move("Leave it frozen", ("pass",)), move("Release it", ("release",))]
    return Prompt("Release a rival's ship?", "It is held in stasis here until someone frees it.", answers)


def _steer(scene: Scene, pointer: Pointer) -> Prompt:
    answers = [
        move(
            words.capital(words.hex_name(scene, option[1])),
            option,
            detail=words.whereabouts(scene, option[1]),
        )
        for option in scene.options
    ]
    detail = "These goals are equally near. You drew its card, so you choose."
    return Prompt(f"Where does {_agent(scene)[0]} head?", detail, answers)


def _block(scene: Scene, pointer: Pointer) -> Prompt:
    agent, place = _agent(scene)
    answers = [move("Block" if option == ("block",) else "Let pass", option) for option in scene.options]
    return Prompt(f"Block {agent}?", f"Your units at {place} can make it stop there.", answers)


def _share(scene: Scene, pointer: Pointer) -> Prompt:
    agent, place = _agent(scene)
    hex_id, card = scene.about.split()
    if not any(
        unit.seat == FACTION_OF[card] and unit.kind in WARSHIPS for unit in scene.state.units_at(hex_id)
    ):
        answers = [move("Turn it away", ("fight",), style="primary"), move("Let it stay", ("share",))]
        detail = f"It is at {place}, unarmed. Once refused, it must leave unless a warship attacks it."
        return Prompt(f"Turn {agent} away?", detail, answers)
    answers = [move("Let it stay", ("share",)), move("Fight", ("fight",))]
    detail = f"It has stopped at {place}. A battle comes before any harm that it does there."
    return Prompt(f"Fight {agent}?", detail, answers)


def _barter(scene: Scene, pointer: Pointer) -> Prompt:
    detail = "Swap trade goods one for one in the panel. Others' goods sell for a die each."
    return Prompt("The Trader calls", detail, [move("Done", DONE, shortcut="E")])


def extra_answer(scene: Scene, option: Option) -> Answer | None:
    """For an option that a card adds to a battle or to the Contact Step."""
    match option:
        case ("shelter_all",):
            return move("Shelter all", option, detail="in the grid")
        case ("merge", kind, boats):
            return move(f"Merge into {fleet_name([kind])}", option, detail=counted(boats, "patrol boat"))
        case ("detonate", number):
            return move("Detonate", option, detail=words.at(scene, scene.units[number]["hex"]))
    return None


PROMPTS = {
    "breakthrough": _breakthrough,
    "redraw": _redraw,
    "refit": _refit,
    "late_refit": _late_refit,
    "jam": _jam,
    "nova": _nova,
    "grid": _grid,
    "absorb": _absorb,
    "capture": _capture,
    "infest": _infest,
    "merchants": _merchants,
    "temporal_shift": _temporal_shift,
    "release": _release,
    "steer": _steer,
    "block": _block,
    "share": _share,
    "barter": _barter,
}
