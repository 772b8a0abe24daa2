"""A battle laid over the map: the two lines, with their shields and dice."""

from typing import Literal, get_args

from spacebase_core.interspace.advanced.cards import CARDS
from spacebase_core.interspace.assistance import BATTLE_KINDS
from spacebase_core.interspace.vocabulary.events import Shot
from spacebase_core.interspace.vocabulary.options import Option
from spacebase_core.interspace.vocabulary.values import UnitId
from spacebase_core.interspace.vocabulary.views import BattleView, FighterView
from spacebase_core.interspace.words.answers import ZONE_NAMES, answer
from spacebase_core.table.story import capital, counted

from ...kit.actions import do
from ...kit.markup import Node, el, icon, unseen
from ...kit.widgets import player
from .. import symbols
from ..actions import Actions
from ..questions.controls import see_the_map
from ..scene import Pointer, Scene
from .section import over_map

Role = Literal["attackers", "defenders"]


def battle_view(scene: Scene, pointer: Pointer) -> Node | None:
    battle = scene.view["battle"]
    if battle is None:
        return None
    people = set(scene.seen.seating.people)
    is_watched = not scene.seen.live or people & {*battle["attackers"], *battle["defenders"]}
    is_asked_otherwise = scene.kind not in (None, *BATTLE_KINDS, "consent")
    if pointer.hides_battle or not is_watched or is_asked_otherwise:
        return None
    rolls = _last_salvo(scene)
    stage = f"round {battle['round']}" if battle["round"] else "before round 1"
    title = f"Battle {scene.words.where(battle['hex'])}, {stage}"
    sides = [_side(scene, battle, role, rolls) for role in get_args(Role)]
    return over_map("is-battle", title, see_the_map(), el("div.is-sides", sides))


def _last_salvo(scene: Scene) -> dict[UnitId, list[Shot]]:
    """The dice of the latest round in which anyone fired, by unit."""
    fired: dict[UnitId, list[Shot]] = {}
    for event in reversed(scene.this_turn):
        if event[0] == "battle" or (event[0] == "round" and fired):
            break
        if event[0] == "fired":
            fired.setdefault(event[2], []).insert(0, event)
    return fired


def _side(scene: Scene, battle: BattleView, role: Role, rolls: dict[UnitId, list[Shot]]) -> Node:
    seats = battle[role]
    units = [unit for unit in battle["units"] if scene.units[unit["id"]]["seat"] in seats]
    hits = sum(volley["hits"] for volley in battle["volleys"] if volley["seat"] in seats)
    zones = []
    for zone, name in enumerate(ZONE_NAMES if scene.standard else ZONE_NAMES[:1]):
        fighters = [_unit(scene, unit, rolls) for unit in units if unit["zone"] == zone]
        title = scene.standard and el("h4", f"{name}{f' −{zone}' if zone else ''}")
        zones.append(el("div.is-zone", title, el("div", fighters), classes={"manned": fighters}, key=zone))
    heading = el(
        "h3",
        [player(seat, capital(scene.words.seat_name(seat))) for seat in seats],
        el("small", "attacking" if role == "attackers" else "defending"),
        hits > 0 and el("span.chip.warning", f"{counted(hits, 'hit')} to place"),
    )
    return el("div.is-side", heading, el("div.is-zones", zones, data_arrows=True), classes=role)


def _unit(scene: Scene, fighter: FighterView, rolls: dict[UnitId, list[Shot]]) -> Node:
    number, shields, rating = fighter["id"], fighter["shields"], fighter["rating"]
    unit = scene.units[number]
    options = [
        option
        for option in scene.options
        if option[0] in ("zone", "penetrate", "hit", "pick", "split", "shelter") and option[1] == number
    ]
    marks = {"stranded": fighter["stranded"], "penetrating": fighter["penetrating"]}
    marks["retreating"] = number in scene.view["picked"]
    marks["in the grid"] = fighter["sheltered"]
    name = scene.words.unit_title(unit)
    actions = [_action(scene, option, f"{name}, {counted(shields, 'shield')}") for option in options]
    dice = [_die(scene, roll) for roll in rolls.get(number, ())]
    return el(
        "div.is-fighter",
        el("div.is-fighter-top", symbols.unit_art(symbols.picture(scene, unit)), dice),
        el("b", name),
        el("span.is-shields", [icon("is-shield")] * shields, unseen(counted(shields, "shield"))),
        el("small", f"hits on {'1' if rating == 1 else f'1–{rating}'}" if rating else "cannot fire"),
        [el("small.is-marks", CARDS[card].name) for card in unit["cards"]],
        [el("small.warning", mark) for mark, applies in marks.items() if applies],
        bool(actions) and el("div.is-fighter-actions", actions),
        classes=f"seat-{unit['seat']}",
        key=number,
    )


def _action(scene: Scene, option: Option, subject: str) -> Node:
    title, press = answer(scene.words, option).title, do(Actions.on_commit, option)
    return el("button.button", title, aria_label=f"{title}: {subject}", data_choice=True, do=press)


def _die(scene: Scene, roll: Shot) -> Node:
    throws = sum(event[:3] == roll[:3] for event in scene.this_turn)
    return el("span.is-throw", symbols.die(roll[4], hit=roll[5] > 0), key=throws)  # new, so that it tumbles
