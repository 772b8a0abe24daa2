"""The rules in short, in our own words."""

from ..cards.sets import CREDITS_PER_TOKEN

IDEA = (
    "Every roll can pay every player. Spend credits on ships that make the dice pay you better, then turn"
    " that fleet to scoring victory points (VP). It is a race to 40."
)
CREDIT = "Space Base is by John D. Clair and published by AEG. This is an unofficial fan implementation."
TURN = {
    "Roll": "The active player rolls two dice.",
    "Take the dice": (
        "Everyone chooses for themselves: the sector of each die, or the one sector of their sum."
        " Doubles taken apart pay that sector twice. The active player is paid by the stationed card"
        " there; everyone else by all their ships deployed there."
    ),
    "Buy": (
        "The active player may buy one ship or colony that they can afford. It takes all their credits,"
        " whatever it costs. It is stationed in its sector, and the ship that was there is deployed."
    ),
    "Refill": "Each row of the shipyard goes back up to six ships, while its deck lasts.",
    "Income": "If the active player has fewer credits than income, their credits rise to their income.",
}
TOPICS = {
    "Setting up": (
        (
            "Everyone has the same twelve starting ships and 5 credits, and pays for one random level 1"
            " ship. Whoever drew the highest sector starts. The second player gains 1 credit, the third 2"
            " credits, and each later player 1 income."
        ),
        (
            "In the light-speed start everyone has 15 credits and 1 income instead, and draws four level 1"
            " and two level 2 ships, buying any of them at their exact cost. Whoever keeps the most credits"
            " starts."
        ),
    ),
    "Arrows": (
        (
            "An arrow also pays the neighbouring sector, on the same side: station to station, deployed to"
            " deployed. Arrows chain, but within the chain from one die, or from the sum, no card pays"
            " twice. An arrow that points off the console or at a colony pays nothing."
        ),
    ),
    "Charges and abilities": (
        (
            "A side with squares gains a charge each time it is paid, if it has room. Charges buy the card's"
            " ability, whatever the dice show. With separate squares a use costs one charge. Linked squares"
            " must all be full, and a use empties them; smaller tables need more of them."
        ),
        (
            "A blue ability (circle) works on your turn, a red one (triangle) on others' turns, and a green"
            " one (diamond) on any. Dice are set before the roll and rerolled straight after it. A shift"
            " comes when you take the sum, and a double with the rewards. Every other ability can be used"
            " before the roll, after the rewards or after the buy."
        ),
        "A ship that is deployed keeps as many charges as its red side has squares for.",
    ),
    "Colonies": (
        (
            "A colony gives its VP once, when bought, and closes its sector: it pays nothing, and nothing"
            " more can be stationed or deployed there. Ships already deployed there still pay."
        ),
    ),
    "The end": (
        (
            "Once someone has 40 VP, the round is played out so that everyone has had as many turns. The"
            " most VP wins. A tie for the lead brings another round."
        ),
    ),
    "Six or seven players": (
        (
            "Everyone starts with a Monitor-Relay deployed in sector 7 and another in 8. With three charges,"
            " on another player's turn, a relay gives a bonus roll or a peek and buy. A bonus roll pays your"
            " station rewards and skips whatever would touch other players or the cards on sale. Only you"
            " see the cards you peek at."
        ),
        "The starting bonus of the sixth and seventh players, 1 income, is assumed from the pattern.",
    ),
    "Miners of Shy Pluto": (
        (
            "Everyone starts with a patrol token. On your turn, after the rewards, tokens buy any number of"
            " Shy Plutonium dice. At the end of the turn the rest slide left and the market refills from the"
            " bag. The prices 2, 2, 3, 3, 4 and 4 are assumed."
        ),
        (
            "Each die has one face that pays and five blanks. With two or three players you roll yours on"
            " every turn; with more, only on other players' turns."
        ),
        (
            "The ships that earn tokens are the Frontier fleet, which is this project's own design and not"
            " the publisher's. Played without Miners, each token that they earn is paid as"
            f" {CREDITS_PER_TOKEN} credits."
        ),
    ),
    "What the page does for you": (
        (
            "It takes the dice when one way is at least as good in every respect, and passes on a charged"
            " ability unless it could matter. Settings can switch off the first; for the second, open the"
            " card's sector and choose “Always ask”."
        ),
    ),
}
EDITIONS = (
    ("The end is triggered", "By 40 VP at the end of a turn", "The moment anyone has 40 VP"),
    ("A tie for the lead", "One more round, then a shared win", "More rounds until one player leads"),
    ("A double is declared", "After the rewards", "Before the rewards"),
    ("An exchange takes", "Any of your ships", "A stationed ship"),
    ("One arrow fires", "Once a roll", "Once for each die"),
)
