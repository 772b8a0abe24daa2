"""What cards let a player do in a hex: hand an artifact over, barter, refit, and set off a bomb."""

from spacebase_core.interspace.model.holders import hex_of
from spacebase_core.interspace.vocabulary.options import Option, Verb
from spacebase_core.interspace.vocabulary.values import Hex
from spacebase_core.interspace.words.describer import Wording
from spacebase_core.interspace.words.offers import CARD_USES, card_use

from ...kit.markup import Child, Node, el
from ..questions.controls import captioned, choice
from ..scene import Scene
from .section import section


def usable(scene: Scene) -> list[tuple[str, Hex]]:
    """What can be done now, and in which hex."""
    found = [(CARD_USES[option[0]], place) for option in scene.options if (place := _place(scene, option))]
    return list(dict.fromkeys(found))


def options_at(scene: Scene, place: Hex) -> dict[Option, Wording]:
    here = [option for option in scene.options if _place(scene, option) == place]
    return {option: words for option in here if (words := card_use(scene.words, option))}


def sections(scene: Scene, place: Hex) -> Child:
    rows: dict[Verb, list[Node]] = {}
    for option, words in options_at(scene, place).items():
        button = choice(captioned(words), option, style="is-raise")
        rows.setdefault(option[0], []).append(el("div.is-transfer", button))
    return [
        section(CARD_USES[verb], el("div.is-rows", found), key=verb, kind="transfers")
        for verb, found in rows.items()
    ]


def _place(scene: Scene, option: Option) -> Hex | None:
    if option[0] in ("hand_over", "barter", "detonate", "buy_vp", "sell_crystal"):
        return hex_of(scene.state, option[1])
    return option[1] if option[0] == "refit" else None
