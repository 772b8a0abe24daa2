"""What each kind of decision asks, and its answers. A kind that is not listed gets plain buttons."""

from collections.abc import Callable

from spacebase_core import Option
from spacebase_core.interspace.advanced.cards import CARDS
from spacebase_core.interspace.advice import agenda, queries
from spacebase_core.interspace.assistance import BATTLE_KINDS
from spacebase_core.interspace.model.units import UNITS
from spacebase_core.interspace.turn.colonization import settlers
from spacebase_core.interspace.turn.consent import CARGO
from spacebase_core.interspace.words.speaker import fleet_name
from spacebase_core.interspace.words.story import ASKED_OF_YOU
from spacebase_core.table.story import counted

from ...kit.actions import do
from .. import obstacles, words
from ..actions import Actions
from ..panels import cargo, recap
from ..scene import Pointer, Scene
from . import card_prompts, contact
from .answers import DONE, Answer, Prompt, move
from .controls import plain_label

MOVES = (Actions.on_commit, Actions.on_confirm, Actions.on_order, Actions.on_fight_it_out)
"""The actions that move the decision forward."""
# The verbs that have a control of their own somewhere on the table, by kind of decision.
_PLACED = {
    "economy": "done raise stance build capital place hold extract mine buy lower refine convert scrap"
    " buy_vp sell_crystal refit",
    "move": "done pick pick_all transfer hand_over barter detonate",
    "send": "stay pick go",
    "deploy": "deploy",
    "contact": "invade bombard",
    "organize": "zone",
    "penetrate": "penetrate",
    "hit": "hit",
    "retreat": "pick split shelter",
    "breakthrough": "take",
    "refit": "assemble dismantle",
    "late_refit": "refit",
    "grid": "shelter",
    "absorb": "hit",
    "merchants": "exchange",
    "temporal_shift": "receive",
    "barter": "barter",
}


def prompt(scene: Scene, pointer: Pointer) -> Prompt:
    if pointer.warning:
        answers = [
            Answer("Go back", do(Actions.on_go_back), style="primary", shortcut="Escape"),
            Answer("Do it anyway", do(Actions.on_confirm)),
        ]
        return Prompt(pointer.warning.title, pointer.warning.detail, answers, warns=True)
    ask = _PROMPTS.get(scene.kind)
    asked = ask(scene, pointer) if ask else Prompt(plain_label((scene.kind,)), scene.about)
    answers = list(asked.answers)
    covered = {option for answer in answers for option in answer.options}
    placed = _PLACED.get(scene.kind, "").split()
    left_over = [option for option in scene.options if option[0] not in placed and option not in covered]
    answers += [_leftover(scene, option) for option in left_over]
    if scene.kind in BATTLE_KINDS:
        answers += _battle_extras(scene, pointer)
    return asked._replace(
        answers=[_in_lesson(scene, answer) for answer in answers] if scene.wanted else answers
    )


def _in_lesson(scene: Scene, answer: Answer) -> Answer:
    """Only what the lesson asks for stands out."""
    is_wanted = any(map(scene.is_wanted, answer.options))
    return answer._replace(style="primary" if is_wanted else answer.style.replace("primary", ""))


def _leftover(scene: Scene, option: Option) -> Answer:
    match option:
        case ("ask_leave", place):
            return move("Ask leave to pass", option, detail=words.at(scene, place))
        case ("ask_retreat",):
            return move("Ask to leave", option, detail="without a screen")
        case ("ask_truce",):
            return move("Offer a truce", option)
        case ("as_before",):
            return move("As last round", option)
        case ("retreat", place):
            way = words.bearing(scene.about, place).removeprefix("1 ")
            return move(f"Retreat {way}", option, detail=f"to {words.hex_name(scene, place)}")
        case ("base", base):
            unit = scene.units.get(base)
            name = f"{words.unit_name(unit['kind'])} {words.at(scene, unit['hex'])}" if unit else base
            return move(f"Only {scene.called(name)}", option, style="compact")
    return card_prompts.extra_answer(scene, option) or move(plain_label(option), option)


def _battle_extras(scene: Scene, pointer: Pointer) -> list[Answer]:
    shown = [Answer("See the battle", do(Actions.on_toggle_battle))] * pointer.hides_battle
    style = "primary" if scene.kind in ("hit", "absorb") else ""
    return [*shown, Answer("Fight it out for me", do(Actions.on_fight_it_out), style=style, shortcut="F")]


