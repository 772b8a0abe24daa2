"""The bar under the map: what is asked and the answers, or else what is going on."""

from functools import cache

from spacebase_core.interspace.assistance import is_fighting_it_out
from spacebase_core.interspace.words import reports

from ...kit.actions import do
from ...kit.markup import Child, Node, el, icon
from ...kit.widgets import button
from ...shell.frames import question_bar
from ..actions import Actions
from ..panels import fleets
from ..scene import Pointer, Scene
from ..terms import WordActions, explained
from .answers import Answer, Prompt
from .prompts import prompt

# The actions that move the decision forward.
MOVES = (
    Actions.on_commit,
    Actions.on_confirm,
    Actions.on_accept_hint,
    Actions.on_order,
    Actions.on_delegate,
    Actions.on_leave_to_governors,
    Actions.on_fight_it_out,
)


def current(scene: Scene, pointer: Pointer) -> Prompt:
    if scene.kind:
        return prompt(scene, pointer, scene.kind)
    return Prompt(reports.going_on(scene.words, scene.seen.seating.people))


def question_panel(
    scene: Scene, pointer: Pointer, asked: Prompt, danger: Child = None, hint: Child = None
) -> Node:
    labels = [answer.words.title for answer in asked.answers]
    controls = [
        _button(answer, index, labels.count(answer.words.title) > 1)
        for index, answer in enumerate(asked.answers)
    ]
    if not scene.kind and is_fighting_it_out(scene.state, scene.seen.orders):
        controls = [button("Take over", do(Actions.on_take_over))]
    return question_bar(
        scene.seen,
        None,
        asked.words.title,
        el("p.clamped", explained(asked.words.detail or "\u00a0"), classes={"warning": asked.words.warns}),
        controls,
        above=None if pointer.warning else [danger, fleets.picker(scene, pointer.hex, pointer.picked)],
        aside=bool(scene.kind) and el("span.is-asides", _words_button(), hint),
    )


@cache
def _words_button() -> Node:
    label, press = "Explain the words on this screen", do(WordActions.on_explain_words)
    return el(
        "button.is-words", icon("help"), aria_label=label, title=label, aria_haspopup="dialog", do=press
    )


def _button(answer: Answer, index: int, is_twin: bool) -> Node:
    label, detail, _ = answer.words
    return el(
        "button.button.answer",
        el("span.answer-label", label),
        detail and el("span.answer-detail", detail),
        key=f"{label} {detail}" if is_twin else label,
        classes=answer.style,
        aria_keyshortcuts=f"{index + 1 if index < 9 else ''} {answer.shortcut}".strip() or None,
        data_choice=answer.do.calls(*MOVES),
        data_autofocus=index == 0,
        do=answer.do,
    )
