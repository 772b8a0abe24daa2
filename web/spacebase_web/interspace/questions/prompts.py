"""The buttons under each kind of question: their order, which stands out, and their keys."""

from typing import assert_never

from spacebase_core.interspace.advice import agenda, foresight, mandates, orders, queries, scouting
from spacebase_core.interspace.advice.orders import GUARD, SETTLE, TRIP
from spacebase_core.interspace.advice.sight import Group
from spacebase_core.interspace.assistance import BATTLE_KINDS
from spacebase_core.interspace.vocabulary.options import DONE, STAY, DecisionKind, Option, Verb
from spacebase_core.interspace.words import answers, questions
from spacebase_core.interspace.words.describer import Wording
from spacebase_core.table.story import counted

from ...kit.actions import do
from ..actions import Actions
from ..scene import Pointer, Scene
from .answers import Answer, Prompt, move

# These have controls of their own: on the map, in the panel, or in what is laid over the map.
_PLACED: tuple[Verb, ...] = (
    "deploy", "pick", "go", "invade", "bombard", "zone", "penetrate", "hit", "split", "shelter", "take",
    "attack", "join", "assemble", "dismantle", "refit", "exchange", "receive", "barter",
)  # fmt: skip


def prompt(scene: Scene, pointer: Pointer, kind: DecisionKind) -> Prompt:
    if pointer.warning:
        back = Answer(Wording("Go back"), do(Actions.on_go_back), "primary", "Escape")
        anyway = Answer(Wording("Do it anyway"), do(Actions.on_confirm))
        return Prompt(pointer.warning._replace(warns=True), [back, anyway])
    if scene.is_moving and pointer.picked:
        asked, found = _sending(scene, pointer)
    else:
        asked = questions.question(scene.words, kind, scene.meeting_on_show(pointer))
        found = _leading(scene, pointer, kind)
    covered = {option for answer in found for option in answer.options}
    others = [option for option in scene.options if option not in covered and _needs_a_button(kind, option)]
    found = [*found, *(_option(scene, option) for option in others)]
    if kind in BATTLE_KINDS and not scene.task:
        found.append(Answer(Wording("Fight it out for me"), do(Actions.on_fight_it_out), shortcut="F"))
    return Prompt(asked, [_in_lesson(scene, answer) for answer in found] if scene.task else found)


def _leading(scene: Scene, pointer: Pointer, kind: DecisionKind) -> list[Answer]:  # noqa: C901
    """The answers that come first or stand out. Any other options follow, in the order of the rules."""
    first = scene.options[0]
    back = Answer(Wording("See the choices"), do(Actions.on_toggle_offer), "primary")
    way_back = [back] * pointer.has_put_offer_aside
    match kind:
        case "deploy":
            suggestion = agenda.suggested_start(scene.state, scene.viewer)
            return [move(Wording("Place them for me"), *suggestion, style="primary")]
        case "economy":
            return [_end_of_economy(scene)]
        case "move" | "send":
            usual, step = _usual_order(scene), _step(scene, pointer)
            return [usual, *(answer._replace(style="") for answer in step)] if usual else step
        case "colonize" | "infest":
            landings = [option for option in scene.options if option[0] != "done"]
            found = [_option(scene, option, "primary" * (len(option) == 2)) for option in landings]
            return [*found, _option(scene, DONE, "" if found else "primary", "E")]
        case "contact":
            return _contact(scene, pointer)
        case "retreat" if not scene.view["picked"]:
            picks = foresight.widest_retreat(scene.state)
            leave = move(scene.words.wording("Retreat", "{n:#unit}", n=len(picks)), *picks)
            return [_option(scene, STAY, "primary", "E"), *[leave] * bool(picks and not scene.task)]
        case "organize" | "penetrate" | "late_refit" | "nova" | "grid":
            return [_option(scene, DONE, "primary", "E")]
        case "jam":
            fewer = [_option(scene, option, "compact") for option in scene.options[1:]]
            return [_option(scene, first, "primary", "E"), *fewer]
        case "counter_attack":
            return [_option(scene, ("counter_attack",), "primary")]
        case "redraw" | "capture":
            return [_option(scene, first, "primary")]
        case "consent":
            return [_option(scene, first, "primary")] * scene.is_asked_for_cargo
        case "share":
            return [_option(scene, ("fight",), "primary")] * scene.meets_an_unarmed_agent
        case "barter":
            return [_option(scene, DONE, "", "E")]
        case "refit":
            return [*way_back, _option(scene, DONE, "" if scene.offers("assemble") else "primary")]
        case "breakthrough" | "merchants" | "temporal_shift":
            return way_back
        case (
            "accident" | "recall" | "hit" | "absorb" | "retreat" | "withdraw" | "release" | "steer" | "block"
        ):
            return []
        case _:
            assert_never(kind)


def _option(scene: Scene, option: Option, style: str = "", shortcut: str = "") -> Answer:
    style = "compact" if option[0] == "base" else style
    return move(answers.answer(scene.words, option), option, style=style, shortcut=shortcut)


