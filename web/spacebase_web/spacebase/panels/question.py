"""The bar under the table: the dice, what is asked and the answers, or else what is going on."""

from spacebase_core.spacebase.effects import QUESTIONS
from spacebase_core.spacebase.payout.trials import PAYING_KINDS
from spacebase_core.table.story import counted, joined

from ...kit.actions import do
from ...kit.markup import Child, Node, el
from ...kit.widgets import button, icon_button
from ...shell.frames import question_bar
from ...shell.play.actions import TableActions
from .. import symbols
from ..actions import Actions
from ..scene import Scene
from . import market, purchase, recap
from .answers import Answer, answers

TITLES = {
    "take": "Take each die, or the sum?",
    "arrow": "Follow the arrow which way?",
    "any": "Take which sector's reward?",
    "offer_double": "Double a reward?",
    "keep_dice": "Keep these dice?",
    "before_roll": "Use an ability before the roll?",
    "before_buy": "Use an ability before the buy?",
    "after_buy": "Anything more this turn?",
    "draft": "Buy any of these ships at their exact cost",
    "first_ship": "Pick your first ship, then its sector",
} | {kind: question.prompt for kind, question in QUESTIONS.items()}
ABOUT_THE_DICE = ("roll", "set_die", "keep_dice", "reroll", *PAYING_KINDS)
ROLLING = ("roll", "reroll", "bonus_roll")


def question_panel(scene: Scene) -> Node:
    if scene.selected:
        controls: Child = [
            icon_button(
                "info", "All about this card", do(Actions.on_show_card, scene.selected), shortcut="I"
            ),
            button("Cancel", do(Actions.on_unselect), aria_keyshortcuts="Escape"),
            _buttons(scene, purchase.purchase_answers(scene)),
        ]
        detail, lead = purchase.purchase_detail(scene), None
    elif scene.picked_die:
        controls = [
            button("Cancel", do(Actions.on_unselect), aria_keyshortcuts="Escape"),
            _buttons(scene, [purchase.die_answer(scene.picked_die)]),
        ]
        detail, lead = el("p", "It pays on one face in six. The other five are blank."), None
    else:
        controls = _buttons(scene, answers(scene)) if scene.kind else None
        detail, lead = _detail(scene), dice(scene)
    hint = (
        bool(scene.kind)
        and not scene.seen.lesson
        and icon_button(
            "hint",
            "Hint",
            do(Actions.on_hint),
            shortcut="H",
            id="hint",
            hidden=bool(scene.selected or scene.picked_die),
        )
    )
    return question_bar(
        scene.seen, lead, title(scene), detail, controls, above=market.hand_row(scene), aside=hint
    )


def title(scene: Scene) -> str:
    if scene.selected:
        return purchase.purchase_title(scene)
    if scene.picked_die:
        return purchase.die_title(scene, scene.picked_die[1])
    if scene.kind == "roll":
        return "Roll the other die" if scene.view["set_dice"] else "Your turn"
    if scene.kind == "buy":
        credits = counted(scene.mine["credits"], "credit")
        return f"Buy a card with {credits}?" if scene.offers else f"No card to buy with {credits}"
    if scene.kind == "take" and scene.view["shift"]:
        return "Take this sector, or shift further?"
    if scene.kind == "after_buy" and {option[0] for option in scene.options} == {"buy_die", "pass"}:
        return "Buy a Shy Plutonium die?"
    if scene.kind == "claim":
        levels = sorted({str(scene.cards[card].level) for card in scene.offers})
        return f"Pick a level {joined(levels, 'or')} ship to claim for free"
    return TITLES[scene.kind] if scene.kind else _goings_on(scene)


def _goings_on(scene: Scene) -> str:
    if scene.seen.over:
        return "The game is over"
    if scene.view["turn"] == 0:
        return "Setting up"
    active = scene.view["active"]
    return "Your turn" if scene.is_called_you(active) else f"{scene.names[active]} is playing"


