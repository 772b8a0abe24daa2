"""The charts under a result: the race, where the points came from, and how the dice fell."""

from spacebase_core import Game
from spacebase_core.spacebase.advice.figures import WAYS_TO_ROLL, Review, review
from spacebase_core.spacebase.state import State
from spacebase_core.table.thinking import Thought

from ..kit import charts
from ..kit.markup import Child, Node, el
from ..kit.widgets import data_table, panel, player
from ..shell.play.dealing import seating_of
from .cards.art import ship

SHIPS_IN_PARADE = 7
SOURCE_NAMES = {
    "station": "Own rolls",
    "deployed": "Others' rolls",
    "colony": "Colonies",
    "ability": "Abilities",
    "mine": "Plutonium",
    "setup": "At the start",
    "lost": "Lost",
}


def panels(game: Game[State]) -> Thought[Child]:
    figures, names = review(game.events, game.players), seating_of(game).shown_names
    yield
    return [
        charts.race_panel("VP by round", figures.vp, names, "Round"),
        charts.race_panel("Income by round", figures.income, names, "Round"),
        _sources(figures, names),
        _dice(figures, names),
        [_parade(game.state, seat) for seat in game.winners[:1]],
    ]


def _parade(state: State, winner: int) -> Node:
    """The winner's dearest ships fly past in a wedge, the dearest at its point."""
    console = state.consoles[winner]
    cards = [*console.stationed, *(card for stack in console.deployed for card in stack)]
    fleet = sorted((card for card in cards if card.id and not card.is_colony), key=lambda card: -card.cost)
    wedge = []
    for index, card in enumerate(fleet[:SHIPS_IN_PARADE]):
        rank = (index + 1) // 2
        height = 30 + rank * (8 if index % 2 else -8)
        wedge.append(el("span", ship(card), style=f"--y: {height}%; --delay: {0.2 + rank * 0.22:.2f}s"))
    return el("div.parade", wedge, classes=f"seat-{winner}", aria_hidden=True)


def _sources(figures: Review, names: tuple[str, ...]) -> Node:
    used = [source for source in SOURCE_NAMES if any(sources[source] for sources in figures.vp_sources)]
    most = max([1, *(vp for sources in figures.vp_sources for vp in sources.values())])

    def cell(seat: int, vp: int) -> Node:
        return el("span.cell-bar", vp, classes=f"seat-{seat}", style=f"--share: {max(vp, 0) / most:.2f}")

    rows = [
        (
            player(seat, names[seat]),
            el("b", sum(sources.values())),  # first, since a phone may have to scroll for the last columns
            *(cell(seat, sources[source]) for source in used),
        )
        for seat, sources in enumerate(figures.vp_sources)
    ]
    title = "Where the points came from"
    return panel(title, data_table(title, ("Player", "Total", *map(SOURCE_NAMES.get, used)), rows))


def _dice(figures: Review, names: tuple[str, ...]) -> Node:
    rolled = {total: sum(sums[total] for sums in figures.sums) for total in WAYS_TO_ROLL}
    expected = {total: figures.expected(total) for total in WAYS_TO_ROLL}
    rows: list[tuple[Child, ...]] = [
        (total, rolled[total], f"{expected[total]:.1f}", *(sums[total] for sums in figures.sums))
        for total in rolled
    ]
    title, description = "Dice against expectation", "How often each sum was rolled. The figures follow."
    key = f"Bars count this game's {sum(rolled.values())} rolls. Lines mark what fair dice give on average."
    return panel(
        title,
        charts.bar_chart(description, rolled, expected, "Sum of the dice"),
        el("p.muted", key),
        charts.figures(title, ("Sum", "Rolled", "Expected", *names), rows),
    )