def _deploy(scene: Scene, pointer: Pointer) -> Prompt:
    suggestion = agenda.suggested_start(scene.state, scene.viewer)
    answers = [
        move("Place them for me", *suggestion, style="primary"),
        move("Leave the rest at home", ("rest_at_home",)),
    ]
    detail = f"Press a lit hex. {counted(len(suggestion), 'unit')} to place."
    return Prompt(
        f"Where does {fleet_name([kind for kind in UNITS if kind == scene.about])} start?", detail, answers
    )


def _step_answers(scene: Scene, pointer: Pointer, ending: str) -> list[Answer]:
    waiting = [errand for errand in scene.errands if errand not in pointer.visited]
    end = move(ending, DONE, style="" if waiting else "primary", shortcut="E")
    others = [errand for errand in scene.errands if (errand.hex, errand.ids) != (pointer.hex, pointer.picked)]
    if not (waiting or others):
        return [end]
    errand = (waiting or others)[0]
    units = words.fleet(scene, (scene.units[number] for number in errand.ids))
    subject = {"mine": "asteroids", "unload": "unload ore", "planet": words.hex_name(scene, errand.hex)}
    detail = subject.get(errand.what) or (units if len(units) < 18 else counted(len(errand.ids), "ship"))
    if len(waiting) > 1:
        detail += f" (+{len(waiting) - 1})"
    return [Answer("Next", do(Actions.on_next), detail, "primary" if waiting else "", "N"), end]


def _economy(scene: Scene, pointer: Pointer) -> Prompt:
    mines = {errand.hex for errand in scene.errands if errand.what == "mine"}
    gathering = [*scene.offered("extract"), *(scene.offered("mine", place)[0] for place in sorted(mines))]
    hint = "Each planet spends its own IOUs." if scene.standard else "Each planet may grow or build."
    answers = _step_answers(scene, pointer, "End economy")
    if gathering and gathering[0][0] == "extract":
        digs = [option for option in gathering if option[0] == "extract"]
        answers.insert(-1, move("Dig ore", *digs, detail=counted(len(digs), "colony", "colonies")))
    elif gathering:
        outlook = cargo.mining_outlook(scene, gathering[0][1])
        answers.insert(
            -1, move("Mine", gathering[0], detail=outlook.split(", ")[1].replace(" a transport", ""))
        )
    return Prompt("Plan your economy", recap.own_roll(scene) or recap.headline(scene) or hint, answers)


def _movement(scene: Scene, pointer: Pointer) -> Prompt:
    if pointer.picked:
        return _sending(scene, pointer)
    left = queries.explorations_left(scene.state, scene.viewer)
    hint = "Press a stack, then a lit hex."
    if left:
        hint += f" You may explore {counted(left, 'more hex', 'more hexes')}."
    has_moved = any(unit["moved"] for unit in scene.units.values())
    detail = hint if has_moved else recap.headline(scene) or hint
    if scene.recent and scene.recent[-1][0] == "request":
        detail = recap.latest(scene)
    warning = _movement_warning(scene)
    answers = _step_answers(scene, pointer, "End movement")
    return Prompt("Move your units", warning or detail, answers, warns=bool(warning))


def _movement_warning(scene: Scene) -> str:
    if boats := queries.patrol_boats_at_risk(scene.state):
        return f"{counted(len(boats), 'patrol boat')} must reach one of your planets or stations now."
    held = [scene.units[number] for number in scene.orders if obstacles.holding_up(scene, number)]
    if not held:
        return ""
    verb, them = ("is", "it") if len(held) == 1 else ("are", "them")
    return f"{words.capital(words.fleet(scene, held))} {verb} held up. Next leads to {them}, and says why."


