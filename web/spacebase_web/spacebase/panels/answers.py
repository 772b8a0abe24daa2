"""The buttons that answer a decision."""

from collections.abc import Callable
from typing import NamedTuple

from spacebase_core import Option
from spacebase_core.spacebase.advice import ways
from spacebase_core.spacebase.cards import explain
from spacebase_core.spacebase.cards.model import STATION
from spacebase_core.spacebase.effects import QUESTIONS
from spacebase_core.spacebase.payout.trials import PAYING_KINDS
from spacebase_core.table.game import open_decision
from spacebase_core.table.story import counted

from ...kit.markup import Child, el, icon, unseen
from .. import symbols
from ..cards import faces
from ..scene import Scene

PASS_LABELS = {
    "before_roll": "Not now",
    "before_buy": "Not now",
    "draft": "Done",
} | {kind: question.declining for kind, question in QUESTIONS.items()}


class Answer(NamedTuple):
    label: Child
    path: tuple[Option, ...]
    detail: Child = None
    kind: str = ""  # 'primary', 'charged' or 'compact'
    shortcut: str = ""


def answers(scene: Scene) -> list[Answer]:
    """For all the options that are not answered by pressing a card or a die on sale."""
    if scene.kind in PAYING_KINDS:
        return [_way(scene, way) for way in ways.worth_showing(ways.ways(scene.state))]
    asked = [option for option in scene.options if option[0] not in ("buy", "claim", "buy_die")]
    return [_BY_VERB.get(option[0], _titled)(scene, option) for option in asked]


def way_gains(scene: Scene, way: ways.Way) -> Child:
    charges = [
        el(
            "span.amount",
            el("b", f"{net:+}".replace("-", "−")),
            icon("charge"),
            unseen(" charge on "),
            el("span", scene.cards[card].short_name),
        )
        for card, net in way.charges.items()
        if net
    ]
    return [*symbols.amounts(way.gains, "+"), *symbols.effects(way.extras), *charges] or el("span", "nothing")


def _way(scene: Scene, way: ways.Way) -> Answer:
    label: list[Child] = []
    for event in way.events:
        match event:
            case ("take", _, "dice", one, other):
                label += [symbols.die(one), symbols.die(other), el("span", f"{one} and {other}")]
            case ("take", _, _, total, _):
                shifted = way.cards_used or scene.view["shift"] or scene.kind == "shift"
                label.append(el("span", f"Shift to {total}" if shifted else f"Sum {total}"))
            case ("arrow", _, sector):
                label.append(el("span", f"→ {sector}" if label else f"Sector {sector}"))
            case ("double", _, sector):
                label.append(el("span", f"Double sector {sector}"))
    if scene.kind == "any" and (first := way.path[0])[0] == "follow":
        label = [el("span", f"Sector {first[2]}")]
    if way.path[0] == ("pass",):
        label.insert(0, el("span", "Don't double"))
    gains = None if way.path[0] == ("pass",) and way.pays_nothing else way_gains(scene, way)
    return Answer(label, way.path, gains, "charged" if way.cards_used else "")


def _titled(scene: Scene, option: Option) -> Answer:
    """For an option of an effect that has no button of its own."""
    return Answer(QUESTIONS[open_decision(scene.seen.game).kind].title_of(scene.state, option), (option,))


def _pass(scene: Scene, option: Option) -> Answer:
    if scene.kind == "keep_dice":
        return Answer("Keep the dice", (option,), _if_kept(scene), shortcut="E")
    credits, income = scene.mine["credits"], scene.mine["income"]
    if scene.kind in PASS_LABELS or scene.view["active"] != scene.viewer:
        keeping = f"keep {counted(credits, 'credit')}" if scene.kind == "draft" else None
        return Answer(PASS_LABELS.get(scene.kind, "Not now"), (option,), keeping, shortcut="E")
    if scene.last_round:
        last = "your last" if scene.surely_last_round else "your last, unless the lead stays tied"
        return Answer("End turn", (option,), last, "" if scene.offers else "primary", "E")
    outcome = (
        f"income lifts you to {counted(income, 'credit')}"
        if income > credits
        else f"keep {counted(credits, 'credit')}"
    )
    return Answer("End turn", (option,), outcome, "" if scene.offers else "primary", "E")


def _if_kept(scene: Scene) -> Child:
    found = ways.ways_with(scene.state, scene.viewer, scene.state.current_dice())
    best = ways.best_way(found)
    return [
        [index > 0 and el("span", "or"), way_gains(scene, way)]
        for index, way in enumerate([best] if best else found)
    ]


def _use(scene: Scene, option: Option) -> Answer:
    ability = scene.state.consoles[scene.viewer].squared[option[1]].ability
    assert ability is not None
    label = [icon("charge"), el("span", f"Use {scene.cards[option[1]].short_name}")]
    if ability.has("win"):
        return Answer(label, (option,), explain.ability_text(ability), "primary")
    # Beside a roll or a buy, symbols must do; where the ability is the question, it gets words.
    brief = scene.kind in ("roll", "buy") or len(scene.usable) > 2
    detail = symbols.effects(ability.parts) if brief else el("span.wordy", explain.ability_text(ability))
    if lack := scene.lacks.get(option[1]):
        warning = el("span.wordy.warning", icon("warning"), lack.reason)
        return Answer(
            label, (option,), [not lack.is_total and detail, warning], "" if lack.is_total else "charged"
        )
    return Answer(label, (option,), detail, "charged")


def _exchange(scene: Scene, option: Option) -> Answer:
    _, card_id, side, sector = option
    card = scene.cards[card_id]
    where = "stationed" if side == STATION else "deployed"
    label = [el("span", f"{sector} · {card.short_name}"), unseen(f", {where} in sector {sector}: ")]
    return Answer(label, (option,), faces.band(card.side(side), side, scene.players), "compact")


def _charge(scene: Scene, option: Option) -> Answer:
    side = scene.state.consoles[scene.viewer].squared[option[1]]
    assert side.ability is not None
    held = el("span", f"{scene.mine['charges'].get(option[1], 0)} of {side.room(scene.players)}")
    return Answer(scene.placed_name(option[1]), (option,), [symbols.effects(side.ability.parts), held])


def _move_charge(scene: Scene, option: Option) -> Answer:
    source, target = map(scene.placed_name, option[1:])
    return Answer(f"From {source}", (option,), f"to {target}", "compact")


def _reroll(_: Scene, option: Option) -> Answer:
    label = "Both" if len(option) > 2 else f"The {option[1]}"
    return Answer([[symbols.die(face) for face in option[1:]], el("span", label)], (option,))


_BY_VERB: dict[str, Callable[[Scene, Option], Answer]] = {
    "roll": lambda _, option: Answer(
        [icon("dice"), el("span", "Roll")], (option,), kind="primary big", shortcut="R"
    ),
    "pass": _pass,
    "use": _use,
    "set": lambda _, option: Answer(
        [symbols.die(option[1]), unseen(str(option[1]))], (option,), kind="compact face"
    ),
    "reroll": _reroll,
    "exchange": _exchange,
    "charge": _charge,
    "move_charge": _move_charge,
    "bonus_roll": lambda _, option: Answer([icon("bonus"), el("span", "Bonus roll")], (option,)),
    "peek": lambda _, option: Answer([icon("peek"), el("span", f"Peek at level {option[1]}")], (option,)),
}
