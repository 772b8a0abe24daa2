"""The questions of the Contact Step and of battles."""

from spacebase_core import Option
from spacebase_core.interspace.advice import foresight, queries
from spacebase_core.table.story import counted

from .. import words
from ..scene import Pointer, Scene
from .answers import DONE, Answer, Prompt, move

PLANET_ATTACKS = ("invade", "bombard")
SCREEN_NOTE = "A retreat must leave a warship behind for each of theirs."


def planet_attack(scene: Scene, option: Option) -> Answer:
    verb, name, ships = option
    if verb == "bombard":
        return move(f"Bombard {scene.called(name)}", option, detail=counted(ships, "battleship"))
    chance = words.percent(queries.conquest_chance(scene.state, name, ships))
    return move(f"Conquer {scene.called(name)}", option, detail=f"{counted(ships, 'boat')}: {chance}")


def _where(scene: Scene, place: str) -> str:
    """By its bearing, if another shared hex has the same name."""
    shared = {option[1] for option in (*scene.offered("attack"), *scene.offered("join"))}
    names = [words.at(scene, other) for other in shared]
    name = words.at(scene, place)
    return words.whereabouts(scene, place) if names.count(name) > 1 else name


def _contact(scene: Scene, pointer: Pointer) -> Prompt:
    answers: list[Answer] = []
    notes = []
    for option in scene.offered("attack"):
        odds = scene.odds(option[1])
        notes.append(f"{words.capital(words.losses(odds))}.")
        answers.append(move(f"Attack {_where(scene, option[1])}", option, detail=words.win_chance(odds)))
    answers += [
        move("Ask to stay in peace", option, detail=_where(scene, option[1]))
        for option in scene.offered("join")
    ]
    if scene.offered("attack") and scene.offered("join"):
        notes.append("If peace is refused, there is a battle.")
    elif scene.offered("join"):
        notes.append("Choose which hex to settle first. Units that are refused must fall back.")
    for verb in PLANET_ATTACKS:
        # With every ship. The planet's panel offers fewer.
        fullest = {option[1]: option for option in sorted(scene.offered(verb))}
        answers += [planet_attack(scene, option) for option in fullest.values()]
    answers[:1] = [answer._replace(style="primary") for answer in answers[:1]]
    answers += [move("End turn", DONE, shortcut="E")] * (DONE in scene.legal)
    if not notes and not any(scene.offered(verb) for verb in PLANET_ATTACKS):
        return Prompt("Set off a nova bomb?", "Its hex becomes null space for good.", answers)
    if not notes:
        return Prompt(
            "Attack the planet?", "Conquest keeps its industry; bombardment destroys some.", answers
        )
    return Prompt("You have met a rival", " ".join(notes[-2:] if len(notes) < 3 else notes[-1:]), answers)


def _organize(scene: Scene, pointer: Pointer) -> Prompt:
    detail = "Units further back are hit later but fire worse. Each zone holds fewer than the one in front."
    return Prompt("Form your line", detail, [move("Line is ready", DONE, style="primary", shortcut="E")])


def _penetrate(scene: Scene, pointer: Pointer) -> Prompt:
    detail = "A destroyer may give up a shield to reach the middle zone with its hits."
    return Prompt("Penetration fire?", detail, [move("Fire", DONE, style="primary", shortcut="E")])


def _hit(scene: Scene, pointer: Pointer) -> Prompt:
    hits = scene.view["battle"]["volleys"][0]["hits"]
    return Prompt(f"Place {counted(hits, 'hit')}", "Each takes a shield, or destroys a unit that has none.")


def _retreat(scene: Scene, pointer: Pointer) -> Prompt:
    picks = foresight.widest_retreat(scene.state)
    if scene.view["picked"]:
        return Prompt("Retreat where?", "", [move("Stay after all", ("stay",))])
    answers = [move("Fight on", ("stay",), style="primary", shortcut="E")]
    if picks:
        answers.append(move("Retreat", *picks, detail=counted(len(picks), "unit")))
    is_stealthy = "stealth_tech" in scene.view["seats"][scene.viewer]["breakthroughs"]
    screen = "Stealth needs no screen to retreat." if is_stealthy else SCREEN_NOTE
    return Prompt("Fight on?", screen, answers)


def _withdraw(scene: Scene, pointer: Pointer) -> Prompt:
    return Prompt("You must fall back", "All your units there leave. Press a lit hex.")


def _counter_attack(scene: Scene, pointer: Pointer) -> Prompt:
    answers = [
        move("Counter attack", ("counter_attack",), style="primary"),
        move("Let them go", ("let_go",)),
    ]
    return Prompt("The attackers have no warship left", "You may turn on them before they leave.", answers)


PROMPTS = {
    "contact": _contact,
    "organize": _organize,
    "penetrate": _penetrate,
    "hit": _hit,
    "retreat": _retreat,
    "withdraw": _withdraw,
    "counter_attack": _counter_attack,
}
