"""The buttons that answer a decision."""

from typing import NamedTuple

from spacebase_core.spacebase.advice import ways
from spacebase_core.spacebase.cards import explain
from spacebase_core.spacebase.cards.model import STATION
from spacebase_core.spacebase.payout.trials import PAYING_KINDS
from spacebase_core.spacebase.vocabulary.options import Decision, Option
from spacebase_core.spacebase.vocabulary.values import CardId
from spacebase_core.spacebase.words import questions
from spacebase_core.table.story import signed

from ...kit.markup import Child, el, icon, unseen
from .. import symbols
from ..cards import faces
from ..cards.mentions import thumbnail
from ..scene import Scene


class Answer(NamedTuple):
    label: Child
    path: tuple[Option, ...]
    detail: Child = None
    kind: str = ""  # 'primary', 'charged', 'compact' or 'onward'
    shortcut: str = ""


def answers(scene: Scene, decision: Decision) -> list[Answer]:
    """For all the options that are not answered by pressing a card or a die on sale."""
    if decision.kind in PAYING_KINDS:
        return [_way(scene, decision, way) for way in ways.worth_showing(ways.ways(scene.state))]
    asked = [option for option in decision.options if option[0] not in ("buy", "claim", "buy_die")]
    return [_answer(scene, decision, option) for option in asked]


def _way(scene: Scene, decision: Decision, way: ways.Way) -> Answer:
    parts = questions.way_label(scene.speaker, decision, way)
    label = [symbols.die(part) if isinstance(part, int) else el("span", part) for part in parts]
    gains = None if way.path[0][0] == "pass" and way.pays_nothing else _gains(scene, way)
    return Answer(label, way.path, gains, "charged" if way.cards_used else "")


def _gains(scene: Scene, way: ways.Way) -> Child:
    charges = [
        el(
            "span.amount",
            el("b", signed(net)),
            icon("charge"),
            unseen(" charge on "),
            el("span", scene.cards[card].short_name),
        )
        for card, net in way.charges.items()
        if net
    ]
    return [*symbols.amounts(way.gains, "+"), *symbols.effects(way.extras), *charges] or el("span", "nothing")


def _answer(scene: Scene, decision: Decision, option: Option) -> Answer:
    """Its words, with symbols if the page has any for it."""
    label, detail = questions.answer(scene.speaker, decision, option)
    path, words = (option,), el("span", label)
    match option:
        case ("pass",) if decision.kind == "keep_dice":
            return Answer(label, path, _if_kept(scene), "onward", "E")
        case ("pass",):
            is_all_there_is = questions.ends_turn(scene.speaker, decision) and not scene.offers
            return Answer(label, path, detail, "onward primary" if is_all_there_is else "onward", "E")
        case ("roll",):
            return Answer([icon("dice"), words], path, kind="onward primary big", shortcut="R")
        case ("use", card_id):
            return Answer([_thumbnail(scene, card_id), words], path, *_ability(scene, card_id))
        case ("set", face):
            return Answer([symbols.die(face), unseen(label)], path, kind="compact face")
        case ("reroll", _) | ("reroll", _, _):
            return Answer([map(symbols.die, option[1:]), words], path)
        case ("exchange", card_id, side, sector):
            where = unseen(f", {'stationed' if side == STATION else 'deployed'} in sector {sector}: ")
            band = faces.band(scene.cards[card_id].side(side), side, scene.players)
            return Answer([words, where], path, band, "compact")
        case ("charge", card_id):
            parts = symbols.effects(scene.state.consoles[scene.viewer].ability_of(card_id).parts)
            return Answer(label, path, [parts, el("span", detail)])
        case ("move_charge", _, _):
            return Answer(label, path, detail, "compact")
        case ("bonus_roll",):
            return Answer([icon("bonus"), words], path)
        case ("peek", _):
            return Answer([icon("peek"), words], path)
    return Answer(label, path, detail)


def _thumbnail(scene: Scene, card_id: CardId) -> Child:
    card, _, sector = scene.state.consoles[scene.viewer].place_of(card_id)
    return thumbnail(card, sector)


def _if_kept(scene: Scene) -> Child:
    found = ways.ways_with(scene.state, scene.viewer, scene.state.current_dice())
    best = ways.best_way(found)
    return [
        [index > 0 and el("span", "or"), _gains(scene, way)]
        for index, way in enumerate([best] if best else found)
    ]


def _ability(scene: Scene, card_id: CardId) -> tuple[Child, str]:
    """The detail and the kind of its button."""
    ability = scene.state.consoles[scene.viewer].ability_of(card_id)
    if ability.has("win"):
        return explain.ability_text(ability), "primary"
    # Beside a roll or a buy, symbols must do; where the ability is the question, it gets words.
    brief = scene.kind in ("roll", "buy") or len(scene.usable) > 2
    detail = symbols.effects(ability.parts) if brief else el("span.wordy", explain.ability_text(ability))
    if lack := scene.lacks.get(card_id):
        warning = el("span.wordy.warning", icon("warning"), lack.reason)
        return (warning, "") if lack.is_total else ([detail, warning], "charged")
    return detail, "charged"
