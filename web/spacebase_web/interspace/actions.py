"""What presses on the table do. They move the pointer, or gather options into one move."""

from abc import abstractmethod
from collections.abc import Sequence

from spacebase_core.interspace.advice import agenda, news, queries
from spacebase_core.interspace.advice.mandates import Mandate
from spacebase_core.interspace.advice.orders import Order
from spacebase_core.interspace.advice.sight import Group
from spacebase_core.interspace.assistance import (
    BATTLE,
    BATTLE_KINDS,
    COLONIES,
    ECONOMY,
    appointing,
    fighting_it_out,
    leaving_it_to_governors,
)
from spacebase_core.interspace.model.state import State
from spacebase_core.interspace.vocabulary.options import Option
from spacebase_core.interspace.vocabulary.values import NO_HEX, Hex, UnitId
from spacebase_core.interspace.words.cautions import caution
from spacebase_core.interspace.words.describer import Wording
from spacebase_core.match import Controls
from spacebase_core.match.memory import Changes

from ..kit.actions import Controller, do
from ..kit.browser import find
from ..shell.app import App
from ..shell.play.actions import TableActions
from .map.camera import Camera
from .map.gestures import ZOOM_STEP
from .map.layout import Layout
from .map.targets import Target
from .scene import Overlay, Pointer, Scene


