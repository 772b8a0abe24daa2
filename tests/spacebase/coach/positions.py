"""Seeded decisions to ask the coach about: from whole games, and from last turns crowded with abilities."""

from random import Random

from spacebase_core import bot, new_game


def options_for(number):
    """Any 48 numbers in a row give every table size with every edition and expansion."""
    return {
        "players": 2 + number % 6,
        "edition": (2022, 2018)[number // 6 % 2],
        "miners": bool(number // 12 % 2),
        "frontier": bool(number // 24 % 2),
    }


def in_a_game(number):
    game = new_game("spacebase", seed=number, light_speed=number % 5 == 0, **options_for(number))
    yield from _decisions(game, bot("captain"), lambda: game.over)


def in_a_last_turn(number):
    random, options = Random(number), options_for(number)
    players, dealt = options["players"], new_game("spacebase", seed=number, **options)
    ships = [card for level in dealt.state.settings.cards.ships.values() for card in level]
    ships.sort(
        key=lambda card: random.random() * (0.4 if card.station.ability or card.deployed.ability else 1)
    )
    seats = [_seat(random, dealt, ships, options) for _ in range(players)]
    seats[-1]["vp"] += 4
    layout = {"active": players - 1, "first": 0 if random.random() < 0.8 else players - 1, "seats": seats}
    game = new_game("spacebase", seed=number, position=layout, **options)
    turn = game.turn
    yield from _decisions(game, bot(random.choice(("captain", "random")), number), lambda: game.turn > turn)


def _decisions(game, player, is_done):
    while not (game.over or is_done()):
        if len(game.decision.options) > 1:
            yield game
        game.apply(player.choose(game))


def _seat(random, dealt, ships, options):
    console = dealt.state.consoles[0]
    stationed, deployed = {}, {sector: list(stack) for sector, stack in enumerate(console.deployed) if stack}
    deployed = {
        sector: [card for card in stack if card.deck == "relay"] for sector, stack in deployed.items()
    }
    for _ in range(random.randint(4, 9)):
        card = ships.pop(random.randrange(len(ships) // 2))
        sector = random.choice(card.sectors)
        if sector in stationed or random.random() < 0.3:
            deployed.setdefault(sector, []).append(card)
        else:
            stationed[sector] = card
    sides = {card.id: card.station for card in stationed.values()}
    sides |= {card.id: card.deployed for stack in deployed.values() for card in stack}
    rooms = {card_id: side.room(options["players"]) for card_id, side in sides.items() if side.ability}
    seat = {
        "vp": random.randint(26, 39),
        "credits": random.randint(0, 22),
        "income": random.randint(0, 6),
        "stationed": {str(sector): card.id for sector, card in stationed.items()},
        "deployed": {str(sector): [card.id for card in stack] for sector, stack in deployed.items()},
        "charges": {card_id: max(0, room - random.randint(0, 1)) for card_id, room in rooms.items()},
    }
    if options["miners"]:
        seat["tokens"] = random.randint(0, 4)
        owned = {die for die in ("red-2-vp", "red-bonus-roll", "red-place-a-charge") if random.random() < 0.1}
        seat["dice"] = [die for die in sorted(owned) if die in dealt.state.bag]
        for die in seat["dice"]:  # so that no more are owned than the box holds
            bag = list(dealt.state.bag)
            bag.remove(die)
            dealt.state.bag = tuple(bag)
    return seat
