"""What pays, in short. docs/interspace-strategy.md has the figures behind it."""

STRATEGY_NOTE = "This advice is our own, from battles and games among the bots under the Standard rules."
STRATEGY = {
    "Reach tech 4, and stop": (
        "A game to 50 VP is over in about nine turns. Assault boats pay in that time, and higher tech seldom"
        " does."
    ),
    "Take what is left open": (
        "A conquered planet keeps its industry, so you gain the VP that its owner loses. Unopposed, five"
        " boats take a home world of tech 4 nine times in ten. Two always take a colony of"
        " industry 1."
    ),
    "Strike in one wave": (
        "Boats that a planet shoots down do it no harm, and guards launch a turn after they are bought. So"
        " gather the whole wave before you come near."
    ),
    "Refine your ore": "Each ore costs 2 IOUs to refine and gives 3.5 on average. Keep IOUs back for it.",
    "Guard with stations": (
        "For their cost, stations hold a hex best, and patrol boats beat assault boats. Any unit at all must"
        " be destroyed or driven off before boats can land."
    ),
    "In Great Powers, build battleships": (
        "They beat every other ship of equal cost, and their shields are whole again after each battle. Win"
        " the space first, and bring the boats up behind them."
    ),
}
