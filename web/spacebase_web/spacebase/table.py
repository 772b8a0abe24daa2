"""The table of Space Base: its panels put together, and its own actions."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from spacebase_core.match import Controls
from spacebase_core.spacebase.advice.endgame import is_last_round
from spacebase_core.spacebase.assistance import HOLD
from spacebase_core.spacebase.state import State
from spacebase_core.spacebase.vocabulary.events import Event
from spacebase_core.spacebase.vocabulary.options import Option

from ..kit import motion
from ..kit.actions import do
from ..kit.browser import AfterPaint, MediaQuery, find
from ..kit.markup import Node, el, icon
from ..kit.widgets import hotkey, icon_button
from ..shell.app import App
from ..shell.frames import bring_into_view, table_bar
from ..shell.game_page import TableView
from ..shell.play.actions import TableActions
from ..shell.play.log import LatestTurns
from . import animation
from .actions import Actions, choose
from .milestones import Milestones
from .panels import market, question, sheets
from .panels.console import console_panel
from .panels.scores import scores_panel
from .scene import NO_PICK, Pick, Scene

if TYPE_CHECKING:
    from .coach.hint import Hints

TURNS_IN_SIDE_LOG = 6
LAPTOP = "(min-width: 1000px) and (min-height: 560px) and (orientation: landscape)"
"""Where the styles show the rivals' consoles and the log beside the table. Elsewhere they are not drawn."""


class Table(Actions, TableView):
    def __init__(self, app: App, device: Controls[State]) -> None:
        self._app = app
        self._device = device
        self._pick, self._picked_at = NO_PICK, -1  # at which move
        self._hints: Hints | None = None
        self._scene = Scene(device.view, app.settings)
        self._milestones = Milestones(self._scene)
        self._side_log = LatestTurns(TURNS_IN_SIDE_LOG, self.pictures)
        self._laptop = MediaQuery(LAPTOP, app.draw)
        self._rushing = False
        self._round_limit = device.view.game.options["turn_limit"]  # as chosen: the rules may set their own
        self._scrolled_for: object = None
        self._to_animate: Sequence[Event] = ()
        self._after_paint = AfterPaint(self._decorate)

    def view(self, footer: Node | None) -> Node:
        seen = self._device.view
        if self._picked_at != seen.move_count:
            self._pick = NO_PICK  # for good, or undoing the purchase would ask to confirm it again
        self._scene = scene = Scene(seen, self._app.settings, self._pick)
        side_log = self._side_log.view(seen.log) if self._laptop.matches else None
        return table_view(scene, side_log, footer, self._round_limit)

    def question(self) -> str:
        return question.spoken(self._scene)

    def pictures(self, text: str) -> Sequence[Node]:
        return self._scene.mentions.slips(text)

    def is_worth_saying(self, event: Event) -> bool:
        """Other people's small change would drown out the rest; the log has it."""
        small_change = event[0] in ("take", "paid", "arrow", "charge", "income", "double", "mine")
        return not small_change or event[1] in self._scene.seen.seating.people

    def show(self, events: Sequence[Event], *, rushing: bool) -> None:
        self._rushing = rushing
        # Measuring the page forces a layout, so it waits until the press has been answered.
        if events:
            self._to_animate = events
        self._after_paint.start()

    def leave(self) -> None:
        self._after_paint.dispose()
        self._laptop.dispose()
        if self._hints:
            self._hints.dispose()

    def on_pick_card(self, card_id: str) -> None:
        self._set_pick(Pick(card_id))

    def on_pick_die(self, space: int) -> None:
        self._set_pick(Pick(space=space))

    def on_unpick(self) -> None:
        self._app.renderer.focus(find(".for-sale.selected, .die-space.selected"))
        self._set_pick(NO_PICK)

    def on_read(self, wanted: bool) -> None:
        self._pick, self._picked_at = Pick(reading=wanted), self._device.view.move_count

    def on_hint(self) -> None:
        from .coach.hint import Hints

        self._hints = self._hints or Hints(self._app, lambda path: do(Table.on_follow_hint, *path))
        self._hints.open(self._device.view.game)

    def on_follow_hint(self, *path: Option) -> None:
        """A purchase that cannot be undone is only picked, so that it is confirmed like any other."""
        match path[0]:
            case ("buy" | "claim", card_id, sector) if not self._scene.cards_can_be_undone:
                self._set_pick(Pick(card_id, sector))
            case ("buy_die", space) if not self._scene.dice_can_be_undone:
                self.on_pick_die(space)
            case _:
                self._app.call(choose(*path))
                return
        self._app.on_close_sheet()
        self._app.draw()
        self._app.renderer.focus()

    def on_show_card(self, card_id: str) -> None:
        self._app.open_sheet(lambda: sheets.card_sheet(self._scene, card_id))

    def on_show_sector(self, seat: int, sector: int) -> None:
        self._app.open_sheet(lambda: sheets.sector_sheet(self._scene, seat, sector))

    def on_show_console(self, seat: int) -> None:
        self._app.open_sheet(lambda: sheets.console_sheet(self._scene, seat))

    def on_show_die(self, space: int) -> None:
        if die := self._scene.view["market"][space]:
            self._app.open_sheet(lambda: sheets.die_sheet(self._scene, space, die))

    def on_always_ask(self, card_id: str, wanted: bool) -> None:
        self._app.settings.include("always_ask", card_id, wanted=wanted)
        self._device.reconsider()

    def on_hold(self, *cards: str) -> None:
        self._app.call(do(TableActions.on_give_orders, dict.fromkeys(cards, HOLD)))

    def on_order(self, card_id: str, kind: str, wanted: bool) -> None:
        self._device.amend_orders({card_id: (kind,) if wanted else None})

    def on_focus_cards(self) -> None:
        self._app.renderer.focus(find(".for-sale.offered") or find(".for-sale"))

    def on_focus_console(self) -> None:
        self._app.renderer.focus(find("#station-1:is(button)") or find("#stack-1"))

    def _set_pick(self, pick: Pick) -> None:
        self._pick, self._picked_at = pick._replace(reading=self._pick.reading), self._device.view.move_count

    def _decorate(self) -> None:
        scene, seen = self._scene, self._scene.seen
        events, self._to_animate = self._to_animate, ()
        if self._app.settings["sound"]:
            animation.make_sound(scene.viewer, events)
        if banner := self._milestones.banner(scene):
            motion.announce(banner)
        # In a rush, flights would pile up faster than they land, and slow the bots.
        if events and motion.is_welcome() and not self._rushing:
            # After a rush of turns, only the last one's events still match what is on the table.
            animation.animate(scene, events[-len(seen.log.this_turn) :] if _spans_turns(events) else events)
        # On a screen that is too small for the table, what matters now is brought up.
        part = f"#sale-{scene.picked_card}" if scene.picked_card else "#question"
        if scene.decision and self._scrolled_for != (part, scene.moment):
            self._scrolled_for = (part, scene.moment)
            bring_into_view(part)


