"""Space Base as the shell sees it: see `shell.games.GamePage`."""

from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from typing import Any

from spacebase_core import Game
from spacebase_core.match.lessons import Lesson
from spacebase_core.spacebase.settings import COMMAND_STATION_PLAYERS, EDITIONS, FEWEST_PLAYERS, MOST_PLAYERS
from spacebase_core.spacebase.state import State
from spacebase_core.spacebase.vocabulary.events import Event
from spacebase_core.table.thinking import Thought

from ..kit.actions import change, do
from ..kit.markup import Child
from ..kit.widgets import button, link, suggestion, switch
from ..shell.app import App, Screen
from ..shell.game_page import TableView
from ..shell.games import Field
from ..shell.play.dealing import seating_of
from .table import Table

SEATS = range(FEWEST_PLAYERS, MOST_PLAYERS + 1)
FIELDS = (
    Field(
        "light_speed",
        "Light-speed start",
        False,
        "Skip the slow opening: begin with 15 credits and six ships to buy from.",
    ),
    Field(
        "miners",
        "Miners of Shy Pluto",
        False,
        "Patrol tokens buy extra dice. It shuffles in the Frontier fleet.",
    ),
    Field(
        "frontier",
        "Frontier fleet",
        False,
        "36 more ships of this project's own design, not the publisher's.",
    ),
    Field(
        "edition",
        "Edition",
        EDITIONS[0],
        "They differ on ties, the end, doubling and arrows.",
        {year: str(year) for year in EDITIONS},
    ),
    Field("turn_limit", "Round limit", None, "After this many rounds, the most VP wins."),
)
SHORTCUTS = {
    "R": "Roll",
    "B": "Go to the cards on sale; Enter picks one, and Enter again buys it",
    "I": "All about the picked card",
    "E": "End the turn, or pass",
    "C": "Go to your console",
    "H": "Ask the coach for a hint",
    "O": "Show or hide the odds",
}
_FOR_MANY = (
    "With six or seven players, Command Station suggests the light-speed start and Miners of Shy Pluto."
)
_SCREENS = {
    "rules": ("learning.reference", "Reference"),
    "cards": ("cards.gallery", "Gallery"),
    "own-cards": ("cards.own_cards", "OwnCards"),
    "position": ("coach.editor", "Editor"),
}
_PAUSES = {
    "roll": 0.8,
    "reroll": 0.8,
    "bonus_roll": 0.8,
    "buy": 1.0,
    "claim": 0.8,
    "use": 0.6,
    "buy_die": 0.6,
}

table: type[TableView] = Table


def pause(game: Game[State], events: Sequence[Event]) -> float:
    people = seating_of(game).people
    pauses = [_PAUSES.get(event[0], 0.0) for event in events]
    pauses += [0.7 for event in events if event[0] == "paid" and event[1] in people and any(event[4:])]
    longest = max(pauses, default=0.0)
    # On a person's own turn, only the dice are worth waiting for.
    if game.state.active in people:
        return longest * 0.6 if any(event[0] == "roll" for event in events) else 0
    return longest


def setup_notes(app: App, seats: int, options: Mapping[str, Any]) -> Child:
    from ..shell.screens.setup import Setup

    suggests = seats >= COMMAND_STATION_PLAYERS and not (options.get("light_speed") and options.get("miners"))
    use_both = button("Use both", do(Setup.on_options_on, "light_speed", "miners"))
    own_cards = [
        switch(
            "Play with your own cards",
            change(Setup.on_option, "own_cards"),
            on=options.get("own_cards", True),
            hint="The set that you imported.",
        ),
        link("Your own cards", "spacebase/own-cards", symbol="cards", kind="quiet"),
    ]
    return [suggests and suggestion(_FOR_MANY, use_both), bool(app.settings["own_cards"]) and own_cards]


def setup_options(app: App, chosen: Mapping[str, Any]) -> dict[str, Any]:
    own_cards = app.settings["own_cards"]
    return {"cards": own_cards} if own_cards and chosen.get("own_cards", True) else {}


def result_panels(game: Game[State]) -> Thought[Child]:
    from .result_panels import panels

    return panels(game)


async def edit_position(app: App, game: Game[State]) -> None:
    from .coach.drafts import open_in_editor

    await open_in_editor(app, game)


def review_screen(
    app: App, save_id: str, game: Game[State], on_losses: Callable[[list[float]], None]
) -> Screen:
    from .coach.review import SpaceBaseReview

    return SpaceBaseReview(app, save_id, game, on_losses)


def lessons() -> Sequence[Lesson]:
    from .learning.lessons import LESSONS

    return LESSONS


def screen(name: str) -> Callable[[App], Screen] | None:
    if name not in _SCREENS:
        return None
    module, screen_class = _SCREENS[name]
    make: Callable[[App], Screen] = getattr(import_module(f"{__package__}.{module}"), screen_class)
    return make
