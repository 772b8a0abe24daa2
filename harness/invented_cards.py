"""Random card sets that mix every wording."""

from random import Random
from typing import Any

from harness.card_tables import Row, card_table, left_out, ship

GAINS = ("1 credit", "6 credits", "1 income", "1 vp", "3 vp", "2 patrol tokens")
ROUTES = (
    *(f"{word} {way}" for word in ("arrow", "diagonal") for way in ("left", "right", "either")),
    *("arrows left", "arrows right", "any 2 of 1-6", "any 6 of 1-6"),
)
ACTIONS = (
    *("claim L1", "claim L3 L2 L1", "buy 1", "buy 2", "place a charge"),
    *("opponents lose 1 vp", "bonus roll", "peek and buy"),
)
ABILITIES = (
    *ACTIONS,
    *("swap 2 and 7", "swap 12 and 5", "buy 1 into 1-3", "exchange", "move a charge"),
    "bonus roll or peek and buy",
)
DICE_ABILITIES = ("shift 1", "shift 2 or 5", "double", "reroll", "set a die")
SQUARES = ("1", "1", "3", "linked 3/2/2/1")


def invented_set(random: Random) -> str:
    """A table that adds to the base set, or takes the place of some of its decks."""
    gone = [deck for deck in ("start", "1", "2", "3", "colony") if random.random() < 0.7]
    rows = [*left_out(*gone), ship("scorer", "2 vp", "1 vp", sector="1+")]
    if "start" in gone:
        sectors = random.sample(range(1, 13), random.randint(9, 12))
        rows += [_ship(random, f"start-{sector}", deck="start", cost="", sector=sector) for sector in sectors]
    for number in range(random.choice((3, 20, 60))):
        cost, deck = random.randint(0, 9), random.randint(1, 3)
        rows.append(_ship(random, f"ship-{number}", deck=deck, cost=cost, sector=_sector(random)))
    rows += [
        ship(f"colony-{number}", "5 vp once", deck="colony", cost=10, sector=_sector(random))
        for number in range(random.randint(0, 4))
    ]
    rows.append(ship("relay", deck="relay", cost="", **_side(random, "deployed")))
    return card_table(*rows)


def _sector(random: Random) -> str:
    return f"{random.randint(1, 12)}{random.choice(('', '', '+'))}"


def _ship(random: Random, card_id: str, **columns: Any) -> Row:
    return ship(card_id, **columns, **_side(random, "station"), **_side(random, "deployed"))


def _side(random: Random, side: str) -> Row:
    reward = _reward(random)
    if random.random() < 0.2:
        reward += f" / hard way: {_reward(random) or '2 vp'}"
    if random.random() < 0.5:
        return {f"{side}_reward": reward}
    return {
        f"{side}_reward": reward,
        f"{side}_squares": random.choice(SQUARES),
        f"{side}_ability": _ability(random),
    }


def _reward(random: Random) -> str:
    chances = ((GAINS, 0.9), (ROUTES, 0.3), (ACTIONS, 0.2))
    return " + ".join(random.choice(parts) for parts, chance in chances if random.random() < chance)


def _ability(random: Random) -> str:
    parts = random.sample(GAINS, random.randint(0, 1))
    if random.random() < 0.4:
        parts.append(random.choice(DICE_ABILITIES))
    else:
        parts += random.sample(ABILITIES, random.randint(1, 2)) + ["win"] * (random.random() < 0.01)
    random.shuffle(parts)
    for_the_roller = {"reroll", "set a die"}.intersection(parts)
    colour = random.choice(("blue", "green") if for_the_roller else ("blue", "green", "red"))
    return f"{colour}: {' + '.join(parts)}"
