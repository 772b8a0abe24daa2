"""The rules in short, for a player to read."""

from ..advanced.cards import AGENTS, ARTIFACTS, BREAKTHROUGHS, COLONIZATION, ENCOUNTERS, OBJECTIVES

AIM = (
    (
        "Each civilization starts in a region of its own, with a home world, one colony and six units. You"
        " explore outward, settle planets, and sooner or later meet the others."
    ),
    (
        "Every level of industry on your planets is worth 2 victory points (VP). Whoever has 50 at the"
        " end of a turn wins, and several may share the win."
    ),
    (
        "Two scenarios are our own, and not in the rulebook. The Long game has a higher goal. In Great Powers"
        " everyone starts with a developed region, high tech and near neighbours, and the goal is higher too."
    ),
)
TURN = {
    "Economy": (
        "Planets build and grow. In Standard everyone plans first, in secret; in Basic it opens your"
        " own turn."
    ),
    "Movement": "Players act in an order drawn afresh each turn. Move any of your units.",
    "Exploration": "A hex is drawn from the box for each unknown hex that you entered.",
    "Colonization": "A colony ship at an uninhabited planet may become a colony of industry 1 and tech 1.",
    "Contact": "Settle each hex that you share with a rival, then attack undefended planets.",
}
TOPICS = {
    "Moving and exploring": (
        (
            "Your civilization level is the best tech level that you have ever reached. It sets your units'"
            " speed, and how many unknown hexes you may enter in a turn."
        ),
        (
            "A scout must lead the way into an unknown hex; in Standard, a cruiser may. Beyond two hexes from"
            " home, choose one that touches two known hexes if you can."
        ),
        (
            "Rival warships block: to move on past them, leave a warship behind for each. A station"
            " blocks only the way through its wormhole. In Standard you may ask leave to pass."
        ),
        (
            "A patrol boat that starts its move away from a friendly planet or station must end it at one,"
            " or is lost."
        ),
    ),
    "The Basic economy": (
        (
            "Each planet does one thing a turn: raise industry, raise tech, or build. A level may rise, up"
            " to 8, unless it is already ahead of the other. A planet that raises your civilization level"
            " rests next turn."
        ),
        "A planet builds units up to its tech level, worth up to its industry in IOUs. Nothing is saved.",
        (
            "With a transport at home, your home world builds more: 4 IOUs for each asteroids hex where you"
            " keep a transport, 2 for each of your other planets, and 8 for each rival home world that will"
            " trade."
        ),
    ),
    "The Standard economy": (
        (
            "Each planet earns its industry in IOUs and keeps its own stock. It buys, then invests, then"
            " converts. It can buy as many things as its industry, and units launch the turn after."
        ),
        (
            "Each level may change by one a turn. The price is the new level squared. For industry it"
            " halves for each tech level above 1; for tech it halves for each level that the planet lags"
            " behind your civilization."
        ),
        (
            "A colony digs half its industry in ore, rounded up, and runs out if three dice total its"
            " industry or less. In asteroids, roll a die, add your transports and take 1 off for each"
            " rival with any there: 4 to 6 yields 2 ore, 7 or more yields 4, and 2 or less wrecks a"
            " transport."
        ),
        (
            "Refining costs 2 IOUs an ore and pays a die for each. A trade good costs 1 and is worth 1 to"
            " you, but a die to a rival, so swapping goods pays you both. Decommissioning a unit returns"
            " half its cost."
        ),
        (
            "A transport holds six IOUs, ore or goods. Loading is free; unloading ends its move. You may"
            " give cargo to a rival who agrees to trade, or ask for some of theirs."
        ),
    ),
    "Support, in Standard": (
        (
            "Ships other than cruisers must stay within 2 hexes of a friendly planet, or within range of a"
            " station: 4, 6 or 8 hexes. A rival may lend you theirs."
        ),
        (
            "A ship out of support moves one hex a turn, and only toward support. It has no shields,"
            " defends at no more than 1, and cannot attack, explore or colonize."
        ),
    ),
    "Battles": (
        (
            "Each round, attacking warships and all defenders roll a die. A roll at or under the unit's"
            " combat rating scores that many hits. You place your own hits: each takes a shield, or destroys"
            " a unit with none."
        ),
        (
            "After each round you may retreat to a neighbouring hex, leaving a warship behind for each"
            " of theirs. An attacker must leave after three rounds without a hit, or with no warship"
            " left."
        ),
        (
            "In Basic, your warships must attack rival warships and stations in their hex. In Standard you"
            " may ask to share it instead, and must attack or leave if refused."
        ),
        (
            "Standard adds three zones. A unit fires at 1 less for each zone back, and is safe until those"
            " in front are gone; each zone holds fewer units than the one ahead. Units of higher tech than"
            " all the enemy's fire first. A destroyer may spend a shield to reach the middle zone. Defenders"
            " may counter attack an attacker who has no warship left, and the sides may agree a retreat or a"
            " truce."
        ),
    ),
    "Taking a planet": (
        "Only assault boats conquer, and only when no rival unit is in the hex. The planet keeps its levels.",
        (
            "In Basic you need half its industry in boats, rounded up. In Standard the planet rolls a die"
            " for each level of industry, and each at or under half its tech, rounded up, destroys a boat."
            " One survivor wins."
        ),
        "In Standard, battleships may bombard first. 3, 6 or 11 hits destroy 1, 2 or 3 levels of industry.",
    ),
    "Secrecy, an option of Standard": (
        (
            "Rivals see your stations, your planets' levels, and each stack's size and top ship. The rest"
            " is hidden until they share its hex."
        ),
    ),
}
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
OPTIONS = {
    "Five to eight players": (
        "Each starts with a home world alone. There is no opening draft, and breakthroughs never run out."
    ),
    "Non-random exploration": "Planets and asteroids are rationed, so that everyone finds a fair share.",
    "Plus counters": "There is no limit on any kind of unit.",
    "Variable space": "Less empty space in the box brings rivals together sooner; more keeps them apart.",
}
ADVANCED = "Advanced is Standard with four decks of cards. Any deck or option can be used on its own."
CREDIT = (
    "InterSpace was designed by Greg Turner and edited by Carrie McDowell. This is an unofficial fan"
    " implementation, with its own words and art."
)