def _sending(scene: Scene, pointer: Pointer) -> Prompt:
    ids = pointer.picked
    group = words.fleet(scene, (scene.units[number] for number in ids))
    group = group if len(group) < 40 else counted(len(ids), "unit")
    gives_orders = scene.kind == "move" and not scene.seen.lesson
    answers = [move("Stay", *scene.picks(ids), ("stay",), detail="this turn")]
    if gives_orders:
        answers.append(Answer("Guard", do(Actions.on_order, "guard", pointer.hex), "until told"))
    if scene.kind == "move":
        steps = _step_answers(scene, pointer, "End movement")
        answers += [steps[0]._replace(style=""), Answer("Cancel", do(Actions.on_deselect), shortcut="Escape")]
    if pointer.goal and (way := queries.voyage(scene.state, ids, pointer.goal)):
        course = Answer(
            "Set course",
            do(Actions.on_order, "trip", pointer.goal),
            counted(len(way), "hex", "hexes"),
            "primary",
        )
        detail = "They fly there by themselves, and stop short of danger."
        if obstacle := obstacles.between(scene, ids, pointer.hex, pointer.goal):
            detail = f"{obstacle} They will stop short and wait."
        instead = Answer(
            "Pick units there" if scene.ready_at(pointer.goal) else "Just look",
            do(Actions.on_look_at, pointer.goal),
        )
        title = f"To {words.hex_name(scene, pointer.goal)}?"
        return Prompt(title, detail, [course, instead, answers[-1]], warns=bool(obstacle))
    if gives_orders and (hold_up := obstacles.holding_up(scene, ids[0])):
        return Prompt(f"Send {group}", hold_up, answers, warns=True)
    if not scene.routes(ids):
        return Prompt(f"No way on for {group}", "They are blocked, or at the edge of support.", answers)
    return Prompt(
        f"Send {group}", f"Press a lit hex{', or a far one to set a course' * gives_orders}.", answers
    )


def _colonize(scene: Scene, pointer: Pointer) -> Prompt:
    answers = card_prompts.ship_answers(scene, "colonize", settlers(scene.state))
    start = (
        "draws a card" if "colonization_cards" in scene.view["decks"] else "starts at industry 1 and tech 1"
    )
    detail = f"The colony ship is used up. The colony {start}."
    return Prompt("Found a colony?", detail, [*answers, move("Not now", DONE, shortcut="E")])


def _accident(scene: Scene, pointer: Pointer) -> Prompt:
    answers = []
    for option in scene.offered("lose"):
        held = [
            words.resource(name, count, scene.names)
            for name, count in scene.units[option[1]]["cargo"].items()
        ]
        answers.append(
            move(f"Transport {words.serial(option[1])}", option, detail=", ".join(held) or "empty")
        )
    return Prompt("A mining accident", "Which transport is wrecked?", answers)


def _recall(scene: Scene, pointer: Pointer) -> Prompt:
    answers = [move(words.capital(cargo.holder_name(scene, option[1])), option) for option in scene.options]
    return Prompt(
        "Take a trade good back", "All your counters are in use. Which holder gives one up?", answers
    )


def _request(scene: Scene, asker: int, place: str, amount: str, thing: str, source: str) -> Prompt:
    holder = cargo.holder_name(scene, scene.planets[place]["name"] if source == "planet" else int(source))
    detail = f"It would come from {holder}."
    if thing in CARDS:
        wanted = f"the {CARDS[thing].name}"
    else:
        wanted = words.resource(thing, int(amount), scene.names)
        stock = scene.planets[place]["stock"] if source == "planet" else scene.units[int(source)]["cargo"]
        detail = f"It would come from {holder}, which has {stock.get(thing, 'none')}."
    answers = [move("Refuse", ("no",), detail="for this turn", style="primary"), move("Give it", ("yes",))]
    return Prompt(f"Give {scene.name_of(asker)} {wanted}?", f"{detail} Nothing is owed in return.", answers)


def _consent(scene: Scene, pointer: Pointer) -> Prompt:
    topic, asker, *where = scene.about.split()
    if topic == CARGO:
        return _request(scene, int(asker), *where)
    wish = ASKED_OF_YOU.get(topic, topic)
    detail = words.describe(scene, where[0]) if where else "Always and Never become your standing answer."
    if topic == "join":
        detail = f"If you refuse, they must attack or leave. {detail}"
    answers = [move(answer.title(), (answer,)) for answer in ("yes", "no", "always", "never")]
    return Prompt(f"Let {scene.name_of(int(asker))} {wish}?", detail, answers)


_PROMPTS: dict[str, Callable[[Scene, Pointer], Prompt]] = {
    "deploy": _deploy,
    "economy": _economy,
    "accident": _accident,
    "recall": _recall,
    "move": _movement,
    "send": _sending,
    "colonize": _colonize,
    **contact.PROMPTS,
    **card_prompts.PROMPTS,
    "consent": _consent,
}
