"""The lessons. Each is a real position with fixed dice and draws, so the rules themselves do the teaching."""

from typing import Any

from spacebase_core.interspace.model.state import IDS_PER_SEAT
from spacebase_core.match.lessons import ANY, Lesson, Task

_DONE = ("done",)
_DESTROYER, _BATTLESHIP, _CRUISER = 1, 2, IDS_PER_SEAT + 1  # units are numbered in the order given


def _position(*units: tuple[int, str, str, int], rules: str = "standard", **table: Any) -> dict[str, Any]:
    # With a station left to move, the Movement Step waits to be ended.
    listed = [*units, (0, "system_station", "0:0,0", 1)]
    placed = [dict(zip(("seat", "kind", "hex", "count"), unit, strict=True)) for unit in listed]
    return {"rules": rules, "position": {"units": placed, **table}}


LESSONS = (
    Lesson(
        "first-turn",
        "Your first turn",
        "Buy, invest, explore and found a colony.",
        _position(
            (0, "scout", "0:0,-1", 1),
            (0, "colony_ship", "0:0,-1", 1),
            planets={"Kor": {"stock": {"ious": 2}}},
            draws=["Solne"],
        ),
        (
            Task(
                "You win at 50 VP, and each level of industry is worth 2. It also earns its planet 1 IOU a"
                " turn, the money of this game. Press Scout at Terra, your home world.",
                "economy",
                ("buy", "Home 1", "scout"),
            ),
            Task(
                "The scout launches next turn. Now press Grow at Kor, to raise that colony's industry.",
                "economy",
                ("raise", "Kor", "industry"),
            ),
            Task("That is 2 VP more, and more IOUs every turn. End your economy.", "economy", _DONE),
            Task(
                "Press the stack north-west of Terra, pick All, then press any unknown hex beside it. Only"
                " a scout can lead the way there.",
                "move",
                ("go",),
                "Send the scout and the colony ship together, to an unknown hex.",
                lead=(("pick_all", "0:0,-1"),),
            ),
            Task("Unknown hexes are drawn when your movement ends. End it.", "move", _DONE),
            Task("A planet, and your colony ship is right there. Colonize it.", "colonize", ("colonize",)),
        ),
        "Explore, settle, and keep raising industry: that is the road to 50 VP.",
    ),
    Lesson(
        "ore",
        "Ore and cargo",
        "Mine asteroids, haul the ore home and refine it.",
        _position((0, "transport", "0:-1,0", 2), dice=[5, 6, 4, 5, 3]),
        (
            Task(
                "Two transports wait in the asteroids. Each adds 1 to the mining die, so two are safe from"
                " accidents. Press Mine.",
                "economy",
                ("mine",),
            ),
            Task("4 ore is aboard. End your economy.", "economy", _DONE),
            Task(
                "Press the asteroids to pick the laden transport, then press Terra, your home world.",
                "move",
                ("go", "0:0,0"),
                "Send the transport that holds the ore to your home world.",
                lead=(("pick_all", "0:-1,0"),),
            ),
            Task(
                "Unload the ore, in the panel.",
                "move",
                ("transfer", ANY, "Home 1", "ore", 4),
                "Unload all 4.",
            ),
            Task("End your movement.", "move", _DONE),
            Task(
                "Refining costs 2 IOUs an ore and pays a die for each. It is a planet's last step, so buy"
                " first in a real game. Press Refine at Terra.",
                "economy",
                ("refine", "Home 1"),
            ),
        ),
        "In a real game, pick a transport and set up an ore run: it then does the hauling by itself.",
    ),
    Lesson(
        "war",
        "Battle and conquest",
        "Read the odds, clear a hex and take a planet.",
        _position(
            (0, "destroyer", "0:1,0", 1),
            (0, "assault_boat", "0:1,0", 2),
            (1, "patrol_boat", "0:2,0", 1),
            (1, "scout", "0:2,0", 1),
            step="movement",
            hexes={"0:2,0": "Mervtu"},
            planets={"Mervtu": {"owner": 1, "industry": 3, "tech": 2}},
            seats=[{"level": 5}, {}],
            dice=[1, 2, 5, 4, 6, 5, 1, 4],
        ),
        (
            Task(
                "Tutor's colony, Mervtu, is lightly held. Press your fleet at Kor, then Mervtu. The"
                " badge there gives your chance in a battle.",
                "move",
                ("go", "0:2,0"),
                "Send the destroyer and both assault boats to Mervtu.",
            ),
            Task("Battles come after movement. End it.", "move", _DONE),
            Task("You could ask to share the hex in peace. Attack instead.", "contact", ("attack",)),
            Task(
                "A die within the range on a ship's corner scores as many hits as it shows. Press Line is"
                " ready.",
                "organize",
                _DONE,
            ),
            Task(
                "The hex is yours. The planet fires a die for each level of industry at your assault boats,"
                " and one survivor takes it. Conquer with both.",
                "contact",
                ("invade", "Mervtu", 2),
            ),
        ),
        "Mervtu's industry now scores for you. Guard your own colonies from the same fate.",
    ),
    Lesson(
        "fleet",
        "A fleet battle",
        "Escorts in front, a battleship behind, a screened retreat and a bombardment.",
        _position(
            (0, "destroyer", "0:2,0", 1),
            (0, "battleship", "0:2,0", 1),
            (0, "assault_boat", "0:2,0", 2),
            (0, "patrol_boat", "0:2,0", 2),
            (1, "cruiser", "0:2,0", 1),
            (1, "system_station", "0:2,0", 1),
            (1, "patrol_boat", "0:2,0", 2),
            step="contact",
            hexes={"0:2,0": "Mervtu"},
            planets={"Mervtu": {"owner": 1, "industry": 4, "tech": 3}},
            seats=[{"level": 7}, {"level": 6}],
            # First fire, the rest of round 1, round 2, the bombardment, and the planet's fire.
            dice=[4, *(3, 5, 4, 2, 6, 2, 5, 3), *(2, 6, 5), 5, *(1, 4, 6)],
        ),
        (
            Task(
                "Your fleet has reached Mervtu, which a cruiser guards. The bar shows your odds. Attack.",
                "contact",
                ("attack",),
            ),
            Task(
                "Hits fall on the front zone first. Let the small ships escort your battleship: press it, to"
                " move it back.",
                "organize",
                ("zone", _BATTLESHIP, 1),
                "The battleship is the largest ship on the left.",
            ),
            Task(
                "It now hits on 1–4 instead of 1–5, but is safe while the front stands. Press Line is ready.",
                "organize",
                _DONE,
            ),
            Task(
                "Higher tech fires first, and a 4 is four hits. Press the cruiser: three shields and the"
                " ship, before it can fire.",
                "hit",
                ("hit", _CRUISER),
                "The cruiser is their most dangerous ship.",
            ),
            Task(
                "Your destroyer has no shields left. It may retreat if a screen stays: a warship for each of"
                " theirs. Press it.",
                "retreat",
                ("pick", _DESTROYER),
                "Press only the destroyer.",
            ),
            Task(
                "Send it back to Kor. Its shields will be whole for the next battle.", "retreat", ("retreat",)
            ),
            Task(
                "Five warships stay against their two. Each round needs a new line: press As last round.",
                "organize",
                ("as_before",),
            ),
            Task(
                "The hex is yours. Bombard the planet: 3 hits destroy a level of industry, and with it one"
                " die of its fire.",
                "contact",
                ("bombard",),
            ),
            Task("Only assault boats can take it. Conquer with both.", "contact", ("invade", "Mervtu", 2)),
        ),
        "Big ships hit hard, escorts take the hits, and assault boats take the prize: bring all three.",
    ),
    Lesson(
        "basic",
        "The Basic rules",
        "A lighter game: one action a planet, and no cargo.",
        _position((0, "transport", "0:0,0", 1), (0, "transport", "0:-1,0", 1), rules="basic"),
        (
            Task(
                "In Basic, nothing is saved up. A planet builds up to its industry each turn, and"
                " transports at home and in asteroids add 4 at Terra. Press Colony ship.",
                "economy",
                ("build", "Home 1", "colony_ship"),
            ),
            Task(
                "Instead of building, a planet may raise one level for free. Press Grow at Kor.",
                "economy",
                ("raise", "Kor", "industry"),
            ),
            Task("Industry and tech must take turns to grow. End your economy.", "economy", _DONE),
        ),
        "Moving, exploring and colonizing work as in Standard, with no support range to mind.",
    ),
    Lesson(
        "advanced",
        "The Advanced rules",
        "A secret objective, a breakthrough and an encounter.",
        _position(
            (0, "scout", "0:0,-1", 1),
            rules="advanced",
            hexes={"0:0,1": "dust_cloud"},
            planets={"Home 1": {"stock": {"ious": 8}}},
            seats=[{"objective": "researchers"}, {}],
            order=[0],
            draws=["empty"],
            dice=[2, 4],
            cards=["lost_colonists"],
        ),
        (
            Task(
                "Industry is now worth only 1 VP a level, and a secret objective scores the rest. Close its"
                " card, then press Tech 4 at Terra.",
                "economy",
                ("raise", "Home 1", "tech"),
            ),
            Task("Your civilization rises with it, which earns a card. End your economy.", "economy", _DONE),
            Task(
                "Cards last all game. Only drives make your ships faster now: take Drive Improvement.",
                "breakthrough",
                ("take", "drive_improvement"),
            ),
            Task(
                "As the Researchers, you score 7 VP for a station in a dust cloud. Press Terra, then"
                " the cloud.",
                "move",
                ("go", "0:0,1"),
                "Send the station, which is at your home world, to the dust cloud.",
                lead=(("pick", 2),),
            ),
            Task(
                "Rivals cannot see those VP yet. Now send the scout to the marked hex. Empty space brings an"
                " encounter on two even dice.",
                "move",
                ("go", "0:0,-2"),
                lead=(("pick", 1),),
            ),
        ),
        "A lucky find, but some encounters bite. Each new colony draws a card too.",
    ),
)
