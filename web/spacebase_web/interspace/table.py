"""The table of InterSpace: its panels put together, and the camera kept on what matters."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain

from spacebase_core.interspace.advanced.cards import CARDS
from spacebase_core.interspace.advice import news
from spacebase_core.interspace.map.geometry import region_of
from spacebase_core.interspace.model.state import State
from spacebase_core.interspace.vocabulary.events import Event
from spacebase_core.interspace.vocabulary.values import NO_HEX, Phase
from spacebase_core.interspace.words import notes
from spacebase_core.interspace.words.describer import Wording
from spacebase_core.match import Controls

from ..kit import motion
from ..kit.actions import do
from ..kit.browser import Timer, find, plain
from ..kit.markup import Node, el, icon
from ..kit.widgets import hotkey, icon_button
from ..shell.app import App
from ..shell.frames import table_bar
from ..shell.game_page import TableView
from ..shell.overlays import Sheet
from ..shell.work.slicer import Slicer
from . import animation, preparing
from .actions import Actions
from .battle import report, speech, stage
from .battle.actions import BattleActions
from .coaching import Coaching
from .map import starmap
from .map.framing import places_to_see
from .map.gestures import Gestures
from .map.layout import Layout
from .map.targets import targets
from .panels import drawn, hand, players, recap
from .panels.inspector import inspector
from .questions import offers, question
from .questions.answers import Prompt
from .scene import Pointer, Scene
from .terms import WordActions

STEPS: dict[Phase, str] = {
    "economy": "Economy",
    "movement": "Movement",
    "colonization": "Colonies",
    "contact": "Contact",
}


READY_DELAY_MS = 40  # so that the frame comes first
_PRESSED = "[aria-pressed=true]"
KEPT_IN_SIGHT = (".is-holding.open", f".is-pick{_PRESSED}", ".button.is-wanted")


class Table(BattleActions, Coaching, WordActions, TableView):
    def __init__(self, app: App, device: Controls[State]) -> None:
        super().__init__(app, device)
        self.pointer.read_reports = report.keys_played_past(self.scene)
        self._gestures = Gestures(
            self.camera,
            on_arrow=lambda across, down: app.run(self.on_move_cursor, across, down),
            on_enter=lambda: app.run(self.on_press_cursor),
            on_resize=self._reframe,
        )
        self._prompt = Prompt(Wording(""))
        self._animated_layout: Layout = self.layout
        self._to_animate: list[Event] = []
        self._framed: object = None
        self._framed_for = self.scene.viewer
        self._after_paint = Timer(self._decorate)
        self._getting_ready = Slicer()
        self._shown: object = None
        self._was_planning = self.scene.kind == "economy"
        self._is_pulled_up = False
        self._battlefield = NO_HEX  # of the beat or the report on show
        self._asked = self.scene.kind

    def view(self, footer: Node | None) -> Node:
        self.catch_up()
        scene, pointer = self.scene, self.pointer
        self._drop_what_has_passed()
        self.follow_the_fighting()
        self._follow_with_the_coach()
        self.targets = targets(scene, pointer)
        self._prompt = stage.narration(self) or self._hint_prompt() or question.current(scene, pointer)
        pointer.shown_cards = set()
        cover = stage.battle_view(self) or offers.offer_view(scene, pointer) or stage.preview(self)
        docked = (
            cover or self._hint_panel() or report.report_view(scene, pointer) or drawn.tray(scene, pointer)
        )
        self._battlefield = stage.battlefield(self, docked)
        asked = footer or stage.narration_bar(self) or self._question_panel()
        self.drawn = table_view(
            scene,
            pointer,
            asked,
            ringed=stage.ringed(self, self._battlefield),
            docked=docked,
            cover=cover,
            is_pulled_up=self._is_pulled_up,
        )
        return self.drawn

    def preparing(self) -> Iterator[object]:
        yield self.device.view
        yield (scene := self.latest_scene())
        yield from preparing.for_a_new_scene(scene, self.pointer)

    def question(self) -> str:
        if self.playback.is_behind:
            return speech.WHILE_PLAYING
        if self.scene.kind == "contact" and self.attack_odds.are_awaited:
            return ""  # it is spoken once, with the odds
        title, detail, _ = self._prompt.words
        texts = [
            f" {CARDS[draw.card].name}: {notes.card_text(draw.card, drawn.other_drawer(self.scene, draw))}"
            for draw in news.recent_draws(self.scene)
            if drawn.key_of(draw) in self.pointer.shown_cards
        ]
        asked = f"{title}{'' if title[-1:] in '.?' else '.'} {detail}{''.join(texts)}"
        return speech.before_the_question(self) + asked

    @property
    def is_busy(self) -> bool:
        return self.playback.is_busy

    def is_worth_saying(self, event: Event) -> bool:
        scene = self.scene
        is_news = news.is_worth_saying(scene, event, scene.seen.seating.people)
        return is_news and not speech.is_summed_up(scene, event)

    def show(self, events: Sequence[Event], *, rushing: bool) -> None:
        # Measuring the page forces a layout, so it waits until the press has been answered.
        self._to_animate += events
        self._after_paint.start(0)

    def on_close_report(self) -> None:
        if self.playback.beat is None:
            self.pointer.read_reports |= report.keys_on_show(self.scene)
        self.pointer.read_cards |= self.pointer.shown_cards

    def on_show_player(self, seat: int) -> None:
        self.open_with_words(lambda: players.player_sheet(self.scene, seat))

    def on_show_cards(self) -> None:
        self.open_with_words(lambda: hand.hand_sheet(self.scene))

    def on_show_secrets(self, seat: int) -> None:
        self.open_with_words(lambda: hand.secrets_sheet(self.scene, seat))

    def on_show_news(self) -> None:
        self.open_with_words(lambda: Sheet("News", recap.news_panel(self.scene)))

    def on_show_atlas(self) -> None:
        self.open_with_words(lambda: players.atlas_sheet(self.scene))

    def on_pull_panel(self) -> None:
        self._is_pulled_up = not self._is_pulled_up

    def leave(self) -> None:
        self._dismiss_the_coach()
        self.playback.dispose()
        self.forecast.dispose()
        self.attack_odds.dispose()
        self._after_paint.dispose()
        self._getting_ready.dispose()
        self._gestures.dispose()

    def _drop_what_has_passed(self) -> None:
        kind, self._asked = self._asked, self.scene.kind
        if kind != self.scene.kind and not self.scene.view["battle"]:
            self._is_pulled_up = False

    def _question_panel(self) -> Node:
        return question.question_panel(
            self.scene, self.pointer, self._prompt, self._danger_line(), self._hint_button()
        )

    def _reframe(self) -> None:
        self._framed = None
        self._after_paint.start(0)

    def _decorate(self) -> None:
        events, self._to_animate = self._to_animate, []
        window = find("#map")
        if window is None:  # the result has taken the table's place
            return
        is_new = self._gestures.attach(window)
        if any(event[0] == "joined" for event in events):
            self.camera.is_steered = False
        self.frame(events, afresh=is_new)
        self._scroll_panels()
        cues = self.playback.take_cues()
        if self.app.settings["sound"]:
            animation.make_sound(events, cues if self.playback.beat else None)
        if events and motion.is_welcome():
            animation.animate(events, self.layout, self._animated_layout)
        self._animated_layout = self.layout
        steps = preparing.for_the_next_press(self.scene, replace(self.pointer))
        self._getting_ready.start(chain(steps, preparing.for_warnings()), delay_ms=READY_DELAY_MS)

    def _scroll_panels(self) -> None:
        """On a phone, the open row or a lesson's button may lie outside its strip or panel."""
        if self._was_planning != (is_planning := self.scene.kind == "economy"):
            self._was_planning = is_planning
            find("#inspector > :last-child").scrollTop = 0  # which the planets and the news share
        guide = self.scene.seen.lesson
        subject = (self.pointer.hex, self.pointer.picked[:1], guide and guide.done, self.scene.kind)
        if subject != self._shown:
            self._shown = subject
            for selector in KEPT_IN_SIGHT:
                if element := find(selector):
                    element.scrollIntoView(plain({"block": "nearest", "inline": "nearest"}))

    def frame(self, events: Sequence[Event] = (), *, afresh: bool = False) -> None:
        """Point the camera at what the question is about."""
        scene, pointer, layout = self.scene, self.pointer, self.layout
        self.camera.limits = layout.bounds
        wanted = places_to_see(scene, pointer, self.targets, events, self._battlefield)
        if self.playback.is_behind:  # the stage is still telling what came before the question
            wanted = [self._battlefield]
        places = [place for place in wanted if place in layout.points]
        if not places and (afresh or scene.viewer != self._framed_for):
            places = [scene.home]
        self._framed_for = scene.viewer
        subject = (places, layout, scene.viewer)
        if (afresh or subject != self._framed) and not self._gestures.is_dragging:
            self._framed = subject
            region = layout.regions[region_of(places[0] if places else scene.home)]
            self.camera.follow(region, [layout.at(place) for place in places])


