"""The lessons. Each is a real position with fixed dice, so the rules themselves do the teaching."""

from typing import Any

from spacebase_core.match.lessons import Lesson, Task

_ROLL = ("roll",)
_END_TURN = ("pass",)
_OTHER_SHIPS = (
    *("crippen", "kizim", "remek", "lenoir", "hartsfield"),
    *("worden", "roosa", "duke", "haise", "pogue", "lousma"),
    *("young", "komarov", "leonov", "cooper", "eisele", "stafford"),
)


def _position(rolls: list[list[int]], learner: dict[str, Any], **table: Any) -> dict[str, Any]:
    return {"position": {"rolls": rolls, "seats": [learner, {}], **table}}


LESSONS = (
    Lesson(
        "dice",
        "The dice",
        "Take each die, or their sum.",
        _position([[5, 3], [1, 1], [1, 2]], {}),
        (
            Task(
                "Your console has twelve sectors, each with a ship stationed in it. The dice say which"
                " of them pay you. Roll.",
                "roll",
                _ROLL,
            ),
            Task(
                "A 5 and a 3. You may take sectors 5 and 3, which pay 1 credit each, or their sum:"
                " sector 8 pays 3. Take the sum.",
                "take",
                ("sum",),
                "Sectors 5 and 3 would pay only 2 credits in all. Take the sum.",
            ),
            Task("Credits keep until you buy something. End your turn to save them.", "buy", _END_TURN),
            Task("Your turn again. Roll.", "roll", _ROLL),
            Task(
                "This time the two dice pay more than their sum. Take 1 and 2.",
                "take",
                ("dice",),
                "Sector 3 alone pays 1 credit; sectors 1 and 2 pay one each.",
            ),
        ),
        "Low sectors pay little but often, since either die can reach them. High sectors need the sum,"
        " and pay more.",
    ),
    Lesson(
        "deploying",
        "Buying and deploying",
        "A new ship sends the old one out to earn on others' turns.",
        _position([[1, 2], [3, 4]], {"credits": 3}, shipyard=["bregovoy", *_OTHER_SHIPS]),
        (
            Task("You have 3 credits. Roll for more.", "roll", _ROLL),
            Task(
                "Press Bregovoy, the ship for sector 7 that costs 2, and buy it. Any buy takes all your"
                " credits, whatever the cost.",
                "buy",
                ("buy", "bregovoy"),
                "Buy Bregovoy, the first ship in the top row.",
            ),
            Task(
                "Bregovoy is stationed in 7, and Scobee is deployed above it, red side showing. The"
                " tutor rolled 3 and 4: take the sum.",
                "take",
                ("sum",),
                "You have nothing deployed in 3 or 4. Scobee is in 7.",
            ),
        ),
        "Blue sides pay on your roll, red sides on everyone else's. Deployed ships stack, and the whole"
        " stack pays.",
    ),
    Lesson(
        "income",
        "Income",
        "A floor under your credits.",
        _position([[4, 5]], {"credits": 5, "income": 2}, shipyard=["farkas", *_OTHER_SHIPS]),
        (
            Task("You have 2 income, shown by the ringed planet. Roll.", "roll", _ROLL),
            Task(
                "Sector 9 raises your income. Take the sum.",
                "take",
                ("sum",),
                "The sum, 9, is the one that gives income.",
            ),
            Task(
                "Now buy Farkas, for sector 7. It takes all 5 of your credits, yet you will be left with 3.",
                "buy",
                ("buy", "farkas"),
                "Buy Farkas, the first ship in the top row.",
            ),
        ),
        "The buy took you to 0, but at the end of your turn, credits below your income rise to it. So you"
        " have 3. Income is a floor: it never adds to credits above it.",
    ),
    Lesson(
        "arrows",
        "Arrows",
        "One sector can pay its neighbour too.",
        _position([[3, 4]], {"stationed": {"7": "merbold", "8": "lichtenberg", "9": "hartsfield"}}),
        (
            Task(
                "Look at sectors 7, 8 and 9. An arrow also pays the sector that it points to. Roll.",
                "roll",
                _ROLL,
            ),
            Task(
                "Sector 7 pays 1 credit and points to 8, whose arrow leads on to the 6 credits in 9."
                " Take the sum.",
                "take",
                ("sum",),
                "Sectors 3 and 4 have no arrows. Take the sum.",
            ),
        ),
        "Arrows chain, but no card pays twice in one chain. That is why the two-way arrow in 8 could not"
        " point back to 7.",
    ),
    Lesson(
        "charges",
        "Charges",
        "Store a charge now, and spend it when it counts.",
        _position([[2, 3], [1, 1], [5, 6]], {"stationed": {"2": "ride", "12": "overmyer"}}),
        (
            Task(
                "Ride, in sector 2, has an empty square. When the dice pay it, it gains a charge. Roll.",
                "roll",
                _ROLL,
            ),
            Task("Take 2 and 3 to charge Ride.", "take", ("dice",), "Only sector 2 charges Ride."),
            Task(
                "Ride is lit: its ability is ready, whatever is rolled later. End your turn.",
                "buy",
                _END_TURN,
            ),
            Task("Roll again.", "roll", _ROLL),
            Task(
                "The sum is 11, one short of the 9 credits in sector 12. Spend the charge: shift to 12.",
                "take",
                ("use", "ride"),
                "That would keep the charge. This time, shift to 12.",
            ),
        ),
        "An ability's mark says when it works: a blue circle on your turn, a red triangle on others', a"
        " green diamond on any. Linked squares must all be full.",
    ),
    Lesson(
        "colonies",
        "Colonies and winning",
        "Points at once, at the price of a sector.",
        _position([[4, 4]], {"credits": 19, "vp": 34}),
        (
            Task(
                "You have 34 victory points (VP), and 40 brings on the end of the game. Roll.", "roll", _ROLL
            ),
            Task(
                "Colonies are the row under the ships. Buy the one that costs 21 and gives 7 VP.",
                "buy",
                ("buy", "hicks-base"),
                "Buy the colony that costs 21, for sector 5.",
            ),
        ),
        "A colony scores once and closes its sector for good, so it suits the late game. You passed 40:"
        " the round is played out, and the most VP wins.",
    ),
)
