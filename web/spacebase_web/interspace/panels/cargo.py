"""What transports can do in a hex: mine, load, unload, give, and run ore."""

from spacebase_core.interspace.advice import orders
from spacebase_core.interspace.advice.sight import Group
from spacebase_core.interspace.model.holders import hex_of
from spacebase_core.interspace.vocabulary.options import Transfer
from spacebase_core.interspace.vocabulary.values import Hex, Holder, Resource
from spacebase_core.interspace.words import notes, offers, routes

from ...kit.actions import do
from ...kit.markup import Child, Node, el
from ..actions import Actions
from ..questions.controls import captioned, choice
from ..scene import Scene
from .section import folded, section


def mining(scene: Scene, place: Hex) -> Child:
    options = [option for option in scene.options if option[0] == "mine" and option[1] == place]
    title, buttons = el("span.is-raise-title", "Mine the asteroids"), []
    for option in options:
        first = len(options) > 1 and el("small", f"Fill {scene.words.holder(option[2])} first")
        buttons.append(choice([title, first], option, style="is-raise"))
    return bool(options) and section(
        "Mining", el("div.is-rows", buttons), note=offers.mining(scene.words, place)
    )


def transfers(scene: Scene, place: Hex) -> Child:
    rows: dict[tuple[Holder, Holder, Resource], list[Transfer]] = {}
    for option in scene.options:
        if option[0] == "transfer" and hex_of(scene.state, option[1]) == place:
            rows.setdefault(option[1:4], []).append(option)
    usual: list[Node] = []
    rare: list[Node] = []
    for (source, target, resource), options in rows.items():
        between_ships = isinstance(source, int) and isinstance(target, int)
        is_rare = between_ships or (resource == "ious" and isinstance(source, str))
        (rare if is_rare else usual).append(_transfer_row(scene, options))
    return bool(rows) and section(
        "Cargo",
        el("div.is-rows", usual),
        bool(rare) and folded("Other transfers", el("div.is-rows", rare), key=place),
        kind="transfers",
        note="Unloading ends a transport's move",
        key="cargo",
    )


def ore_runs(scene: Scene, ids: Group, *, is_listed: bool) -> Child:
    """The nearest few for the picked transports. Their ways are slow to find, so that waits for a press."""
    if not (scene.standard and scene.gives_orders) or {scene.units[n]["kind"] for n in ids} != {"transport"}:
        return None
    runs = orders.ore_runs(scene.state, scene.viewer, scene.units[ids[0]]["hex"])
    rows = [_ore_run(scene, ids, *run) for run in runs[:12] if is_listed]
    listing = el("div.is-rows", el("p.is-note", notes.ORE_RUNS), rows)
    return bool(runs) and folded("Set up an ore run", listing, f"runs {ids}", do(Actions.on_list_ore_runs))


def _ore_run(scene: Scene, ids: Group, source: Hex, goal: Hex, haul: int) -> Node:
    """A run with no way is barred. One that a danger holds up is not, since the danger may move on."""
    stretches = (scene.units[ids[0]]["hex"], source), (source, goal)
    obstacle = next(filter(None, (routes.obstacle(scene.words, ids, *stretch) for stretch in stretches)), "")
    is_barred, order = obstacle == routes.NO_WAY, do(Actions.on_order, ids, orders.ORE_RUN, goal, source)
    return el(
        "button.button.is-raise",
        el("span.is-raise-title", offers.ore_run(scene.words, source, goal, haul)),
        obstacle and el("small", obstacle),
        data_choice=not is_barred,
        aria_disabled=is_barred,
        do=do(Actions.on_explain, obstacle) if is_barred else order,
    )


def _transfer_row(scene: Scene, options: list[Transfer]) -> Node:
    most, *single = options
    words = offers.transfer(scene.words, most)
    spoken = f"Just 1: {scene.words.load((most[3], 1))}, {words.detail}"
    return el(
        "div.is-transfer",
        choice(captioned(words), most, style="is-raise"),
        [choice("Just 1", one, aria_label=spoken) for one in single],
        key="/".join(map(str, most[1:4])),
    )
