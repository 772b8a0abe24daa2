"""Checks that a game tells a seat nothing secret. The secrets are changed here, not by `redeal`."""

from collections import Counter
from itertools import takewhile

from harness.invented_cards import invented_set
from spacebase_core import bot, new_game
from spacebase_core.spacebase.cards.model import LEVELS
from spacebase_core.spacebase.coach import hint
from spacebase_core.spacebase.state import STEPS
from spacebase_core.spacebase.vocabulary.events import REVEALS
from spacebase_core.spacebase.vocabulary.options import PASS

BOTS = ("cadet", "captain", "admiral")


def random_game(random, **fixed):
    options = {name: random.random() < 0.5 for name in ("light_speed", "miners", "frontier")}
    options |= {"edition": random.choice((2022, 2018)), "players": random.randint(2, 7), "turn_limit": 12}
    options["cards"] = invented_set(random) if random.random() < 0.5 else None
    return new_game("spacebase", seed=random.randrange(10**9), **options | fixed)


def with_other_secrets(game, seen, random):
    """A twin with other dice to come, in which the ships that are not among `seen` have changed places."""
    twin = game.copy()
    state = twin.state
    state.seed = random.randrange(10**9)
    state.rolls = ((random.randint(1, 6), random.randint(1, 6)),) * random.randint(0, 1)
    face_down = [card for pile in (*state.decks.values(), *state.hands.values()) for card in pile]
    face_up = game.decision.about if game.decision.kind == "first_ship" else None
    stand_in = {}
    for level in LEVELS:
        cards = [card for card in face_down if card.level == level and card.id not in (*seen, face_up)]
        stand_in |= zip(cards, random.sample(cards, len(cards)), strict=True)
    state.decks, state.hands = (
        {key: tuple(stand_in.get(card, card) for card in pile) for key, pile in piles.items()}
        for piles in (state.decks, state.hands)
    )
    ids = {card.id: other.id for card, other in stand_in.items()}
    state.buried = {ids.get(card_id, card_id): witness for card_id, witness in state.buried.items()}
    STEPS.advance(state)
    return twin


def given_to(game, seat):
    """All that the game gives a seat, or a spectator."""
    options = game.decision.options if game.decision and game.decision.seat == seat else None
    imagined = game.redeal(seat, 1)
    return game.view(seat), options, game.events, imagined.dumps(), imagined.decision


def check_bots(game, twin):
    for name in BOTS:
        assert bot(name, 1).choose(twin) == bot(name, 1).choose(game), name
    assert hint(twin) == hint(game)


def check_play(game, random, *, share):
    """Play at random, and compare twins at the first decision of each kind and at a share of the rest."""
    seen = {seat: set() for seat in (None, *range(game.players))}
    while game.decision.kind == "draft":
        for seat, cards in seen.items():
            cards.update(game.view(seat)["hand"])
        game.apply(random.choice(game.decision.options))
    kinds = Counter()
    while decision := game.decision:
        seen[decision.seat].update(game.view(decision.seat)["hand"] if decision.kind == "peek_buy" else ())
        option = random.choice(decision.options)
        if not kinds[decision.kind] or random.random() < share:
            kinds[decision.kind] += 1
            for seat, cards in seen.items():
                twin = with_other_secrets(game, cards.union(game.view(seat)["hand"]), random)
                assert given_to(twin, seat) == given_to(game, seat)
                if seat == decision.seat:
                    check_bots(game, twin)
                _check_next_move(game.copy(), twin, option, seat)
        game.apply(option)
    return kinds


def _check_next_move(game, twin, option, seat):
    """Until something is rolled or turned up, the same answer leads to the same events and question."""
    if option not in twin.decision.options or game.decision.kind == "first_ship":
        return  # the move turns up a ship from a hand
    events = [each.apply(option) for each in (game, twin)]
    before_reveal = [tuple(takewhile(lambda event: event[0] not in REVEALS, told)) for told in events]
    assert before_reveal[0] == before_reveal[1]
    if before_reveal == events:
        assert twin.view(seat) == game.view(seat)


def check_light_speed(game, seat, random):
    """The other seats hold other ships in the twin, and buy other numbers of them, until all are done."""
    twin = with_other_secrets(game, game.view(seat)["hand"], random)
    for buyer in range(game.players):
        assert given_to(twin, seat) == given_to(game, seat)
        if buyer == seat:
            check_bots(game, twin)
            while (option := random.choice(game.decision.options)) != PASS:
                assert twin.apply(option) == game.apply(option)
                assert given_to(twin, seat) == given_to(game, seat)
        else:
            for buying, waiting in ((game, twin), (twin, game)):
                while (option := random.choice(buying.decision.options)) != PASS:
                    buying.apply(option)
                    assert given_to(buying, seat) == given_to(waiting, seat)
        game.apply(PASS), twin.apply(PASS)
