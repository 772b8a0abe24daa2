"""The colonization cards."""

from .card import CardInfo

CARDS = {
    "ancient_ruins": CardInfo(
        "Ancient Ruins",
        "Tech here is priced as if your civilization were a level higher.",
        "Ancient ruins speed {who:your} research.",
    ),
    "doh": CardInfo(
        "Doh!", "The colony starts with no IOUs.", "{who:your} colonists arrive with nothing of use."
    ),
    "frontier_spirit": CardInfo(
        "Frontier Spirit",
        "The colony starts at industry 2 and tech 2.",
        "{who:your} colony starts at level 2.",
    ),
    "hostile_natives": CardInfo(
        "Hostile Natives",
        "Levels here can be raised only while you have an assault boat or a battleship in the hex.",
        "Natives resist {who:your} colony.",
    ),
    "ice_world": CardInfo(
        "Ice World",
        "Industry here is priced as if the colony's tech were a level lower.",
        "The cold slows {who:your} builders.",
    ),
    "lost_treasure": CardInfo(
        "Lost Treasure", "The colony starts with 18 IOUs.", "{who:your} colonists dig up {n} IOUs."
    ),
    "mineral_world": CardInfo(
        "Mineral World", "The colony never runs out of ore.", "{who:your} mineral world has ore to spare."
    ),
    "nice_world": CardInfo(
        "Nice World",
        "Industry here is priced as if the colony's tech were a level higher.",
        "A mild climate helps {who:your} builders.",
    ),
    "normal_world": CardInfo(
        "Normal World",
        "An ordinary start: industry 1, tech 1 and 6 IOUs.",
        "{who:your} colony is an ordinary one.",
        copies=4,
    ),
    "paradise": CardInfo(
        "Paradise",
        "While you hold the colony, your patrol boats in its hex have a combat rating of 2.",
        "{who:your} patrol boats fight hard for paradise.",
    ),
    "pleasure_world": CardInfo(
        "Pleasure World",
        "Tech here is priced as if your civilization were a level lower.",
        "Easy living slows {who:your} research.",
    ),
    "rebels": CardInfo(
        "Rebels",
        "The colony breaks away with your units in its hex. It grows or builds every turn, blocks and"
        " defends its hex, and can be conquered.",
        "{who:your} new colony rebels.",
    ),
    "vegetable_world": CardInfo(
        "Vegetable World", "The planet has no ore.", "{who:your} colony finds no ore."
    ),
}