class Actions(Controller):
    def __init__(self, app: App, device: Controls[State]) -> None:
        self.app = app
        self.device = device
        self.camera = Camera()
        self.pointer = Pointer()
        self.targets: dict[Hex, Target] = {}
        self.scene = self._latest = Scene(device.view)
        self._moment: object = None
        self._step: object = None
        self._plans_known: int | None = None  # the ledger's length at a press in the economy

    @property
    def layout(self) -> Layout:
        return self.scene.layout

    def latest_scene(self) -> Scene:
        """It may be ahead of the one on show."""
        if self.device.view is not self._latest.seen:
            self._latest = Scene(self.device.view)
        return self._latest

    def catch_up(self) -> None:
        """After a move, drop whatever the pointer held that no longer applies."""
        self.scene = scene = self.latest_scene()
        seen, pointer, before = scene.seen, self.pointer, self._moment
        self._moment = seen.move_count, seen.seat, seen.asking
        if self._moment == before:
            return
        self._say_what_was_planned()
        view, points = scene.view, self.layout.points
        pointer.picked, pointer.goal, pointer.warning, pointer.proposed = (), NO_HEX, None, ()
        pointer.has_put_offer_aside, pointer.runs_listed_for = False, ()
        pointer.hex, pointer.cursor = (
            place if place in points else NO_HEX for place in (pointer.hex, pointer.cursor)
        )
        step = (view["turn"], view["phase"], view["active"], scene.viewer)
        if scene.kind and step != self._step:
            self._step, pointer.hex, pointer.cursor, pointer.visited = step, NO_HEX, NO_HEX, set()
            pointer.hex = scene.only_row_to_plan if scene.kind == "economy" else NO_HEX
        if scene.kind == "send":
            pointer.picked = tuple(view["picked"])
        if scene.kind == "late_refit":
            pointer.hex = NO_HEX
        elif scene.kind not in (None, "deploy", "economy", "move", "accident", "recall", *BATTLE_KINDS):
            pointer.hex = scene.subject if scene.subject in points else NO_HEX

    def on_commit(self, *options: Option) -> None:
        if warning := self.objection_to(options):
            self.pointer.warning, self.pointer.held_back = warning, options
        else:
            self._choose(options)

    def objection_to(self, options: Sequence[Option]) -> Wording | None:
        return caution(self.scene.words, self.pointer.picked, options)

    def on_confirm(self) -> None:
        if self.pointer.warning:
            self._choose(self.pointer.held_back)

    def on_go_back(self) -> None:
        self.pointer.warning = None
        if rescue := [errand for errand in self.scene.errands if errand.what == "rescue"]:
            self._visit(rescue[0])

    def on_explain(self, reason: str) -> None:
        self.app.tell(reason)

    def on_press(self, place: Hex) -> None:
        scene, pointer = self.scene, self.pointer
        pointer.warning = None
        if not self.app.by_keyboard:
            pointer.cursor = NO_HEX
        if place in self.targets:
            self.on_commit(*self.targets[place].options)
        elif place == pointer.hex:
            self.on_deselect()
        elif pointer.picked and self._can_set_course(place):
            pointer.goal = place
        elif scene.kind != "send":
            self._select(place)

    def on_look_at(self, place: Hex) -> None:
        self.app.on_close_sheet()
        if self.scene.kind != "send":
            self.pointer.cursor = NO_HEX
            self._select(place)

    def on_open_hex(self, place: Hex) -> None:
        """Show its panel, which picking its units would put away on a phone."""
        self.on_look_at(place)
        if self.scene.kind != "send":
            self.pointer.picked = ()

    def on_open_row(self, place: Hex) -> None:
        """In the list of planets. A second press closes it."""
        self.pointer.hex, self.pointer.cursor = NO_HEX if place == self.pointer.hex else place, NO_HEX

    def on_deselect(self) -> None:
        pointer = self.pointer
        if pointer.goal:
            pointer.goal = NO_HEX
        elif self.scene.kind != "send":
            pointer.hex, pointer.picked = NO_HEX, ()

    def on_toggle(self, *ids: UnitId) -> None:
        picked = set(self.pointer.picked)
        picked = picked - set(ids) if picked >= set(ids) else picked | set(ids)
        self.pointer.picked, self.pointer.goal = tuple(sorted({*picked, *self.scene.view["picked"]})), NO_HEX

    def on_next(self) -> None:
        pointer, errands = self.pointer, self.scene.errands
        self.on_close_report()
        errand = self.scene.next_errand(pointer)
        if pointer.visited.issuperset(errands):
            pointer.visited = set(filter(pointer.is_at, errands))
        if errand:
            self._visit(errand)
            self.app.renderer.say([self.scene.words.describe(errand.hex)])
            if errand.ids and self.app.by_keyboard:
                self.on_focus_map()

    def on_order(self, ids: Group, kind: str, goal: Hex, source: Hex = NO_HEX) -> None:
        order = Order(kind, goal, source)
        self._give(dict.fromkeys(map(str, ids), order), self.scene.words.order(order))

    def on_delegate(self, *names: str) -> None:
        """Leave planets to governors, or let scouts explore."""
        scene = self.scene
        given = appointing(scene.state, scene.viewer, scene.seen.orders, names)
        spoken = scene.words.mandate(Mandate(given[names[0]]))
        self._give(given, spoken + ". New colonies will have governors too" * (COLONIES in given))

    def on_cancel_orders(self, *names: UnitId | str) -> None:
        self.device.cancel_orders([*map(str, names)])

    def on_leave_to_governors(self) -> None:
        self.on_close_report()
        self.app.call(do(TableActions.on_give_orders, {ECONOMY: leaving_it_to_governors(self.scene.state)}))

    def on_fight_it_out(self) -> None:
        self.app.call(do(TableActions.on_give_orders, {BATTLE: fighting_it_out(self.scene.state)}))

    def on_take_over(self) -> None:
        self.device.amend_orders({BATTLE: None})

    def on_toggle_offer(self) -> None:
        self.pointer.has_put_offer_aside = not self.pointer.has_put_offer_aside

    def on_list_ore_runs(self) -> None:
        self.pointer.runs_listed_for = self.pointer.picked

    def on_set_stance(self, option: Option) -> None:
        """Unlike other moves, it leaves its sheet open."""
        if self.scene.allows(option):
            self.device.choose([option])

    def on_overlay(self, name: Overlay) -> None:
        self.pointer.overlays ^= {name}
        self.pointer.empire = None

    def on_single_out(self, seat: int) -> None:
        self.pointer.empire = seat

    def on_zoom(self, steps: int) -> None:
        self.camera.zoom(ZOOM_STEP**steps, glide=True)

    def on_show_all(self) -> None:
        self.camera.toggle_overview()

    def on_move_cursor(self, across: int, down: int) -> None:
        self.pointer.cursor = place = self.layout.toward(self._cursor, across, down)
        target = self.targets.get(place)
        invitation = f" {target.detail}. Enter goes there." if target else ""
        words = self.scene.words
        self.app.renderer.say([f"{words.describe(place)}{invitation} {words.influence(place)}".strip()])

    def on_press_cursor(self) -> None:
        self.app.by_keyboard = True
        self.on_press(self._cursor)

    def on_focus_map(self) -> None:
        self.app.renderer.focus(find("#map"), scroll=False)

    def on_focus_panel(self) -> None:
        places = (".is-dock [data-choice]", "#inspector [data-choice]", "#inspector .is-scroll")
        self.app.renderer.focus(next(filter(None, map(find, places)), None))

    @abstractmethod
    def on_close_report(self) -> None: ...
    @abstractmethod
    def on_accept_hint(self) -> None: ...
    @abstractmethod
    def on_keep_part(self, number: int, is_kept: bool) -> None: ...
    @abstractmethod
    def on_close_hint(self) -> None: ...
    @abstractmethod
    def on_show_player(self, seat: int) -> None: ...
    @abstractmethod
    def on_show_cards(self) -> None: ...
    @abstractmethod
    def on_show_secrets(self, seat: int) -> None: ...
    @abstractmethod
    def on_show_news(self) -> None: ...
    @abstractmethod
    def on_show_atlas(self) -> None: ...

    @property
    def _cursor(self) -> Hex:
        return self.pointer.cursor or self.pointer.hex or self.scene.home

    def _select(self, place: Hex) -> None:
        scene, pointer = self.scene, self.pointer
        ready = scene.ready_at(place)
        free = [
            number for number in ready if number not in scene.orders and str(number) not in scene.mandates
        ]
        pointer.hex, pointer.goal = place, NO_HEX
        pointer.picked = agenda.natural_group(scene.state, free) if free else ()
        pointer.visited |= {
            errand for errand in scene.errands if (errand.hex, errand.ids) == (place, pointer.picked)
        }
        self.on_close_report()

    def _visit(self, errand: agenda.Errand) -> None:
        pointer = self.pointer
        pointer.hex, pointer.picked, pointer.goal, pointer.cursor = errand.hex, errand.ids, NO_HEX, NO_HEX
        pointer.visited.add(errand)

    def _give(self, orders: Changes, spoken: str) -> None:
        if self.scene.kind == "move":
            self.pointer.hex, self.pointer.picked, self.pointer.goal = NO_HEX, (), NO_HEX
        self.app.renderer.say([f"{spoken}."])
        self.app.call(do(TableActions.on_give_orders, orders))

    def _can_set_course(self, place: Hex) -> bool:
        scene = self.scene
        if not scene.gives_orders or place == self.pointer.goal:
            return False
        return bool(queries.voyage(scene.state, self.pointer.picked, place))

    def _choose(self, options: tuple[Option, ...]) -> None:
        scene, pointer = self.scene, self.pointer
        last, shown, moves = options[-1], pointer.hex, self.device.view.move_count
        if last[0] in ("go", "stay"):
            # A transport's hex stays open, since it may have cargo to handle there.
            carries = scene.standard and any(scene.units[n]["kind"] == "transport" for n in pointer.picked)
            pointer.hex = last[1] if last[0] == "go" and carries and last[1] in scene.planets else NO_HEX
        elif last[0] == "done" or scene.kind in ("consent", "redraw", "steer", "block", "share", "release"):
            pointer.hex = NO_HEX
        if scene.view["battle"] is None:
            self.on_close_report()
        pointer.warning = None
        self._plans_known = len(scene.view["ledger"]) if scene.kind == "economy" else None
        self.app.call(do(TableActions.on_choose, *options))
        if scene.seen.lesson and self.device.view.move_count == moves:  # it has refused the move
            pointer.hex = shown

    def _say_what_was_planned(self) -> None:
        """Standard economics yield no events until every seat has planned."""
        view = self.scene.view
        if not self.scene.kind and (view["phase"], view["active"]) == ("economy", self.scene.viewer):
            return  # a long press is still being played
        known, self._plans_known = self._plans_known, None
        is_planning = known is not None and self.scene.kind == "economy"
        if is_planning and (self.scene.stopped or not news.own_roll(self.scene)):  # or the question tells it
            self.app.renderer.say(line.text for line in self.scene.seen.game.story(self.scene.ledger[known:]))
