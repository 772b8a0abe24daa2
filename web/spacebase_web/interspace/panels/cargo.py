"""What transports can do in a hex: mine, load, unload, give, and run ore."""

from spacebase_core import Option
from spacebase_core.interspace.advice import queries
from spacebase_core.interspace.advice.orders import ore_sources

from ...kit.actions import do
from ...kit.markup import Child, Node, el
from .. import obstacles, words
from ..actions import Actions
from ..questions.controls import choice
from ..scene import Scene
from .section import section


def mining_outlook(scene: Scene, place: str) -> str:
    yields = queries.mining_yields(scene.state, scene.viewer, place)
    average = sum(filter(None, yields)) / len(yields)
    wrecks = yields.count(None)
    risk = f"{wrecks} in 6 to wreck a transport" if wrecks else "no risk"
    return f"{average:.1f} ore on average, {risk}"


def mining(scene: Scene, place: str) -> Child:
    options = scene.offered("mine", place)
    buttons = [
        choice(
            [
                el("span.is-raise-title", "Mine the asteroids"),
                len(options) > 1 and el("small", f"Fill {holder_name(scene, option[2])} first"),
            ],
            option,
            style="is-raise",
        )
        for option in options
    ]
    return bool(options) and section("Mining", el("div.is-rows", buttons), note=mining_outlook(scene, place))


def transfers(scene: Scene, place: str) -> Child:
    rows: dict[Option, list[Option]] = {}
    for option in scene.offered("transfer"):
        if hex_of(scene, option[1]) == place:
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
        bool(rare) and el("details", el("summary", "Other transfers"), el("div.is-rows", rare), key=place),
        kind="transfers",
        note="Unloading ends a transport's move",
        key="cargo",
    )


def ore_runs(scene: Scene, ids: tuple[int, ...]) -> Child:
    """The nearest few runs for a group of transports."""
    is_offered = scene.standard and scene.kind == "move" and not scene.seen.lesson
    if not is_offered or {scene.units[n]["kind"] for n in ids} != {"transport"}:
        return None
    state, start = scene.state, scene.units[ids[0]]["hex"]
    planets = [state.board.named[planet.name] for planet in state.planets_of(scene.viewer)]
    runs = []
    for source in ore_sources(state, scene.viewer):
        out = queries.hexes_between(state, start, source)
        for goal in planets:
            haul = queries.hexes_between(state, source, goal)
            if out is not None and haul:
                runs.append((out + haul - 2 * (goal == scene.home), haul, source, goal))
    rows = [_ore_run(scene, ids, source, goal, haul) for _, haul, source, goal in sorted(runs)[:12]]
    note = el(
        "p.is-note",
        "They dig or mine, load, fly and unload by themselves, and miners keep together. A lone miner may be"
        " wrecked, and so may a pair that shares its asteroids with a rival.",
    )
    return bool(runs) and el("details", el("summary", "Set up an ore run"), el("div.is-rows", note, rows))


def _ore_run(scene: Scene, ids: tuple[int, ...], source: str, goal: str, haul: int) -> Node:
    """A run with no way is barred. One that a danger holds up is not, since the danger may move on."""
    stretches = (scene.units[ids[0]]["hex"], source), (source, goal)
    obstacle = next(filter(None, (obstacles.between(scene, ids, *stretch) for stretch in stretches)), "")
    is_barred = obstacle == obstacles.NO_WAY
    label = f"{words.capital(words.hex_name(scene, source))} → {words.hex_name(scene, goal)} ({haul} away)"
    return el(
        "button.button.is-raise",
        el("span.is-raise-title", label),
        obstacle and el("small", obstacle),
        type="button",
        data_choice=not is_barred,
        aria_disabled=is_barred,
        do=do(Actions.on_explain, obstacle) if is_barred else do(Actions.on_order, "ore_run", goal, source),
    )


def hex_of(scene: Scene, holder: str | int) -> str:
    return str((scene.units[holder] if isinstance(holder, int) else scene.view["planets"][holder])["hex"])


def _owner(scene: Scene, holder: str | int) -> int:
    return int(
        scene.units[holder]["seat"] if isinstance(holder, int) else scene.view["planets"][holder]["owner"]
    )


def holder_name(scene: Scene, holder: str | int) -> str:
    if isinstance(holder, str):
        return scene.called(holder)
    unit = scene.units[holder]
    owner = "" if unit["seat"] == scene.viewer else f"{scene.name_of(unit['seat'])}'s "
    return f"{owner}{words.name_of_unit(scene, unit).lower()} {words.serial(holder)}"


def _transfer_row(scene: Scene, options: list[Option]) -> Node:
    _, source, target, resource, _ = options[0]
    is_gift = _owner(scene, target) != scene.viewer
    verb = "Give" if is_gift else "Load" if isinstance(target, int) else "Unload"
    if _owner(scene, source) != scene.viewer:
        verb = "Ask for"
    way = f"{holder_name(scene, source)} → {holder_name(scene, target)}"
    most, *single = options
    return el(
        "div.is-transfer",
        choice(
            [
                el("span.is-raise-title", f"{verb} {words.resource(resource, most[4], scene.names)}"),
                el("small", way),
            ],
            most,
            style="is-raise",
        ),
        [
            choice("Just 1", one, aria_label=f"Just 1: {words.resource(resource, 1, scene.names)}, {way}")
            for one in single
        ],
        key=f"{source}/{target}/{resource}",
    )
