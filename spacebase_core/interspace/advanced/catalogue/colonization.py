"""The colonization cards."""

from .card import CardInfo

CARDS = {
    "ancient_ruins": CardInfo(
        "Ancient Ruins",
        "Tech here is priced as if your civilization were a level higher.",
        "Ancient ruins speed {who}'s research.",
    ),
    "doh": CardInfo(
        "Doh!", "The colony starts with no IOUs.", "{who}'s colonists arrive with nothing of use."
    ),
    "frontier_spirit": CardInfo(
        "Frontier Spirit", "The colony starts at industry 2 and tech 2.", "{who}'s colony starts at level 2."
    ),
    "hostile_natives": CardInfo(
        "Hostile Natives",
        "Levels here can be raised only while you have an assault boat or a battleship in the hex.",
        "Natives resist {who}'s colony.",
    ),
    "ice_world": CardInfo(
        "Ice World",
        "Industry here is priced as if the colony's tech were a level lower.",
        "The cold slows {who}'s builders.",
    ),
    "lost_treasure": CardInfo(
        "Lost Treasure", "The colony starts with 18 IOUs.", "{who}'s colonists dig up {n} IOUs."
    ),
    "mineral_world": CardInfo(
        "Mineral World", "The colony never runs out of ore.", "{who}'s mineral world has ore to spare."
    ),
    "nice_world": CardInfo(
        "Nice World",
        "Industry here is priced as if the colony's tech were a level higher.",
        "A mild climate helps {who}'s builders.",
    ),
    "normal_world": CardInfo(
        "Normal World",
        "An ordinary start: industry 1, tech 1 and 6 IOUs.",
        "{who}'s colony is an ordinary one.",
        copies=4,
    ),
    "paradise": CardInfo(
        "Paradise",
        "While you hold the colony, your patrol boats in its hex have a combat rating of 2.",
        "{who}'s patrol boats fight hard for paradise.",
    ),
    "pleasure_world": CardInfo(
        "Pleasure World",
        "Tech here is priced as if your civilization were a level lower.",
        "Easy living slows {who}'s research.",
    ),
    "rebels": CardInfo(
        "Rebels",
        "The colony breaks away with your units in its hex. It grows or builds every turn, blocks and"
        " defends its hex, and can be conquered.",
        "{who}'s new colony rebels.",
    ),
    "vegetable_world": CardInfo("Vegetable World", "The planet has no ore.", "{who}'s colony finds no ore."),
}