def _detail(scene: Scene) -> Child:
    if scene.kind == "roll":
        return [
            recap.first_ship(scene),
            recap.bonus_rolls(scene),
            recap.since_last_turn(scene) or el("p", "Roll, then take each die or the sum."),
        ]
    if scene.kind in ("take", "keep_dice"):
        return [_whose_roll(scene), recap.bonus_rolls(scene)]
    if scene.kind == "draft":
        return el("p", "Everyone buys in secret. Whoever keeps the most credits goes first.")
    if scene.about:
        source = "The arrow is on" if scene.kind == "arrow" else "Granted by"
        return [el("p", f"{source} {scene.about.short_name}."), recap.bonus_rolls(scene)]
    if scene.kind:
        can_buy_die = any(option[0] == "buy_die" for option in scene.options)
        return [
            _occasion(scene),
            recap.this_roll(scene),
            can_buy_die and el("p", "Your patrol tokens can buy a die that pays 1 time in 6."),
        ]
    active = scene.view["active"]
    news = [line for line in scene.seen.game.story(scene.seen.log.this_turn) if not line.heading]
    latest = [line for line in news if line.seat == active or scene.view["turn"] == 0][-1:]
    return [recap.this_roll(scene), [el("p.clamped", line.text) for line in latest if active != scene.viewer]]


def _occasion(scene: Scene) -> Node | None:
    """A question that comes out of turn says whose turn it is."""
    active = scene.view["active"]
    if active == scene.viewer or not scene.view["turn"]:
        return None
    return el("p", f"{scene.whose(active)} turn.")


def _whose_roll(scene: Scene) -> Node:
    if scene.view["bonus_dice"]:
        return el("p", "Your bonus roll pays your blue station rewards.")
    if scene.view["active"] == scene.viewer:
        return el("p", "Your roll pays your blue station rewards.")
    return el("p", f"{scene.names[scene.view['active']]} rolled, so your red deployed rewards pay.")


def dice(scene: Scene) -> Node:
    view = scene.view
    throws = sum(event[0] in ROLLING for event in scene.seen.log.this_turn)
    bonus = view["bonus_dice"] or _bonus_left_lying(scene)
    # A position that begins at the buy has had no roll to show.
    faces = bonus or (throws and view["dice"]) or [*view["set_dice"], 0, 0][:2]
    label = f"Dice: {faces[0]} and {faces[1]}{', a bonus roll' if bonus else ''}"
    return el(
        "div.dice",
        [symbols.die(face) for face in faces],
        key=f"{view['turn']}/{throws}",  # a new element, so each throw tumbles
        classes={"thrown": throws > 0, "bonus": bonus},
        role="img",
        aria_label=label if all(faces) else "The dice are not rolled yet",
    )


def _bonus_left_lying(scene: Scene) -> tuple[int, int] | None:
    """A bonus roll stays on show after it has paid, until the turn's own dice are wanted again."""
    payouts = recap.payouts(scene.seen.log.this_turn)
    return payouts[-1].bonus if payouts and scene.kind not in ABOUT_THE_DICE else None


def _buttons(scene: Scene, offered: list[Answer]) -> list[Node]:
    moment = scene.seen.move_count
    # Where cards are on offer, focus does not start on the button that would pass them all up.
    primary = (index for index, answer in enumerate(offered) if "primary" in answer.kind)
    focus = None if scene.offers and not (scene.selected or scene.picked_die) else next(primary, 0)
    return [
        el(
            "button.button.answer",
            el("span.answer-label", answer.label),
            answer.detail and el("span.answer-detail", answer.detail),
            type="button",
            key=moment,
            classes=answer.kind,
            aria_keyshortcuts=f"{index + 1 if index < 9 else ''} {answer.shortcut}".strip() or None,
            data_choice=True,
            data_autofocus=index == focus,
            do=do(TableActions.on_choose, *answer.path),
        )
        for index, answer in enumerate(offered)
    ]
