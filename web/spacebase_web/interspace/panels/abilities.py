"""What cards let a player do in a hex: hand an artifact over, barter, refit, and set off a bomb."""

from spacebase_core import Option
from spacebase_core.interspace.advanced.cards import CARDS
from spacebase_core.interspace.model.holders import owner_of

from ...kit.markup import Child, Node, el
from .. import words
from ..questions.controls import choice
from ..scene import Scene
from .cargo import hex_of, holder_name
from .section import section

_TITLES = {
    "hand_over": "Pass on an artifact",
    "barter": "Barter with the Trader",
    "refit": "Rebuild units",
    "detonate": "Set off a nova bomb",
}
_ON_PLANET_PANEL = {"buy_vp": "Buy VP", "sell_crystal": "Sell the crystal"}


def usable(scene: Scene) -> list[tuple[str, str]]:
    """What can be done now, and in which hex."""
    titles = _TITLES | _ON_PLANET_PANEL
    found = [(titles[option[0]], _place(scene, option)) for option in scene.options if option[0] in titles]
    return list(dict.fromkeys(found))


def options_at(scene: Scene, place: str) -> list[Option]:
    return [option for option in scene.options if option[0] in _TITLES and _place(scene, option) == place]


def sections(scene: Scene, place: str) -> Child:
    rows: dict[str, list[Node]] = {}
    for option in options_at(scene, place):
        title, detail = _wording(scene, option)
        label = [el("span.is-raise-title", title), el("small", detail)]
        rows.setdefault(option[0], []).append(el("div.is-transfer", choice(label, option, style="is-raise")))
    return [
        section(_TITLES[verb], el("div.is-rows", found), key=verb, kind="transfers")
        for verb, found in rows.items()
    ]


def _place(scene: Scene, option: Option) -> str:
    return option[1] if option[0] == "refit" else hex_of(scene, option[1])


def _wording(scene: Scene, option: Option) -> tuple[str, str]:
    match option:
        case ("hand_over", source, target, card):
            way = f"{holder_name(scene, source)} → {holder_name(scene, target)}"
            verb = "Hand over" if owner_of(scene.state, source) == scene.viewer else "Ask for"
            return f"{verb} the {CARDS[card].name}", way
        case ("barter", holder, given, taken, amount):
            gives, takes = (words.resource(goods, amount, scene.names) for goods in (given, taken))
            return f"Take {takes}", f"For {gives}, from {holder_name(scene, holder)}"
        case ("refit", _):
            return "Refit the units here", "Take units apart and build others. Once a turn in each hex"
    return "Detonate", "This hex becomes null space for good"
