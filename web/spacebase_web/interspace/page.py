"""InterSpace as the shell sees it: see `shell.games.GamePage`."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from spacebase_core import Game
from spacebase_core.interspace import settings
from spacebase_core.interspace.model.state import State
from spacebase_core.interspace.scenarios.goals import GREAT_POWERS, LONG, RULEBOOK, goal_of
from spacebase_core.interspace.scenarios.great_powers import TURN_LIMIT
from spacebase_core.interspace.vocabulary.events import Event, EventKind
from spacebase_core.match.lessons import Lesson
from spacebase_core.table.thinking import Thought

from ..kit.markup import Child
from ..kit.widgets import suggestion
from ..shell.app import App, Screen
from ..shell.game_page import TableView
from ..shell.games import Field
from ..shell.play.dealing import seating_of
from .table import Table

SEATS = range(settings.FEWEST_PLAYERS, settings.MOST_PLAYERS_ADVANCED + 1)
_BASIC = ("rules", "basic")
_SWITCHES = {
    "objectives": ("Alien objectives", "Each player scores in a secret way of their own."),
    "breakthroughs": ("Breakthroughs", "Draft technologies, and earn one with each civilization level."),
    "colonization_cards": ("Colonization cards", "Each new colony has its own luck, good or bad."),
    "encounters": ("Encounters", "Empty space may hold artifacts, hazards and roaming agents."),
    "secrecy": ("Secrecy", "Rivals' stacks and stocks are hidden."),
    "non_random_exploration": (
        "Non-random exploration",
        "Everyone finds a fair share of planets and asteroids.",
    ),
    "plus_counters": ("Plus counters", "No limit on any kind of unit."),
}
FIELDS = (
    Field(
        "rules",
        "Rules",
        "standard",
        "Basic has no ore, cargo or support range. Advanced adds four decks of cards to Standard.",
        {rules: rules.title() for rules in settings.RULE_SETS},
        presets={rules: dict.fromkeys(settings.DECKS, rules == "advanced") for rules in settings.RULE_SETS},
    ),
    Field(
        "scenario",
        "Scenario",
        RULEBOOK,
        "The last two are our own. Long has a higher goal. Great Powers starts with developed regions, high"
        f" tech and near neighbours, and lasts at most {TURN_LIMIT} turns unless you set another limit.",
        {RULEBOOK: "Rulebook", LONG: "Long", GREAT_POWERS: "Great Powers"},
    ),
    *(Field(name, label, False, hint, unless=_BASIC) for name, (label, hint) in _SWITCHES.items()),
    Field(
        "variable_space",
        "Variable space",
        0,
        "Hexes of empty space taken out of the box, or added.",
        {-10: "−10", 0: "Usual", 10: "+10", 25: "+25"},
        unless=_BASIC,
    ),
    Field("turn_limit", "Turn limit", None, "After this many turns, the most VP wins."),
)
SHORTCUTS = {
    "N": "The next thing to do",
    "E": "End the step",
    "H": "Ask the coach for a hint",
    "G": "Go to the map. There, arrows move from hex to hex and Enter presses one",
    "Shift+arrows, + and −": "On the map: pan and zoom",
    "0": "Show the whole map, or go back",
    "A": "Pick all the units in the hex, or none",
    "P": "Go to the panel, or to the battle",
    "F": "Fight it out for me",
    "K": "Skip to the end of a battle on stage",
    "S and X": "Show support range, and hexes open to exploring",
    "C": "Your cards, and those in play",
    "T": "Open the atlas",
    "R": "What happened since you last moved",
}
_PAUSES: dict[EventKind, float] = {
    "moved": 0.14,
    "colonized": 0.5,
    "conquered": 1.0,
    "bombarded": 0.8,
    "joined": 1.8,
}
_PAUSES |= {"drew": 0.6, "breakthrough": 0.4, "objective": 1.0, "agent_moved": 0.9, "razed": 1.5}
# What a person's own ships find or suffer is worth a longer look. The stage times a battle itself.
_OWN_PAUSES: dict[EventKind, float] = {"discovered": 0.8, "fired": 0.2, "lost": 0.4, "drew": 1.6}

table: type[TableView] = Table


def pause(game: Game[State], events: Sequence[Event]) -> float:
    people, battle = seating_of(game).people, game.state.battle
    own = [event for event in events if event[1] in people and not (battle and event[0] == "lost")]
    pauses = [_PAUSES.get(event[0], 0.0) for event in events]
    pauses += [_OWN_PAUSES.get(event[0], 0.0) for event in own]
    return max(pauses, default=0.0)


def setup_notes(app: App, seats: int, options: Mapping[str, Any]) -> Child:
    scenario, is_basic = options.get("scenario", RULEBOOK), options.get("rules") == "basic"
    is_crowded, notes = seats > settings.MOST_PLAYERS, []
    if is_basic and is_crowded:
        notes.append(
            f"The Basic rules are for up to {settings.MOST_PLAYERS} players. Choose Standard or Advanced."
        )
    elif is_basic and scenario == GREAT_POWERS:
        notes.append("Great Powers cannot be played by the Basic rules. Choose Standard or Advanced.")
    else:
        if is_crowded and scenario != GREAT_POWERS:
            notes.append("With five or more players, each starts with a home world alone.")
        if scenario != RULEBOOK:
            notes.append(f"With {seats} players, this scenario is won at {goal_of(scenario, seats)} VP.")
    return bool(notes) and suggestion(" ".join(notes), role="status")


def setup_options(app: App, chosen: Mapping[str, Any]) -> dict[str, Any]:
    return {}


def result_panels(game: Game[State]) -> Thought[Child]:
    from .result_panels import panels

    return panels(game)


def review_screen(
    app: App, save_id: str, game: Game[State], on_losses: Callable[[list[float]], None]
) -> Screen:
    from .coach.review import InterSpaceReview

    return InterSpaceReview(app, save_id, game, on_losses)


def lessons() -> Sequence[Lesson]:
    from .learning.lessons import LESSONS

    return LESSONS


def screen(name: str) -> Callable[[App], Screen] | None:
    from .learning.reference import Reference

    return Reference if name == "rules" else None
