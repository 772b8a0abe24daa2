"""Random play of Space Base, and what must hold at every decision of it."""

import json
from collections import Counter
from itertools import chain
from random import Random
from typing import Any

from spacebase_core import Game, loads
from spacebase_core.spacebase.cards.model import RESOURCES, VACANT, Card
from spacebase_core.spacebase.saving import snapshots
from spacebase_core.spacebase.saving.kinds import check_event
from spacebase_core.spacebase.state import State
from spacebase_core.spacebase.turn import miners
from spacebase_core.spacebase.vocabulary.options import Option
from spacebase_core.table.game import open_decision

MOST_MOVES = 200_000


def play_checked(game: Game[State], random: Random) -> Game[State]:
    """Play to the end. Saves are tried at the first decisions of each kind, and at others by chance."""
    cards, seen = all_cards(game.state), Counter[str]()
    while decision := game.decision:
        assert game.move_count < MOST_MOVES
        assert 0 < len(decision.options) == len(set(decision.options))
        seen[decision.kind] += 1
        option = random.choice(decision.options)
        if seen[decision.kind] <= 2 or random.random() < 0.02:
            check_snapshot_and_apply(game, option)
        else:
            game.apply(option)
        check_consoles(game.state)
        if decision.kind == "roll" or game.over:
            assert all_cards(game.state) == cards
            check_dice(game.state)
    check_events(game)
    check_save(game)
    check_save(game.at(random.randrange(game.move_count)))
    return game


def all_cards(state: State) -> Counter[Card]:
    """Each card with how many there are: one, or one for each player."""
    piles = [*state.rows.values(), *state.decks.values(), *state.hands.values(), state.colonies]
    found = Counter(chain(*piles, *[console.cards() for console in state.consoles]))
    del found[VACANT]
    assert found.keys() == set(state.settings.cards.by_id.values())
    return found


def check_dice(state: State) -> None:
    dice = [*filter(None, state.market), *state.bag]
    dice += [die for console in state.consoles for die in console.dice]
    assert sorted(dice) == (sorted(miners.all_dice()) if state.settings.miners else [])


def check_consoles(state: State) -> None:
    for console in state.consoles:
        assert min(console.credits, console.income, console.vp, console.tokens) >= 0
        for card_id, charges in console.charges.items():
            card = state.settings.cards.by_id[card_id]
            stationed = card in console.stationed
            assert stationed or any(card in stack for stack in console.deployed)
            assert 0 < charges <= (card.station if stationed else card.deployed).room(state.settings.players)


def check_snapshot_and_apply(game: Game[State], option: Option) -> None:
    """A state restored from its snapshot alone asks the same, and goes on the same."""
    saved = json.loads(json.dumps(snapshots.snapshot(game.state)))
    restored = snapshots.restore(game.options, saved)
    assert restored.decision == game.decision
    seat = open_decision(game).seat
    rival = (seat + 1) % game.players
    assert game.redeal(rival, 1).view(rival) == game.view(rival)
    assert tuple(game.rules.apply(restored, option)) == game.apply(option)
    assert snapshots.snapshot(restored) == snapshots.snapshot(game.state)


def check_save(game: Game[Any]) -> None:
    saved = game.dumps()
    loaded = loads(saved)
    assert (loaded.dumps(), loaded.decision, loaded.earliest_move) == (saved, game.decision, 0)


def check_events(game: Game[State]) -> None:
    totals = [Counter[str]() for _ in range(game.players)]
    for event in set(game.events):
        assert check_event(game.state, event) == event
    for kind, seat, *values in game.events:
        if kind in ("paid", "gain"):
            totals[seat].update(dict(zip(RESOURCES, values[-4:], strict=True)))
        elif kind in ("colony", "income"):
            totals[seat]["vp" if kind == "colony" else "credits"] += values[-1]
        elif kind in ("buy", "buy_die", "lose"):
            totals[seat][{"buy": "credits", "buy_die": "tokens", "lose": "vp"}[kind]] -= values[-1]
    for total, console in zip(totals, game.view()["seats"], strict=True):
        assert [total[name] for name in RESOURCES] == [console.get(name, 0) for name in RESOURCES]
