"""The odds and the bots work out what a console pays without the engine. Here the engine checks them."""

from collections import Counter
from functools import cache
from operator import ge
from random import Random

import pytest

from harness.card_tables import left_out, ship
from spacebase_core import new_game
from spacebase_core.spacebase import rules
from spacebase_core.spacebase.admiral import hauls
from spacebase_core.spacebase.admiral.fleet import fleet_of
from spacebase_core.spacebase.bots import dice
from spacebase_core.spacebase.bots.weighing import Weighing
from spacebase_core.spacebase.bots.weights import TUNED
from spacebase_core.spacebase.cards.model import DEPLOYED, SECTORS, STATION, Card, Side
from spacebase_core.spacebase.cards.wording import read_reward
from spacebase_core.spacebase.payout import odds
from spacebase_core.spacebase.payout.board import ROLLS
from spacebase_core.spacebase.payout.plain import plainly_best
from spacebase_core.spacebase.payout.routes import OFFSET
from spacebase_core.spacebase.payout.trials import payout_of
from tests.spacebase.helpers import EDITIONS, position

GAINS = ("1 credit", "2 credits", "5 credits", "1 income", "1 vp", "3 vp", "1 patrol token")
ONE_WAY = tuple(f"{word} {way}" for word in ("arrow", "arrows", "diagonal") for way in ("left", "right"))
FORKS = ("arrow either", "diagonal either", "any 1 of 1-6", "any 2 of 1-6")
SEATS = {STATION: 0, DEPLOYED: 1}
ODDS_WEIGHTS = (1, 4, 3, 2)  # of a credit, an income, a VP and a token
ADMIRALS_WEIGHTS = (4, 14, 7, 8)

on_random_consoles = pytest.mark.parametrize(
    ("edition", "forks"), [(edition, forks) for edition in EDITIONS for forks in (False, True)]
)


def random_card(random, routes):
    def reward():
        return random.choice(GAINS) + f" + {random.choice(routes)}" * (random.random() < 0.3)

    side = Side(*read_reward(reward() + f" / hard way: {reward()}" * (random.random() < 0.1)))
    return Card(card_id="random", deck="1", name="Random", station=side, deployed=side)


@cache
def tables(edition, forks):
    """States in which both seats have the same random console, each with all that the engine can pay."""
    found = []
    for seed in range(12):
        random, routes = Random(seed), ONE_WAY + FORKS * forks
        state = new_game("spacebase", edition=edition, seed=seed, position={}).state
        console = state.consoles[0]
        for sector in SECTORS:
            for _ in range(random.randint(1, 3)):
                console.station(random_card(random, routes), sector)
            console.deployed[sector] = console.deployed[sector][1:]
        console.rearranged()
        console.station(state.colonies[0], random.randint(1, 12))
        state.consoles[1] = console.copy()
        found.append((state, {side: payments(state, side) for side in SEATS}))
    return found


def taking(state, side, roll):
    return payout_of(state, SEATS[side], roll)


def payments(state, side):
    """By roll and by 'dice' or 'sum': the 'paid' events of every way to answer the engine's questions."""
    found = {}
    for low, high, _ in ROLLS:
        start = taking(state, side, (low, high))
        found[low, high] = ways = {"dice": [], "sum": []}
        lines = (
            [(start, option, option[0], []) for option in start.decision.options] if start.decision else []
        )
        while lines:
            before, option, way, paid = lines.pop()
            after = before.copy()
            paid = paid + [event for event in rules.apply(after, option) if event[0] == "paid"]
            if after.decision:
                lines += [(after, option, way, paid) for option in after.decision.options]
            else:
                ways[way].append(paid)
    return found


def gained(paid):
    return tuple(sum(event[column] for event in paid) for column in range(4, 8))


def best(ways, weights):
    return max((weighed(gained(paid), weights) for paid in ways), default=0)


def weighed(amounts, weights):
    return sum(amount * weight for amount, weight in zip(amounts, weights, strict=False))


def check_estimates(pairs, forks):
    """A bot looks one step ahead at a fork, so it may fall short there. It never counts on too much."""
    assert all(estimate <= truth + 1e-9 for estimate, truth in pairs)
    share = sum(estimate for estimate, _ in pairs) / sum(truth for _, truth in pairs)
    assert share > 0.95 if forks else share == pytest.approx(1)


@pytest.mark.parametrize("forks", [False, True])
def test_in_2022_no_way_pays_a_spot_twice_but_the_sector_of_matching_dice(forks):
    for _, by_side in tables(2022, forks):
        for side, by_roll in by_side.items():
            for (low, high), ways in by_roll.items():
                for way, lines in ways.items():
                    rolled = Counter(
                        (side, sector) for sector in {"dice": (low, high), "sum": [low + high]}[way]
                    )
                    for paid in lines:
                        times = Counter(event[2:4] for event in paid)
                        assert times == dict.fromkeys(times, 1) | rolled


