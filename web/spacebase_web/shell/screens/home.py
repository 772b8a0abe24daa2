"""Home: continue, play at once, or set up a table."""

from collections.abc import Sequence

import js

from spacebase_core import Seating
from spacebase_core.match import Match
from spacebase_core.table.seating import HUMAN

from ...kit.actions import Controller, change, do
from ...kit.markup import Node, el, icon
from ...kit.widgets import button, file_button, link, select, suggestion
from ..app import App, Screen
from ..games import SHELF, Box
from ..pasting import Pasting
from ..play import dealing
from ..storage.transfers import Transfers
from .saved import SAVE_TYPES, standings
from .waiting_games import is_by_links, waiting_for_others, waiting_for_you


async def open_screen(app: App) -> Screen:
    return Home(app)


class Home(Screen):
    name = "home"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._pasting = Pasting(app)

    def helpers(self) -> Sequence[Controller]:
        return (self._pasting,)

    def view(self) -> Node:
        saves = self.app.store.newest_first()
        (first, first_box), *others = SHELF.items()
        # A reload would lose any games that are only in memory.
        can_update = js.document.body.getAttribute("data-update") == "ready" and not self.app.store.problem
        return el(
            "main.home",
            can_update and suggestion("A new version is ready.", button("Use it now", do(Home.on_reload))),
            waiting_for_you(saves),
            el(
                "section.hero",
                _art("hero-art", "station"),
                el("div.hero-text", el("h1", first_box.title, tabindex=-1), self._box(first, first_box)),
            ),
            [
                el(
                    "section.panel.other-game",
                    _art("other-art", name),
                    el("div", el("h2", box.title), self._box(name, box)),
                )
                for name, box in others
            ],
            el("div.with-friends", waiting_for_others(saves), self._pasting.view()),
            el(
                "nav.home-links",
                link("Join a live game", "join", symbol="camera", kind="quiet"),
                link("Saved games", "games", symbol="chart", kind="quiet"),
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

    def on_reload(self) -> None:
        js.location.reload()

    async def on_play_now(self, name: str) -> None:
        app = self.app
        players = (HUMAN, *[self._rival(name)] * SHELF[name].quick_rivals)
        seating = Seating(dealing.seat_names(players, app.settings["name"]), players)
        await app.on_go(app.add_match(Match(dealing.deal(name, seating, app.fresh_seed(), {}))))

    def on_rival(self, name: str, bot: str) -> None:
        self.app.settings.set("rivals", self.app.settings["rivals"] | {name: bot})

    def _rival(self, name: str) -> str:
        return str(self.app.settings["rivals"].get(name, "captain"))

    def _box(self, name: str, box: Box) -> Node:
        saves = (saved for saved in self.app.store.newest_first() if not is_by_links(saved))
        latest = next((saved for saved in saves if saved.game == name and not saved.over), None)
        play = button("Play now", do(Home.on_play_now, name), symbol="dice", kind="" if latest else "primary")
        rival, rivals = self._rival(name), {bot: bot.title() for bot in dealing.BOT_BLURBS}
        links = [*box.links, *[("edit", "Position editor", f"{name}/position")] * box.has_coach]
        tiles = [el("a.tile", icon(art), el("span", text), href=f"#/{to}") for art, text, to in links]
        return el(
            "div.box",
            el("p.blurb", box.blurb),
            latest
            and el(
                "a.button.primary.continue",
                icon("play"),
                el("span", el("strong", "Continue"), standings(latest)),
                href=f"#/play/{latest.id}",
            ),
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
