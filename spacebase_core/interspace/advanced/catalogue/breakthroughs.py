"""The breakthroughs."""

from .card import CardInfo

CARDS = {
    "drive_improvement": CardInfo(
        "Drive Improvement",
        "Your ships move 1 further. Their variable rate starts at 1 and rises in no other way; slow units"
        " get half of it. Not on offer while over half your breakthroughs are drives.",
        "{who:your} variable movement rate is now {n}.",
        copies=0,
    ),
    "heavy_transports": CardInfo(
        "Heavy Transports",
        "Your transports hold 9 resources. Each copy adds 1 to your mining rolls.",
        "{who:your} heavy transports add {n} to the mining roll.",
        copies=2,
        level=2,
    ),
    "nav_computers": CardInfo(
        "Nav Computers",
        "Asteroids do not stop your units, pulsars do not harm them, and black holes act as neutron stars.",
        "{who:your} nav computers steer through a hazard.",
        copies=2,
        level=2,
    ),
    "multiplex_sensors": CardInfo(
        "Multiplex Sensors",
        "Once a turn, put back a hex you draw and draw another. Once a game each, do the same with an"
        " encounter and a colonization card.",
        "{who} [uses|use] multiplex sensors to draw again.",
        copies=2,
        level=3,
    ),
    "jamming": CardInfo(
        "Jamming",
        "With a scout at the front or in the middle, you may roll a die for each hit on your side, up to your"
        " civilization level each round. Each even die cancels a hit. Attacking scouts may stand forward.",
        "{who} [jams|jam] {n} of the hits.",
        copies=2,
        level=3,
    ),
    "advanced_pbs": CardInfo(
        "Advanced PBs",
        "For first fire, your patrol boats have your civilization level as their tech.",
        "{who:your} advanced patrol boats get first fire.",
        copies=2,
        level=4,
    ),
    "repair_robots": CardInfo(
        "Repair Robots",
        "When you win a battle or conquer a planet, each unit you lost comes back on an even die.",
        "{who:your} robots repair {n} of the wrecks.",
        copies=2,
        level=4,
    ),
    "lrms": CardInfo(
        "LRMs",
        "Before round 1, your warships fire once, and so do your stations when defending. The other side"
        " chooses where the hits land.",
        "{who} [launches|launch] long-range missiles.",
        copies=2,
        level=5,
    ),
    "grapple_beams": CardInfo(
        "Grapple Beams",
        "When you win a battle, each of your warships and stations rolls. On an even die it may take an"
        " enemy wreck that costs no more than itself.",
        "{who:your} grapple beams haul in a wreck.",
        copies=2,
        level=5,
    ),
    "stealth_tech": CardInfo(
        "Stealth Tech",
        "You are blocked only at wormholes and retreat without a screen. Enemies never get first fire,"
        " and each missile hit fails on an even die.",
        "{who:your} fleet is hidden by stealth.",
        copies=2,
        level=6,
    ),
    "modular_units": CardInfo(
        "Modular Units",
        "In the Economic Phase, rebuild the units in a hex as others of no greater cost. In battle, split"
        " warships behind the front into patrol boats, or merge patrol boats there. Never colony ships.",
        "{who} [rearranges|rearrange] modular units.",
        copies=2,
        level=6,
    ),
    "plasma_cannons": CardInfo(
        "Plasma Cannons",
        "When defending, each of your stations rolls as many dice a round as its combat rating.",
        "{who:your} stations fire plasma cannons.",
        copies=2,
        level=7,
    ),
    "star_gates": CardInfo(
        "Star Gates",
        "For 1 movement point, units jump between two of your stations that are each in the other's"
        " support range.",
        "{who} [jumps|jump] by star gate.",
        copies=2,
        level=7,
    ),
    "planetary_grid": CardInfo(
        "Planetary Grid",
        "Nothing can harm your tech 8 planets. Your units there may sit out a battle inside the grid, or"
        " retreat into it without a screen.",
        "{who} [shelters|shelter] {n} of the units in the planetary grid.",
        copies=2,
        level=8,
    ),
    "nova_bombs": CardInfo(
        "Nova Bombs",
        "Your colony ships become tech 8 nova bombs and can no longer colonize. Set one off at any time,"
        " alone in its hex, to turn that hex into null space for good.",
        "{who} [sets|set] off a nova bomb.",
        copies=2,
        level=8,
    ),
}