def table_view(
    scene: Scene, side_log: Node | None, footer: Node | None = None, round_limit: int | None = None
) -> Node:
    """Where there is no room for the log, there is none for the rivals' consoles either."""
    seen, asked = scene.seen, footer or question.question_panel(scene)
    scene.named = {card.id for card in scene.mentions.cards_in(asked.text())}
    toggle_odds = do(App.on_set, "odds", not scene.show_odds)
    odds = icon_button("odds", "Odds", toggle_odds, shortcut="O", aria_pressed=scene.show_odds)
    log = el("section.panel.side-log", side_log, aria_label="Latest turns", tabindex=0)
    return el(
        "main.table.spacebase",
        table_bar(seen, _heading(scene, round_limit), not seen.live and question.dice(scene), odds),
        el("div.table-side", scores_panel(scene, with_consoles=bool(side_log)), log),
        el(
            "div.table-market",
            market.shipyard_panel(scene),
            market.dice_market(scene),
            not footer and market.hand_panel(scene),
        ),
        console_panel(scene),
        asked,
        hotkey("B", do(Table.on_focus_cards)),
        hotkey("C", do(Table.on_focus_console)),
        classes={"crowded": "market" in scene.view or seen.lesson},
    )


def _heading(scene: Scene, limit: int | None) -> Node:
    view = scene.view
    last = is_last_round(scene.state)
    text = f"Round {view['round']}{f' of {limit}' if limit else ''}" if view["turn"] else "Setup"
    stage = "Tie-break" if view["overtime"] else "Last round"
    banner = el("strong.last-round", icon("flag"), el("span", stage))
    return el("span.table-heading", el("span.round", text), last and banner, classes={"final": last})


def _spans_turns(events: Sequence[Event]) -> bool:
    return sum(event[0] == "turn" for event in events) > 1
