"""The panels under a result: the race, where the points came from, and what each player did."""

from spacebase_core import Game
from spacebase_core.interspace.advanced.cards import CARDS
from spacebase_core.interspace.advice.figures import DEEDS, Review, review_in_steps
from spacebase_core.interspace.map.terrain import HOME_WORLDS
from spacebase_core.interspace.model.state import State
from spacebase_core.interspace.words.speaker import planet_name
from spacebase_core.table.thinking import Thought

from ..kit.charts import race_panel
from ..kit.markup import Child, Node, el
from ..kit.widgets import data_table, panel, player
from ..shell.play.dealing import seating_of
from . import card_faces, symbols
from .terms import key_to

DEED_NAMES = ("Explored", "Colonized", "Conquered", "Attacks", "Units lost")


def panels(game: Game[State]) -> Thought[Child]:
    figures, names = (yield from review_in_steps(game)), seating_of(game).shown_names
    deeds: list[tuple[Child, ...]] = [
        (title, *(counts[deed] for counts in figures.deeds))
        for deed, title in zip(DEEDS, DEED_NAMES, strict=True)
    ]
    shown = [
        # A guest's copy of a game has no moves to read the race from.
        bool(game.move_count)
        and race_panel("VP by turn", figures.vp, names, "Turn", max(figures.first_turn, 0)),
        panel("Where the points came from", [_sources(figures, seat, names) for seat in range(game.players)]),
        panel("The voyage in figures", data_table("What each player did", ("Deed", *names), deeds)),
    ]
    return [*shown, el("section.panel", key_to(shown, standard=game.state.settings.standard))]


def _sources(figures: Review, seat: int, names: tuple[str, ...]) -> Node:
    sources = sorted(figures.sources[seat].items(), key=lambda source: -source[1])
    chips = [_planet_chip(name, vp) for name, vp in sources if name not in CARDS]
    objective = [card_faces.face(name, note=f"Objective: {vp} VP") for name, vp in sources if name in CARDS]
    heading = el("h3", player(seat, names[seat]), el("span", f" · {figures.vp[seat][-1]} VP"))
    return el("div.is-section", heading, el("ul.is-box", chips or el("li.muted", "No planets")), objective)


def _planet_chip(name: str, vp: int) -> Node:
    art = symbols.terrain_art("home" if name in HOME_WORLDS else "planet", name)
    return el("li.chip", art, el("span", f"{planet_name(name)}: {vp}"))