def table_view(
    scene: Scene,
    pointer: Pointer,
    asked: Node,
    *,
    ringed: Pointer | None = None,
    docked: Node | None = None,
    cover: Node | None = None,
    is_pulled_up: bool = False,
) -> Node:
    """The map shows `ringed` in place of the pointer. What is docked is also the `cover` if it is wide."""
    goals = targets(scene, pointer)
    panel = inspector(scene, pointer, goals)
    has_panel = bool(docked) or panel.has_class("needed") or panel.has_class("planning")
    atlas = icon_button("is-map", "Atlas", do(Actions.on_show_atlas), shortcut="T")
    return el(
        "main.table.interspace",
        table_bar(scene.seen, _heading(scene), atlas),
        players.scores_panel(scene),
        el(
            "div.is-stage",
            starmap.map_view(scene, ringed or pointer, scene.layout, goals),
            starmap.map_tools(scene, pointer),
            starmap.overlay_key(scene, pointer),
            hand.hand_button(scene),
            has_panel and _handle(is_pulled_up=is_pulled_up),
        ),
        docked and el("div.is-dock", docked),
        panel,
        asked,
        hotkey("G", do(Actions.on_focus_map)),
        hotkey("P", do(Actions.on_focus_panel)),
        hotkey("Escape", do(Actions.on_deselect)),
        classes={
            "with-panel": has_panel,
            "with-dock": docked,
            "with-wide-dock": cover,
            "with-stage": cover and cover.has_class("is-theatre"),
            "with-guide": scene.seen.lesson,
            "pulled-up": has_panel and is_pulled_up,
        },
    )


def _heading(scene: Scene) -> Node:
    view, limit = scene.view, scene.state.settings.turn_limit
    text = f"Turn {view['turn']}{f' of {limit}' if limit else ''}" if view["turn"] else "Setup"
    is_last = scene.is_last_turn
    steps = [
        el("span.is-step", name, aria_current="step" if phase == view["phase"] else None)
        for phase, name in STEPS.items()
    ]
    return el(
        "span.table-heading",
        el("span.round", text),
        is_last and el("strong.last-round", icon("flag"), el("span", "Last turn")),
        el("span.is-steps", steps),
        classes={"final": is_last},
    )


def _handle(*, is_pulled_up: bool) -> Node:
    """On an upright phone, it gives a long panel some of the map's room."""
    press, label = do(Table.on_pull_panel), "Enlarge the panel"
    return el("button.is-handle", icon("back"), aria_label=label, aria_pressed=is_pulled_up, do=press)