@on_random_consoles
def test_the_odds_are_the_mean_of_the_best_that_the_engine_pays(edition, forks):
    for state, by_side in tables(edition, forks):
        for side, by_roll in by_side.items():
            total = sum(
                times * best(by_roll[low, high]["dice"] + by_roll[low, high]["sum"], ODDS_WEIGHTS)
                for low, high, times in ROLLS
            )
            mean = odds.expected_gain(state.consoles[0], own_roll=side == STATION, edition=edition)
            assert weighed(mean, ODDS_WEIGHTS) == pytest.approx(total / 36)


@on_random_consoles
def test_admiral_expects_what_the_engine_pays(edition, forks):
    pairs = []
    for state, by_side in tables(edition, forks):
        board = fleet_of(state.consoles[0], edition).early
        for side, by_roll in by_side.items():
            total = 0
            for low, high, times in ROLLS:
                each_die, either = (
                    board.each_die(low, high, OFFSET[side]),
                    board.roll(low, high, OFFSET[side]),
                )
                ways = by_roll[low, high]
                for haul, lines in ((each_die, ways["dice"]), (either, ways["dice"] + ways["sum"])):
                    pairs.append((hauls.weight(haul) / hauls.UNIT, best(lines, ADMIRALS_WEIGHTS)))
                total += times * either
            assert board.all_rolls(OFFSET[side]) == total
    check_estimates(pairs, forks)


@on_random_consoles
def test_captain_expects_what_the_engine_pays(edition, forks):
    pairs = []
    for state, by_side in tables(edition, forks):
        for side, by_roll in by_side.items():
            for roll, ways in by_roll.items():
                rolled = taking(state, side, roll)
                if rolled.decision is None:
                    continue
                weighing = Weighing(rolled, rolled.decision, TUNED)
                now = weighing.now
                prices = now.prices.credit, now.prices.income, 1, now.prices.token
                worth = (now.on_doubles if roll[0] == roll[1] else now.usual).worth
                each_die = sum(
                    worth[spot] for chain in dice.expected_chains(weighing, roll) for spot in chain
                )
                either = now.board().roll(*roll, OFFSET[side])
                pairs += [
                    (each_die, best(ways["dice"], prices)),
                    (either, best(ways["dice"] + ways["sum"], prices)),
                ]
    check_estimates(pairs, forks)


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_plainly_best_way_pays_at_least_as_much_of_everything(edition):
    verdicts = Counter()
    for state, by_side in tables(edition, False):
        for side, by_roll in by_side.items():
            for roll, ways in by_roll.items():
                rolled = taking(state, side, roll)
                if rolled.decision and (way := plainly_best(rolled, rolled.decision)):
                    verdicts[way[0]] += 1
                    (paid,) = ways[way[0]]
                    for other in ways["dice"] + ways["sum"]:
                        assert all(map(ge, gained(paid), gained(other)))
    assert verdicts.keys() == {"dice", "sum"}


@pytest.mark.parametrize(("edition", "sector"), [(2022, 5), (2018, 2)])
def test_captain_doubles_the_die_whose_repeat_pays_more(edition, sector):
    stationed = {2: "merbold", 3: "anders", 5: "leonov", 8: "aksyonov"}
    table = position({"stationed": stationed, "charges": {"aksyonov": 1}}, rolls=[(2, 5)], edition=edition)
    state = table.roll().take_dice().use("aksyonov").game.state
    assert dice.double(Weighing(state, state.decision, TUNED))[2] == sector


def test_admiral_tells_two_huge_plain_payments_apart():
    cards = [ship("rich", "100 credits"), ship("richer", "200 credits")]
    state = position({"stationed": {1: "rich", 3: "richer"}}, rolls=[(1, 2)], cards=cards).roll().game.state
    assert plainly_best(state, state.decision) == ("sum", 3)


@pytest.mark.parametrize("edition", EDITIONS)
def test_the_odds_weigh_no_fork_when_every_way_ends_with_all_six_sectors_paid(edition, monkeypatch):
    starting = [
        ship(f"s{n}", "1 credit + any 6 of 1-6", deck="start", cost="", sector=n) for n in range(1, 7)
    ]
    console = position(cards=[*left_out("start"), *starting]).game.state.consoles[0]
    paying, steps = odds._BestWay._paying, []
    monkeypatch.setattr(odds._BestWay, "_paying", lambda *given: steps.append(1) or paying(*given))
    odds._expected.cache_clear()
    # Each die pays all six in 2018. In 2022 they share them, and matching dice pay their own twice.
    credits = odds.expected_gain(console, own_roll=True, edition=edition).credits
    assert credits == pytest.approx(12 if edition == 2018 else 6 + 1 / 6)
    assert len(steps) <= (6 + 36) * 5  # five more sectors from each start, or from each order of two
