"""Carrying out a wish on a phone's page, by the shortest way that its controls offer."""

import json
from collections import Counter
from collections.abc import Sequence

from playwright.sync_api import Locator, Page

from spacebase_core.interspace import assistance
from spacebase_core.interspace.advice.mandates import EXPLORE, GOVERN
from spacebase_core.interspace.model.holders import hex_of
from spacebase_core.interspace.model.state import State
from spacebase_core.interspace.vocabulary.options import Option
from spacebase_core.interspace.vocabulary.values import Hex, UnitId
from spacebase_core.match.memory import Changes

from .player import Wish

# Whether its middle is on show, once the camera has come to rest.
_IS_IN_SIGHT = """async control => {
    await new Promise(done => setTimeout(() => requestAnimationFrame(done)));
    const box = control.getBoundingClientRect(), x = box.left + box.width / 2, y = box.top + box.height / 2;
    const window = control.closest("[data-map]") ?? control;
    return window.contains(document.elementFromPoint(x, y));
}"""
DRAGS = "scrolls and pans"


class Hands:
    def __init__(self, page: Page) -> None:
        self._page = page
        self.count: Counter[str] = Counter()  # presses by what they were for, and DRAGS
        self._purpose = ""

    def carry_out(self, state: State, wish: Wish) -> None:
        assert state.decision is not None
        kind = state.decision.kind
        self._purpose = {"economy": "economy", "move": "movement"}.get(kind, "other questions")
        if wish.orders:
            self._give(wish.orders)
        elif kind == "economy" and len(wish.options[0]) > 1:
            self._plan(state, wish.options)
        elif wish.options[-1][0] == "go":
            self._send(
                state, [option[1] for option in wish.options if option[0] == "pick"], wish.options[-1][1]
            )
        else:
            self._answer(state, wish.options)
        self._page.get_by_text("This ends your movement").wait_for(state="detached")
        if (anyway := self._control("confirm")).count():
            self._press(anyway)

    def _give(self, orders: Changes) -> None:
        name, order = next(iter(orders.items()))
        assert order is not None
        if name in (assistance.BATTLE, assistance.ECONOMY):
            self._press(self._control("fight_it_out" if name == assistance.BATTLE else "leave_to_governors"))
        elif order[0] in (GOVERN, EXPLORE):
            self._press(self._control("delegate", *(it for it in orders if it != assistance.COLONIES)))
        else:
            self._press(self._control("order", [*map(int, orders)], *order))

    def _plan(self, state: State, options: Sequence[Option]) -> None:
        """Each press is on the button that does the most of what is left."""
        subject = str([*options[0]][1])
        while options:
            if not self._control("commit", *options).count():
                self._open(state.board.named.get(subject, Hex(subject)))
            runs = (options[:count] for count in range(len(options), 0, -1))
            run = next(run for run in runs if self._control("commit", *run).count())
            self._press(self._control("commit", *run))
            options = options[len(run) :]

    def _open(self, place: Hex) -> None:
        if (name := self._control("open_row", place).first).get_attribute("aria-expanded") != "true":
            self._press(name)

    def _answer(self, state: State, options: Sequence[Option]) -> None:
        control, option = self._control("commit", *options), options[-1]
        if not control.count() and option[0] in ("retreat", "toward"):
            control = self._page.locator(f'[data-target="{option[1]}"]')
        elif not control.count() and option[0] in ("transfer", "invade", "bombard"):
            self._select(hex_of(state, option[1]))
        elif not control.count():  # a group is picked, and the question is about that
            self._press(self._control("deselect").locator("visible=true"))
        if (fold := self._page.locator("details:not([open])", has=control)).count():
            self._press(fold.locator("summary"))
        self._press(control)

    def _send(self, state: State, ids: Sequence[UnitId], goal: Hex) -> None:
        if not state.picked:
            self._select(state.units[ids[0]].hex)
        while (picked := self._picked()) != set(ids):
            # The tile or button that brings the group nearest to the one wanted.
            toggles = self._page.eval_on_selector_all(
                ".is-picker [data-do]", "all => all.map(it => it.dataset.do)"
            )
            sets = [set(json.loads(toggle)[1:]) for toggle in toggles]
            after = [picked - each if picked >= each else picked | each for each in sets]
            best = min(
                range(len(sets)), key=lambda index: (len(after[index] ^ set(ids)), after[index] == picked)
            )
            if len(after[best] ^ set(ids)) >= len(picked ^ set(ids)):
                break  # the tiles do not tell apart units that are alike
            self._press(self._page.locator(".is-picker [data-do]").nth(best))
        self._press(self._page.locator(f'[data-target="{goal}"]'))

    def _select(self, place: Hex) -> None:
        if self._page.locator(f'.is-picker[data-at="{place}"]').count():
            return
        if self._page.locator("[data-target]").count():
            self._press(self._control("deselect").locator("visible=true"))
        self._press(self._page.locator(f'[data-hex="{place}"]'))

    def _picked(self) -> set[UnitId]:
        return {*json.loads(self._page.get_attribute(".is-picker", "data-picked") or "[]")}

    def _control(self, *action: object) -> Locator:
        return self._page.locator(f"[data-do='{json.dumps(action, separators=(',', ':'))}']")

    def _press(self, controls: Locator) -> None:
        control = controls.first
        control.wait_for(state="attached")
        if not control.is_visible():  # a report or a drawn card lies over the panel
            self._control("close_report").first.click()
            self.count["dismissals"] += 1
        self.count[DRAGS] += not control.evaluate(_IS_IN_SIGHT)
        self.count[self._purpose] += 1
        if control.evaluate("control => control instanceof SVGElement"):
            control.dispatch_event("click", {"detail": 1})
        else:
            control.click()