def _needs_a_button(kind: DecisionKind, option: Option) -> bool:
    return option[0] == "ask_leave" if kind in ("economy", "move") else option[0] not in _PLACED


def _in_lesson(scene: Scene, answer: Answer) -> Answer:
    """Only what the lesson asks for stands out."""
    is_wanted = any(map(scene.is_wanted, answer.options))
    return answer._replace(style="primary" if is_wanted else answer.style.replace("primary", ""))


def _step(scene: Scene, pointer: Pointer) -> list[Answer]:
    """The way to the next thing to do, if there is one, and the end of the step."""
    waiting = [errand for errand in scene.errands if errand not in pointer.visited]
    end = _option(scene, DONE, "" if waiting else "primary", "E")
    if not (errand := scene.next_errand(pointer)):
        return [end]
    words = answers.next_errand(scene.words, errand, len(waiting) - 1)
    return [Answer(words, do(Actions.on_next), "primary" if waiting else "", "N"), end]


def _end_of_economy(scene: Scene) -> Answer:
    """It stands out once no planet has its usual action left for the person to press."""
    governed = mandates.governed(scene.state, scene.viewer, scene.mandates)
    waiting = {name for name, plan in scene.usual_plans.items() if plan}
    end = _option(scene, DONE, "" if waiting.difference(governed) else "primary", "E")
    acting = len(waiting.intersection(governed))
    asking = [scene.words.place(name) for name in scene.stopped if name in waiting]
    detail = f"without {asking[0]}" if asking else ("", "governor acts", "governors act")[min(acting, 2)]
    end = end._replace(words=end.words._replace(detail=detail))
    return end._replace(do=do(Actions.on_leave_to_governors)) if acting else end


def _usual_order(scene: Scene) -> Answer | None:
    """A standing order that would see to the first of the idle scouts, colony ships or transports."""
    if not scene.gives_orders or any(errand.what == "rescue" for errand in scene.errands):
        return None
    idle = [number for errand in scene.errands for number in errand.ids if number not in scene.orders]
    if scouts := tuple(number for number in idle if scouting.can_go_on(scene.state, number)):
        return _explore(scouts)
    for ids, order in orders.usual_orders(scene.state, idle, scene.orders):
        texts = ("Settle {hex}", "colony ship") if order.kind == SETTLE else ("Ore run", "to {hex}")
        return Answer(
            scene.words.wording(*texts, hex=order.goal), do(Actions.on_order, ids, *order), "primary"
        )
    return None


def _explore(ids: Group) -> Answer:
    words = Wording("Auto-explore", counted(len(ids), "scout"))
    return Answer(words, do(Actions.on_delegate, *map(str, ids)), "primary")


def _sending(scene: Scene, pointer: Pointer) -> Prompt:
    ids, goal = pointer.picked, pointer.goal
    cancel = Answer(Wording("Cancel"), do(Actions.on_deselect), shortcut="Escape")
    if goal and (way := queries.voyage(scene.state, ids, goal)):
        settles = orders.can_settle(scene.state, ids, goal)
        course = Wording("Settle there" if settles else "Set course", scene.words.hexes(len(way)))
        instead = Wording("Pick units there" if scene.ready_at(goal) else "Just look")
        found = [
            Answer(course, do(Actions.on_order, ids, SETTLE if settles else TRIP, goal), "primary"),
            Answer(instead, do(Actions.on_look_at, goal)),
        ]
        return Prompt(questions.course(scene.words, ids, goal), [*found, cancel])
    found = [move(answers.answer(scene.words, STAY), *scene.picks(ids), STAY)]
    if scene.gives_orders:
        found.append(Answer(Wording("Guard", "until told"), do(Actions.on_order, ids, GUARD, pointer.hex)))
        if all(scouting.can_go_on(scene.state, number) for number in ids):
            found.append(Answer(Wording("Explore", "on auto"), _explore(ids).do))
    if scene.kind == "move":
        found += [_step(scene, pointer)[0]._replace(style=""), cancel]
    return Prompt(questions.sending(scene.words, ids, gives_orders=scene.gives_orders), found)


def _contact(scene: Scene, pointer: Pointer) -> list[Answer]:
    place, places = scene.meeting_on_show(pointer), list(scene.meetings)
    # The first of each kind, which is with every ship. The planet's panel offers fewer.
    chosen: dict[Verb, Option] = {}
    for option in scene.meetings.get(place, ()):
        chosen.setdefault(option[0], option)
    found = [
        _option(scene, option, "" if index else "primary") for index, option in enumerate(chosen.values())
    ]
    if len(places) > 1:
        number = places.index(place) + 1
        onward = do(Actions.on_look_at, places[number % len(places)])
        found.append(Answer(Wording("Next", f"{number} of {len(places)}"), onward, "compact", "N"))
    return found + [_option(scene, DONE, "", "E")] * scene.allows(DONE)
