"""The Advanced rules in short, with every card."""

from spacebase_core.interspace.advanced.cards import (
    AGENTS,
    ARTIFACTS,
    BREAKTHROUGHS,
    COLONIZATION,
    ENCOUNTERS,
    OBJECTIVES,
)

from ...kit.markup import Node, el
from ...kit.widgets import panel
from .. import card_faces

DECKS = (
    (
        "Objectives",
        (
            "Each player is dealt a secret way to score, and industry falls to 1 VP a level. The scores on"
            " show leave out what a secret card has earned, so a win can come as a surprise. A card is"
            " revealed when using it gives it away, and all are once every home world is in one region."
        ),
        tuple(OBJECTIVES),
    ),
    (
        "Breakthroughs",
        (
            "Before the first turn everyone takes a card of up to level 2 and then, in reverse order, one"
            " of up to level 3. Each rise in civilization earns another, of up to the new level. There are"
            " two copies of most. Your ships now get faster only by Drive Improvement."
        ),
        tuple(BREAKTHROUGHS),
    ),
    (
        "Colonization cards",
        "Each new colony draws one. It starts with 6 IOUs unless its card says otherwise.",
        tuple(COLONIZATION),
    ),
    (
        "Encounters",
        (
            "When you discover empty space, roll two dice. If both are even, draw an encounter. What it"
            " does to your scout, it does to all your units in that hex."
        ),
        tuple(card for card in ENCOUNTERS if card not in (*ARTIFACTS, *AGENTS)),
    ),
    (
        "Artifacts",
        (
            "These encounters stay with the unit that finds them. In your Movement Step each may be loaded,"
            " carried and unloaded as cargo is, by any unit. A unit that gives one up stops."
        ),
        ARTIFACTS,
    ),
    (
        "Free agents",
        (
            "These encounters stay on the map and move by themselves after the last player, in the order"
            " below. Whoever drew one chooses among goals that are equally near. You may refuse to share a"
            " hex with pirates, raiders or a plague unit, and then there is a battle. You place an agent's"
            " hits, and must destroy as many warships as they can."
        ),
        AGENTS,
    ),
)
OPTIONS = (
    (
        "Five to eight players",
        "Each starts with a home world alone. There is no opening draft, and breakthroughs never run out.",
    ),
    ("Non-random exploration", "Planets and asteroids are rationed, so that everyone finds a fair share."),
    ("Plus counters", "There is no limit on any kind of unit."),
    ("Variable space", "Less empty space in the box brings rivals together sooner; more keeps them apart."),
)


def panels() -> list[Node]:
    overview = panel(
        "The Advanced rules",
        el("p", "Advanced is Standard with four decks of cards. Any deck or option can be used on its own."),
        [el("p", el("strong", f"{name}. "), text) for name, text in OPTIONS],
    )
    decks = [
        panel(title, el("p", text), el("div.is-gallery", map(card_faces.face, deck)))
        for title, text, deck in DECKS
    ]
    return [overview, *decks]
