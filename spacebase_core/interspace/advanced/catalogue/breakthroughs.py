"""The breakthroughs."""

from functools import partial

from .card import CardInfo

_two_copies = partial(CardInfo, copies=2)

CARDS = {
    "drive_improvement": CardInfo(
        "Drive Improvement",
        "Your ships move 1 further. Their variable rate starts at 1 and rises in no other way; slow units"
        " get half of it. Not on offer while over half your breakthroughs are drives.",
        "{who:your} variable movement rate is now {n}.",
        copies=0,
    ),
    "heavy_transports": _two_copies(
        "Heavy Transports",
        "Your transports hold 9 resources. Each copy adds 1 to your mining rolls.",
        "{who:your} heavy transports add {n} to the mining roll.",
        level=2,
    ),
    "nav_computers": _two_copies(
        "Nav Computers",
        "Asteroids do not stop your units, pulsars do not harm them, and black holes act as neutron stars.",
        "{who:your} nav computers steer through a hazard.",
        level=2,
    ),
    "multiplex_sensors": _two_copies(
        "Multiplex Sensors",
        "Once a turn, put back a hex you draw and draw another. Once a game each, do the same with an"
        " encounter and a colonization card.",
        "{who} [uses|use] multiplex sensors to draw again.",
        level=3,
    ),
    "jamming": _two_copies(
        "Jamming",
        "With a scout at the front or in the middle, you may roll a die for each hit on your side, up to your"
        " civilization level each round. Each even die cancels a hit. Attacking scouts may stand forward.",
        "{who} [jams|jam] {n} of the hits.",
        level=3,
    ),
    "advanced_pbs": _two_copies(
        "Advanced PBs",
        "For first fire, your patrol boats have your civilization level as their tech.",
        "{who:your} advanced patrol boats get first fire.",
        level=4,
    ),
    "repair_robots": _two_copies(
        "Repair Robots",
        "When you win a battle or conquer a planet, each unit you lost comes back on an even die.",
        "{who:your} robots repair {n} of the wrecks.",
        level=4,
    ),
    "lrms": _two_copies(
        "LRMs",
        "Before round 1, your warships fire once, and so do your stations when defending. The other side"
        " chooses where the hits land.",
        "{who} [launches|launch] long-range missiles.",
        level=5,
    ),
    "grapple_beams": _two_copies(
        "Grapple Beams",
        "When you win a battle, each of your warships and stations rolls. On an even die it may take an"
        " enemy wreck that costs no more than itself.",
        "{who:your} grapple beams haul in a wreck.",
        level=5,
    ),
    "stealth_tech": _two_copies(
        "Stealth Tech",
        "You are blocked only at wormholes and retreat without a screen. Enemies never get first fire,"
        " and each missile hit fails on an even die.",
        "{who:your} fleet is hidden by stealth.",
        level=6,
    ),
    "modular_units": _two_copies(
        "Modular Units",
        "In the Economic Phase, rebuild the units in a hex as others of no greater cost. In battle, split"
        " warships behind the front into patrol boats, or merge patrol boats there. Never colony ships.",
        "{who} [rearranges|rearrange] modular units.",
        level=6,
    ),
    "plasma_cannons": _two_copies(
        "Plasma Cannons",
        "When defending, each of your stations rolls as many dice a round as its combat rating.",
        "{who:your} stations fire plasma cannons.",
        level=7,
    ),
    "star_gates": _two_copies(
        "Star Gates",
        "For 1 movement point, units jump between two of your stations that are each in the other's"
        " support range.",
        "{who} [jumps|jump] by star gate.",
        level=7,
    ),
    "planetary_grid": _two_copies(
        "Planetary Grid",
        "Nothing can harm your tech 8 planets. Your units there may sit out a battle inside the grid, or"
        " retreat into it without a screen.",
        "{who} [shelters|shelter] {n} of the units in the planetary grid.",
        level=8,
    ),
    "nova_bombs": _two_copies(
        "Nova Bombs",
        "Your colony ships become tech 8 nova bombs and can no longer colonize. Set one off at any time,"
        " alone in its hex, to turn that hex into null space for good.",
        "{who} [sets|set] off a nova bomb.",
        level=8,
    ),
}
