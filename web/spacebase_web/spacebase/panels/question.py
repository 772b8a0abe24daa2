"""The bar under the table: the dice, what is asked and the answers, or else what is going on."""

from spacebase_core.spacebase.advice.assist import interruptions
from spacebase_core.spacebase.advice.earnings import payments
from spacebase_core.spacebase.payout.trials import PAYING_KINDS
from spacebase_core.spacebase.vocabulary.options import Decision, DecisionKind
from spacebase_core.spacebase.words import purchases, questions
from spacebase_core.spacebase.words.recap import rivals_news

from ...kit.actions import do
from ...kit.markup import Child, Node, el
from ...kit.widgets import button, icon_button
from ...shell.frames import question_bar
from .. import symbols
from ..actions import Actions, choose
from ..scene import Scene
from . import purchase, recap
from .answers import Answer, answers

ABOUT_THE_DICE: tuple[DecisionKind, ...] = ("roll", "set_die", "keep_dice", "reroll")


def question_panel(scene: Scene) -> Node:
    decision = scene.decision
    controls: Child = None
    if decision is None:
        detail = _news(scene)
    elif scene.has_pick:
        detail = purchase.purchase_detail(scene, decision)
        controls = _buttons(scene, purchase.purchase_answers(scene))
    else:
        detail = _detail(scene, decision), _how_to_buy(scene)
        controls = _buttons(scene, answers(scene, decision)), _hold_button(scene, decision)
    lead = not scene.has_pick and dice(scene)
    is_brief = scene.kind == "roll"
    return question_bar(
        scene.seen, lead, _title(scene), detail, controls, aside=_tools(scene), is_brief=is_brief
    )


def _tools(scene: Scene) -> Node:
    card, seen = scene.picked_card, scene.seen
    has_hint = scene.decision is not None and seen.hints and not seen.lesson
    ask, unpick = do(Actions.on_hint), do(Actions.on_unpick)
    return el(
        "div.question-tools",
        _reading_switch(scene),
        has_hint and icon_button("hint", "Hint", ask, shortcut="H", id="hint", hidden=scene.has_pick),
        card and icon_button("info", "All about this card", do(Actions.on_show_card, card), shortcut="I"),
        scene.has_pick
        and button("Cancel", unpick, symbol="close", kind="cancel", aria_keyshortcuts="Escape"),
    )


def _reading_switch(scene: Scene) -> Child:
    if scene.has_pick or not (scene.cards_can_be_undone or scene.dice_can_be_undone):
        return None
    switch = do(Actions.on_read, not scene.reading)
    return icon_button("info", "Read before buying", switch, shortcut="I", aria_pressed=scene.reading)


def spoken(scene: Scene) -> str:
    if not (scene.decision and scene.picked_card):
        return _title(scene)
    consequences = purchases.consequences(scene.state, scene.decision, scene.placings)
    return " ".join([_title(scene), *(f"{text}." for text, _ in consequences)])


def _title(scene: Scene) -> str:
    if scene.picked_card:
        return purchases.title(scene.speaker, scene.placings)
    if scene.picked_die:
        return purchases.die_title(scene.speaker, scene.picked_die)
    if scene.decision:
        return questions.title(scene.speaker, scene.decision)
    return questions.goings_on(scene.speaker)


def _detail(scene: Scene, decision: Decision) -> Child:
    speaker = scene.speaker
    if decision.kind == "roll":
        news = recap.since_last_turn(scene) or el("p", questions.HOW_TO_ROLL)
        return [recap.first_ship(scene), recap.bonus_rolls(scene), news]
    if decision.kind in ("take", "keep_dice"):
        return [el("p", questions.whose_roll(speaker, scene.viewer)), recap.bonus_rolls(scene)]
    if decision.kind == "draft":
        return el("p", questions.HOW_TO_DRAFT)
    if decision.about:
        return [el("p", questions.cause(speaker, decision.kind, decision.about)), recap.bonus_rolls(scene)]
    turn = questions.whose_turn(speaker, scene.viewer)
    return [
        turn and el("p", turn),
        recap.this_roll(scene),
        bool(scene.dice_offers) and el("p", purchases.DICE_ON_OFFER),
    ]


def _how_to_buy(scene: Scene) -> Child:
    if scene.reading:
        return el("p", purchases.READING)
    return scene.cards_can_be_undone and el("p", purchases.AT_ONCE)


def _news(scene: Scene) -> Child:
    active = scene.view["active"]
    news = [line for line in scene.seen.game.story(scene.this_turn) if not line.heading]
    if not news and scene.view["turn"] > 1:  # a purchase ends a turn, so it would never be seen
        last_turn = scene.seen.log.latest(2)[0].events
        return recap.rivals_deeds(scene, rivals_news(scene.speaker, scene.viewer, last_turn))
    latest = [line for line in news if line.seat == active or scene.view["turn"] == 0][-1:]
    return [
        recap.this_roll(scene),
        [recap.rivals_deeds(scene, line.text) for line in latest if active != scene.viewer],
    ]


def dice(scene: Scene) -> Node:
    view = scene.view
    throws = sum(event[0] in ("roll", "reroll", "bonus_roll") for event in scene.this_turn)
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
    paid = payments(scene.this_turn)
    return paid[-1].bonus if paid and scene.kind not in (*ABOUT_THE_DICE, *PAYING_KINDS) else None


def _hold_button(scene: Scene, decision: Decision) -> Child:
    """Some abilities could matter before any roll, so they would stop every turn of every rival."""
    cards = interruptions(scene.state, decision)
    if not cards or scene.seen.lesson or not set(cards).isdisjoint(scene.always_ask):
        return None
    label, detail = questions.HOLDING
    return el(
        "button.button.answer",
        el("span.answer-label", label),
        el("span.answer-detail", detail),
        key=scene.moment,
        do=do(Actions.on_hold, *cards),
    )


def _buttons(scene: Scene, offered: list[Answer]) -> list[Node]:
    # Where cards are on offer, focus does not start on the button that would pass them all up.
    primary = (index for index, answer in enumerate(offered) if "primary" in answer.kind)
    focus = None if scene.offers and not scene.has_pick else next(primary, 0)
    return [
        el(
            "button.button.answer",
            el("span.answer-label", answer.label),
            answer.detail and el("span.answer-detail", answer.detail),
            key=scene.moment,
            classes=answer.kind,
            aria_keyshortcuts=f"{index + 1 if index < 9 else ''} {answer.shortcut}".strip() or None,
            data_choice=True,
            data_autofocus=index == focus,
            do=choose(*answer.path),
        )
        for index, answer in enumerate(offered)
    ]
