"""The bar under the map: what is asked and the answers, or else what is going on."""

from spacebase_core.interspace.assistance import is_fighting_it_out

from ...kit.actions import do
from ...kit.markup import Node, el
from ...kit.widgets import button
from ...shell.frames import question_bar
from ..actions import Actions
from ..panels import fleets, recap
from ..scene import Pointer, Scene
from .answers import Answer, Prompt
from .prompts import MOVES, prompt

DOINGS = {
    "setup": "is setting up",
    "economy": "is planning",
    "movement": "is moving",
    "exploration": "is exploring",
    "colonization": "is colonizing",
    "contact": "is making contact",
}


def current(scene: Scene, pointer: Pointer) -> Prompt:
    if scene.kind:
        return prompt(scene, pointer)
    if scene.seen.over:
        return Prompt("The game is over", recap.latest(scene))
    active = scene.view["active"]
    if scene.view["battle"]:
        return Prompt("A battle is under way", recap.latest(scene))
    if scene.view["phase"] == "agents":
        return Prompt("The free agents are moving", recap.latest(scene))
    if active in scene.seen.seating.people:
        return Prompt("Carrying out orders", recap.latest(scene))
    return Prompt(
        f"{scene.names[active]} {DOINGS.get(scene.view['phase'], 'is playing')}", recap.latest(scene)
    )


def question_panel(scene: Scene, pointer: Pointer, asked: Prompt) -> Node:
    labels = [answer.label for answer in asked.answers]
    controls = [
        _button(answer, index, labels.count(answer.label) > 1) for index, answer in enumerate(asked.answers)
    ]
    if not scene.kind and is_fighting_it_out(scene.state, scene.seen.orders):
        controls = [button("Take over", do(Actions.on_take_over))]
    return question_bar(
        scene.seen,
        None,
        asked.title,
        el("p.clamped", asked.detail or "\u00a0", classes={"warning": asked.warns}),
        controls,
        above=None if pointer.warning else fleets.picker(scene, pointer),
    )


def _button(answer: Answer, index: int, is_twin: bool) -> Node:
    return el(
        "button.button.answer",
        el("span.answer-label", answer.label),
        answer.detail and el("span.answer-detail", answer.detail),
        type="button",
        key=f"{answer.label} {answer.detail}" if is_twin else answer.label,
        classes=answer.style,
        aria_keyshortcuts=f"{index + 1 if index < 9 else ''} {answer.shortcut}".strip() or None,
        data_choice=answer.do.calls(*MOVES),
        data_autofocus=index == 0,
        do=answer.do,
    )
