"""Home: what there is to do now, and then each game's box."""

from collections.abc import Container, Mapping, Sequence

import js

from ...kit.actions import Controller, change, do
from ...kit.markup import Child, Node, el, icon
from ...kit.widgets import button, file_button, link, select, suggestion
from .. import parts
from ..app import App, Screen
from ..games import SHELF
from ..pasting import Pasting
from ..play import dealing
from ..progress.now import Now
from ..storage.transfers import Transfers
from .saved import SAVE_TYPES
from .waiting_games import waiting_for_others

FIRST_RIVAL = "captain"


async def open_screen(app: App) -> Screen:
    return Home(app)


class Home(Screen):
    name = "home"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._pasting = Pasting(app)
        self._now = Now(app)

    def helpers(self) -> Sequence[Controller]:
        return (self._pasting, self._now)

    def leave(self) -> None:
        self._now.dispose()

    def view(self) -> Node:
        saves = self.app.store.newest_first()
        # A reload would lose any games that are only in memory.
        can_update = js.document.body.getAttribute("data-update") == "ready" and not self.app.store.problem
        update = can_update and suggestion(
            "A new version is ready.", button("Use it now", do(Home.on_reload))
        )
        return home_view(
            top=[update, self._now.view(saves)],
            friends=[waiting_for_others(saves), self._pasting.view()],
            rivals=self.app.settings["rivals"],
            begun=self._now.to_continue(saves),
        )

    def on_reload(self) -> None:
        js.location.reload()

    async def on_play_now(self, name: str) -> None:
        await parts.fetch(name)
        app, rival = self.app, self.app.settings["rivals"].get(name, FIRST_RIVAL)
        await app.on_go(
            app.add_match(dealing.quick_match(name, rival, app.settings["name"], app.fresh_seed()))
        )

    def on_rival(self, name: str, bot: str) -> None:
        self.app.settings.set("rivals", self.app.settings["rivals"] | {name: bot})


def home_view(top: Child, friends: Child, rivals: Mapping[str, str], begun: Container[str]) -> Node:
    """`rivals` and `begun` go by game."""
    boxes = {name: _box(name, rivals.get(name, FIRST_RIVAL), is_begun=name in begun) for name in SHELF}
    first, *others = SHELF
    return el(
        "main.home",
        top,
        el(
            "section.hero",
            _art("hero-art", "station"),
            el("div.hero-text", el("h1", SHELF[first].title, tabindex=-1), boxes[first]),
        ),
        [
            el(
                "section.panel.other-game",
                _art("other-art", name),
                el("div", el("h2", SHELF[name].title), boxes[name]),
            )
            for name in others
        ],
        el("div.with-friends", friends),
        el(
            "nav.home-links",
            link("Join a live game", "join", symbol="camera", kind="quiet"),
            link("Saved games", "games", symbol="log", kind="quiet"),
            file_button("Import a game", change(Transfers.on_import_game), SAVE_TYPES, kind="quiet"),
            link("Settings", "settings", symbol="settings", kind="quiet"),
            aria_label="Your games and settings",
        ),
        el(
            "footer.small-print",
            el("p", "An unofficial fan implementation. ", " ".join(box.credit for box in SHELF.values())),
            el("a", "Licences", href="licences.html"),
        ),
    )


def _box(name: str, rival: str, *, is_begun: bool) -> Node:
    box, rivals = SHELF[name], {bot: bot.title() for bot in dealing.BOT_BLURBS}
    play = button("Play now", do(Home.on_play_now, name), symbol="dice", kind="" if is_begun else "primary")
    links = [*box.links, *[("edit", "Position editor", f"{name}/position")] * box.has_editor]
    tiles = [el("a.tile", icon(art), el("span", text), href=f"#/{to}") for art, text, to in links]
    return el(
        "div.box",
        el("p.blurb", box.blurb),
        el("div.box-actions", play, link("Set up a table", f"setup/{name}", symbol="person")),
        el(
            "div.quick-rival",
            el("span", "Against", aria_hidden=True),
            select(f"Play {box.title} now against", change(Home.on_rival, name), rivals, rival),
            el("small", dealing.BOT_BLURBS[rival]),
        ),
        el("div.box-links", tiles),
    )


def _art(kind: str, scene: str) -> Node:
    return el(f"svg.{kind}", el("use", href=f"#scene-{scene}"), viewBox="0 0 640 400", aria_hidden=True)
