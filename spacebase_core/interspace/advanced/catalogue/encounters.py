"""The encounters. What befalls the scout befalls all its owner's units in the hex."""

from .card import CardInfo

CARDS = {
    "ancients_return": CardInfo(
        "Ancients Return",
        "You lose every artifact you hold.",
        "The ancients take back {n} of {who:your} artifacts.",
    ),
    "berserker": CardInfo(
        "Berserker",
        "Your scout is destroyed. A rogue battleship drifts a hex each turn, attacks whatever it finds"
        " and bombards planets.",
        "The Berserker strikes.",
    ),
    "crystal_artifact": CardInfo(
        "Crystal Artifact",
        "Your scout finds a crystal. Carry it to a planet of yours and convert it into 12 IOUs.",
        "{who} [sells|sell] the crystal for {n} IOUs.",
    ),
    "dimensional_portal": CardInfo(
        "Dimensional Portal",
        "Your scout reappears one to six hexes from a random home world, in a random direction.",
        "A portal swallows {who:your} explorers.",
    ),
    "doom_station": CardInfo(
        "Doom Station",
        "Your scout is destroyed. A galaxy station and 6 patrol boats guard the hex, and the boats are"
        " replaced whenever a unit enters.",
        "The Doom Station launches patrol boats: {n}.",
    ),
    "dread": CardInfo(
        "Dread",
        "Your scout flees toward home, as many hexes as its movement rate.",
        "{who:your} explorers flee in dread.",
    ),
    "drive_artifact": CardInfo(
        "Drive Artifact",
        "Your scout finds a drive. The unit that carries it has a movement rate of 5.",
        "The ancient drive speeds a unit of {who:yours}.",
    ),
    "fabrication_artifact": CardInfo(
        "Fabrication Artifact",
        "Your scout finds a fabricator. On a planet it makes one die of IOUs each turn, but not just"
        " after it has been moved.",
        "{who:your} fabricator adds {n} to the planet's IOUs.",
    ),
    "gamblers": CardInfo(
        "Gamblers",
        "Roll a die. On 1 to 3 you gain a copy of your scout; on 4 to 6 you lose it.",
        "{who} [plays|play] double or nothing.",
    ),
    "insight": CardInfo(
        "Insight", "You see every rival's objective.", "{who} [learns|learn] every rival's objective."
    ),
    "ion_storm": CardInfo(
        "Ion Storm",
        "A storm drifts a hex each turn. Before and after it moves, each unshielded unit in its hex is"
        " destroyed on an even die.",
        "The ion storm rages.",
    ),
    "knowledge": CardInfo(
        "Knowledge",
        "Take a breakthrough of your civilization level or lower.",
        "{who} may take a breakthrough.",
    ),
    "lost_and_found": CardInfo(
        "Lost & Found",
        "Your scout vanishes, unless one is lost already. Then that one turns up here, for its owner.",
        "{who:your} explorers come to a rift in space.",
        copies=2,
    ),
    "lost_colonists": CardInfo(
        "Lost Colonists", "You gain a colony ship in this hex.", "{who} [finds|find] a colony ship adrift."
    ),
    "lost_probe": CardInfo(
        "Lost Probe",
        "Every unknown hex next to this one is explored at once.",
        "An old probe maps {n} of the hexes around {who:your} ship.",
    ),
    "madness": CardInfo(
        "Madness",
        "Your scout goes mad and heads for the nearest unit each turn. When they meet, both are destroyed.",
        "A mad crew takes another with it.",
    ),
    "merchants": CardInfo(
        "Merchants",
        "You may exchange your scout for any unit of your civilization level or lower, except a colony ship.",
        "{who} [strikes|strike] a deal with merchants.",
    ),
    "meteor_storm": CardInfo(
        "Meteor Storm", "Your scout is destroyed.", "Meteors strike {who:your} explorers."
    ),
    "pirates": CardInfo(
        "Pirates",
        "A pirate cruiser hunts transports at speed 3. It takes all of one's cargo, or destroys an empty"
        " one on an even die. Warships can block it.",
        "The pirates board a transport.",
    ),
    "plague": CardInfo(
        "Plague",
        "Your scout becomes a plague unit and drifts a hex each turn. Units that meet it catch the plague"
        " on two even dice, and planets under it lose an industrial level a turn.",
        "The plague takes hold.",
    ),
    "raiders": CardInfo(
        "Raiders",
        "A raiding cruiser calls once at each inhabited planet, at speed 3. It takes all the IOUs or, if"
        " there are none, an industrial level on an even die. Warships can block it.",
        "The raiders land on a planet. IOUs taken: {n}.",
    ),
    "rejection": CardInfo(
        "Rejection", "Your scout is sent straight to your home world.", "{who:your} explorers are sent home."
    ),
    "rogue_miners": CardInfo(
        "Rogue Miners",
        "Miners head for the nearest asteroids and take 2 from all mining rolls there. A warship in the"
        " hex moves them on.",
        "Rogue miners work the asteroids.",
    ),
    "shield_artifact": CardInfo(
        "Shield Artifact",
        "Your scout finds a shield. The unit that carries it has an extra shield in battle, and regains a"
        " lost one after each round.",
        "The ancient shield guards a unit of {who:yours}.",
    ),
    "space_amoeba": CardInfo(
        "Space Amoeba",
        "An amoeba drifts a hex each turn, chases colony ships within 2 hexes and eats one a turn. A"
        " planet under it loses an industrial level a turn.",
        "The amoeba feeds.",
    ),
    "stasis": CardInfo(
        "Stasis",
        "Your scout cannot leave this hex until another unit comes to free it.",
        "{who:your} explorers are frozen in time.",
    ),
    "telepaths": CardInfo(
        "Telepaths", "Your objective is shown to everyone.", "Telepaths read {who:your} mind."
    ),
    "temporal_shift": CardInfo(
        "Temporal Shift",
        "You gain a unit of your choice here, of up to two tech levels above your civilization.",
        "A unit from {who:your} future arrives.",
    ),
    "trader": CardInfo(
        "Trader",
        "A trader calls once at each inhabited planet, at speed 3. There she swaps up to 6 trade goods"
        " for as many of another colour.",
        "The Trader calls at a planet.",
    ),
    "unstable_wormhole": CardInfo(
        "Unstable Wormhole",
        "A die picks one of the six wormholes, and your scout comes out of it. If it is not on the map"
        " yet, the scout waits until it is.",
        "{who:your} explorers fall into an unstable wormhole.",
    ),
    "upgrade": CardInfo(
        "Upgrade",
        "Your scout gets tech 6, a combat rating of 4 in defence, 3 shields and 1 more movement point. A"
        " cruiser gets nothing.",
        "{who:your} scout is upgraded.",
    ),
    "vanished": CardInfo(
        "Vanished",
        "Your scout's crew is gone. The next player to enter the hex gets the ship.",
        "{who:your} crew vanishes.",
    ),
    "weapon_artifact": CardInfo(
        "Weapon Artifact",
        "Your scout finds a weapon. The unit that carries it has a combat rating of 5, though only a"
        " warship can attack.",
        "A unit of {who:yours} fires the ancient weapon.",
    ),
    "wisdom": CardInfo(
        "Wisdom",
        "Your objective is replaced by a new one, drawn at random.",
        "{who} [takes|take] up a new objective.",
    ),
    "wonder": CardInfo("Wonder", "Your scout may not move next turn.", "{who:your} explorers stop to stare."),
}
