"""Setting up a table: who plays, and by which options."""

from typing import Any

from spacebase_core import GameError, Seating
from spacebase_core.match import Match
from spacebase_core.match.marks import REASONS, table_obstacle
from spacebase_core.match.memory import Memory
from spacebase_core.table.seating import GUEST, HUMAN, LINK, LONGEST_NAME, PEOPLE, tidy_name

from ...kit.actions import Change, change, do
from ...kit.markup import Node, el
from ...kit.widgets import button, emblem, icon_button, panel, segmented, select, switch, text_field
from ..app import App, Screen
from ..frames import page
from ..game_page import page_of
from ..games import SHELF, Field
from ..play import dealing
from ..progress.scoring import rating_note

WAYS_TO_JOIN = {
    GUEST: "A friend on another device scans a code and plays live. For one far away, choose turn links.",
    LINK: "A friend who plays by turn link may be anywhere. You send each other a link after each turn.",
}


async def open_screen(app: App, game: str) -> Screen:
    return Setup(app, game)


class Setup(Screen):
    name = "setup"
    title = "Set up a table"

    def __init__(self, app: App, game: str) -> None:
        super().__init__(app)
        self._game = game
        self._page = page_of(game)
        last = app.settings["setups"].get(game, {})
        rival = app.settings["rivals"].get(game, "captain")
        default_seats = [["", HUMAN], *(["", rival] for _ in range(SHELF[game].quick_rivals))]
        # Each is a name and a kind of player.
        self._seats: list[list[str]] = [list(seat) for seat in last.get("seats", default_seats)]
        if len(self._seats) not in self._page.SEATS:
            self._seats = default_seats
        self._options: dict[str, Any] = dict(last.get("options", {}))
        self._seed = ""

    def view(self) -> Node:
        seats = len(self._seats)
        bots = [el("div", el("dt", bot.title()), el("dd", text)) for bot, text in dealing.BOT_BLURBS.items()]
        seated = {player for _, player in self._seats}
        ways = [el("p.muted", text) for way, text in WAYS_TO_JOIN.items() if way in seated]
        start = button("Start the game", do(Setup.on_start), symbol="play", kind="primary")
        return page(
            f"Set up {SHELF[self._game].title}",
            panel(
                "Players",
                el("div.seat-rows", [self._seat_row(seat) for seat in range(seats)]),
                seats + 1 in self._page.SEATS
                and el(
                    "div.button-row",
                    button("Add a player", do(Setup.on_add_seat), symbol="plus", id="add-seat"),
                    button("Add a friend", do(Setup.on_add_friend), symbol="devices"),
                ),
                ways,
                el("dl.bot-key", bots),
            ),
            panel(
                "Options",
                self._page.setup_notes(self.app, seats, self._options),
                [self._field(field) for field in self._fields()],
                self._table_options(),
                el("p.rating-note", rating_note(self._rating_obstacle()), aria_live="polite"),
            ),
            el("div.page-actions", start),
        )

    def on_add_seat(self) -> None:
        bots = [player for _, player in self._seats if player not in PEOPLE]
        self._seats.append(["", bots[-1] if bots else "captain"])

    def on_add_friend(self) -> None:
        self._seats.append(["", LINK if any(player == LINK for _, player in self._seats) else GUEST])

    def on_remove_seat(self, seat: int) -> None:
        del self._seats[seat]

    def on_name(self, seat: int, name: str) -> None:
        self._seats[seat][0] = name

    def on_player(self, seat: int, player: str) -> None:
        self._seats[seat][1] = player

    def on_option(self, name: str, value: object) -> None:
        self._options[name] = value
        for field in self._page.FIELDS:
            if field.name == name and field.presets:
                self._options |= field.presets[value]

    def on_options_on(self, *names: str) -> None:
        self._options |= dict.fromkeys(names, True)

    def on_seed(self, text: str) -> None:
        self._seed = text

    async def on_start(self) -> None:
        app = self.app
        names = self._names()
        for typed, name in zip([tidy_name(typed) for typed, _ in self._seats], names, strict=True):
            if typed and typed != name:
                raise GameError(f"Two players are called “{typed}”. Give each a name of their own.")
        players = tuple(player for _, player in self._seats)
        seating = Seating(names, players, bool(self._options.get("take_backs")))
        seed = dealing.read_number("Seed", self._seed) if self._is_seeded else app.fresh_seed(seating)
        options = {field.name: self._value(field) for field in self._fields()}
        game = dealing.deal(self._game, seating, seed, options | self._page.setup_options(app, self._options))
        setup = {"seats": self._seats, "options": self._options}
        app.settings.set("setups", app.settings["setups"] | {self._game: setup})
        if len(seating.people) == 1 and (self._seats[seating.people[0]][0] or not self._is_between_devices):
            app.settings.set("name", names[seating.people[0]])
        mark = dealing.mark_of(game, is_seeded=self._is_seeded)
        match = Match(game, Memory(hints=bool(self._options.get("hints")), mark=mark))
        await app.on_go(app.add_match(match), replace=True)

    @property
    def _is_between_devices(self) -> bool:
        return any(player in WAYS_TO_JOIN for _, player in self._seats)

    @property
    def _is_seeded(self) -> bool:
        return bool(self._seed.strip()) and not self._is_between_devices

    def _rating_obstacle(self) -> str:
        options = {"turn_limit": str(self._options.get("turn_limit") or "").strip()}
        options |= self._page.setup_options(self.app, self._options)
        players = [player for _, player in self._seats]
        return table_obstacle(players, options) or REASONS["seed" if self._is_seeded else "fresh"]

    def _table_options(self) -> list[Node]:
        """Take-backs and a known seed would show one player the dice to come."""
        if self._is_between_devices:
            allow, hint = change(Setup.on_option, "hints"), "Everyone may ask the coach."
            hints = switch("Allow hints", allow, on=bool(self._options.get("hints")), hint=hint)
            return [hints] * SHELF[self._game].has_coach
        return [
            switch(
                "Take-backs",
                change(Setup.on_option, "take_backs"),
                on=bool(self._options.get("take_backs")),
                hint="Undo may go back past rolls and reveals. The dice to come stay the same.",
            ),
            text_field(
                "Seed",
                change(Setup.on_seed),
                self._seed,
                hint="The same number gives the same cards and dice.",
                inputmode="numeric",
                placeholder="Random",
            ),
        ]

    def _fields(self) -> list[Field]:
        return [field for field in self._page.FIELDS if field.unless not in list(self._options.items())]

    def _names(self) -> tuple[str, ...]:
        typed, players = zip(*self._seats, strict=True)
        return dealing.seat_names(players, self.app.settings["name"], typed)

    def _value(self, field: Field) -> object:
        value = self._options.get(field.name, field.default)
        if field.default is None and isinstance(value, str):
            return dealing.read_number(field.label, value) if value.strip() else None
        return value

    def _seat_row(self, seat: int) -> Node:
        name, player = self._seats[seat]
        return el(
            "div.seat-row",
            emblem(seat),
            name_box(f"Name of player {seat + 1}", change(Setup.on_name, seat), name, self._names()[seat]),
            select(f"Who plays seat {seat + 1}", change(Setup.on_player, seat), dealing.PLAYER_KINDS, player),
            icon_button(
                "close",
                f"Remove player {seat + 1}",
                do(Setup.on_remove_seat, seat),
                disabled=len(self._seats) - 1 not in self._page.SEATS,
            ),
        )

    def _field(self, field: Field) -> Node:
        action, value = change(Setup.on_option, field.name), self._options.get(field.name, field.default)
        if field.choices:
            return segmented(field.label, action, field.choices, value, hint=field.hint)
        if isinstance(field.default, bool):
            return switch(field.label, action, on=bool(value), hint=field.hint)
        return text_field(
            field.label, action, value or "", hint=field.hint, inputmode="numeric", placeholder="None"
        )


def name_box(label: str, rename: Change[str], typed: str, otherwise: str) -> Node:
    return el(
        "input.input",
        type="text",
        value=typed,
        placeholder=otherwise,
        maxlength=LONGEST_NAME,
        autocomplete="off",
        aria_label=label,
        change=rename,
    )
