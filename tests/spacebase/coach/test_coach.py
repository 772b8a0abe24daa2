"""Hints and reviews. Where exact numbers are asserted, the judge is a simple one made for the purpose."""

import json
import subprocess
import sys

import pytest

from harness.card_tables import card_table, ship
from spacebase_core import GameError, Seating, bot, loads, new_game
from spacebase_core.spacebase.coach import hint, review, review_in_steps
from tests.spacebase.helpers import position

RIDE = {"stationed": {"2": "ride"}, "charges": {"ride": 1}}


class VpJudge:
    """Everyone starts level, and each VP moves a point of chance from the others to its owner."""

    def __init__(self):
        self.calls = 0

    def win_chances(self, game):
        self.calls += 1
        scores, rivals = game.scores, game.players - 1
        return [1 / game.players + (vp - (sum(scores) - vp) / rivals) / 100 for vp in scores]

    def rate_in_steps(self, game):
        yield
        return self.rate_options(game)

    def rate_options(self, game):
        calls, decision = self.calls, game.decision
        rated = []
        for option in decision.options:
            ahead = game.redeal(decision.seat, 1)
            ahead.apply(option)
            rated.append((option, self.win_chances(ahead)[decision.seat]))
        self.calls = calls + 1
        return sorted(rated, key=lambda rating: -rating[1])


def reasons(table):
    return {advice.title: advice.reason for advice in hint(table.game, VpJudge())}


def played(stop=lambda game: False, *, players=2, by="captain", **options):
    game, player = new_game("spacebase", players, 5, **options), bot(by, 5)
    while not (game.over or stop(game)):
        game.apply(player.choose(game))
    return game


def test_admirals_hint_puts_a_winning_colony_first():
    table = position(
        {"vp": 37, "credits": 9},
        {"vp": 39, "income": 9},
        first=1,
        shipyard=["bobko"],
        colonies=["frisch-outpost"],
    )
    table.until(0, "buy")
    best, *others = hint(table.game)
    assert best.path == (("buy", "frisch-outpost", 1),)
    assert best.chance == pytest.approx(1, abs=0.001)
    assert "Scores 3 VP: that is 40 VP, 1 ahead, and makes this the last round." in best.reason
    assert {advice.title for advice in others} == {"Buy nothing", "Buy Bobko for sector 9"}


def test_a_shift_is_one_hinted_gesture_with_what_it_pays_and_spends():
    mine = {"stationed": {"2": "ride", "9": "bobko"}, "charges": {"ride": 1}}
    table = position(mine, rolls=[[3, 5]], shipyard=["truly"]).roll()
    assert reasons(table) == {
        "Shift the sum to 9": "Pays 3 VP. Spends 1 charge from Ride.",
        "Take sectors 3 and 5": "Pays 2 credits.",
        "Take the sum of 8": "Pays 3 credits. Puts Truly in reach.",
    }


def test_each_way_along_an_arrow_has_its_own_chance():
    table = position({"stationed": {"8": "lichtenberg", "7": "allen", "9": "bobko"}}, rolls=[[3, 5]]).roll()
    assert [(advice.title, round(advice.chance, 2)) for advice in hint(table.game, LookingAhead())] == [
        ("Take the sum of 8 and follow the arrow to 9", 0.53),
        ("Take the sum of 8 and follow the arrow to 7", 0.52),
        ("Take sectors 3 and 5", 0.5),
    ]


class LookingAhead(VpJudge):
    def win_chances(self, game):
        if game.decision and game.decision.kind == "arrow":
            best = self.rate_options(game)[0][1]
            return [best, 1 - best]
        return super().win_chances(game)


def test_a_buy_is_explained_by_its_gain_its_waste_and_the_rival_who_wants_it():
    seats = {"credits": 12}, {"credits": 9, "vp": 37}
    table = position(*seats, rolls=[[5, 6]], shipyard=["mitchell"], colonies=["frisch-outpost"], turn_limit=9)
    table.game.seating = Seating(("Ann", "Bo"), ("human", "human"))
    told = reasons(table.roll().take_sum())
    assert told["Buy Frisch Outpost for sector 1"] == (
        "Scores 3 VP. Closes sector 1. Wastes 3 credits. Otherwise Bo could buy it and reach 40 VP."
    )
    assert told["Buy Mitchell for sector 3"].endswith("before the end. Wastes 4 credits.")


def test_setting_the_second_die_tells_exactly_what_it_pays():
    table = position({"stationed": {"1": "gagarin", "12": "hauck"}, "charges": {"gagarin": 2}})
    told = reasons(table.use("gagarin").choose("set", 6).use("gagarin"))
    assert told["Set a die to 6"].startswith("Pays 4.0 VP.")


def test_a_hint_is_the_same_whatever_the_decks_the_dice_and_the_other_hands_hold():
    game, player, kinds = new_game("spacebase", 6, 2, miners=True, light_speed=True), bot("random", 3), set()
    while not game.over and len(kinds) < 12:
        decision = game.decision
        if decision.kind not in kinds and len(decision.options) > 1:
            kinds.add(decision.kind)
            before = game.dumps()
            assert hint(game) == hint(game.redeal(decision.seat, 99)), decision.kind
            assert game.dumps() == before
        game.apply(player.choose(game))
    assert kinds >= {"draft", "buy", "take", "bonus_or_peek", "peek_buy"}


@pytest.mark.parametrize("options", [{"players": 4, "miners": True}, {"edition": 2018, "frontier": True}])
def test_every_question_gets_a_hint_that_can_be_played(options):
    game, player, judge = new_game("spacebase", seed=4, **options), bot("random", 4), VpJudge()
    while not game.over:
        ranked = (
            hint(game, judge) if game.move_count % 3 == 0 or game.decision.kind not in ("take", "buy") else []
        )
        assert ranked == sorted(ranked, key=lambda advice: -advice.chance)
        for advice in ranked:
            ahead = game.copy()
            for option in advice.path:
                assert ahead.decision.seat == game.decision.seat
                ahead.apply(option)
            assert advice.title[0].isupper()
            assert advice.reason.endswith(".")
        game.apply(player.choose(game))


def test_a_review_sets_choices_apart_from_luck():
    mine = {"credits": 9, "stationed": {"7": "allen"}}
    table = position(mine, {"stationed": {"9": "bobko"}}, rolls=[[3, 4], [4, 5]], colonies=["frisch-outpost"])
    table.roll().take_dice().skip()  # passes up 2 VP, then a colony of 3
    table.roll().take_sum()  # the dice bring the rival 3 VP
    found = review(table.game, VpJudge())
    assert [account.in_points() for account in found.accounts] == [(50, -5, 0, 2, 47), (50, 0, 5, -2, 53)]
    assert [(moment.move, moment.time) for moment in found.timeline] == [(0, 1), (3, 1.5), (5, 1.5)]
    (mistake,), none = found.mistakes  # one a turn
    assert (mistake.moment.move, mistake.played.title) == (2, "Buy nothing")
    assert (mistake.better.title, mistake.cost) == ("Buy Frisch Outpost for sector 1", pytest.approx(0.03))
    assert none == []


def test_a_review_does_not_call_a_clear_mistake_too_close_to_call():
    twins = [ship(name, "", station_squares="1", station_ability="blue: 3 vp") for name in "xy"]
    mine = {"stationed": {"1": "x", "2": "y"}, "charges": {"x": 1, "y": 1}}
    table = position(mine, rolls=[[4, 4]], cards=twins)
    assert hint(table.game, VpJudge())[0].too_close
    (mistake,) = review(table.roll().game, VpJudge()).mistakes[0]
    assert (mistake.cost, mistake.better.too_close) == (pytest.approx(0.03), False)


def test_a_way_that_hints_leave_out_is_still_named_as_a_mistake():
    table = position({**RIDE, "stationed": {"2": "ride", "7": "allen", "8": None}}, rolls=[[3, 4]]).roll()
    assert len(hint(table.game, VpJudge())) == 2
    (mistake,) = review(table.use("ride").game, VpJudge()).mistakes[0]
    assert (mistake.played.title, mistake.better.title) == ("Shift the sum to 8", "Take the sum of 7")


def test_admiral_reviews_seven_players_with_miners_and_their_own_cards():
    cards = card_table(ship("comet", "2 vp + arrow right", "1 patrol token", sector=3))
    game = played(players=7, by="random", miners=True, cards=cards, light_speed=True, turn_limit=3)
    found = review(game)
    assert [account.end > 0 for account in found.accounts] == [seat in game.winners for seat in range(7)]
    assert all(sum(moment.chances) == pytest.approx(1) for moment in found.timeline)
    assert sum(account.choices + account.rivals for account in found.accounts) == pytest.approx(0)
    assert all(sum(account.in_points()[:4]) == account.in_points()[4] for account in found.accounts)
    assert any(found.mistakes)
    for seat, mistakes in enumerate(found.mistakes):
        assert len(mistakes) <= 3
        assert mistakes == sorted(mistakes, key=lambda mistake: -mistake.cost)
        for mistake in mistakes:
            assert game.moves()[mistake.moment.move][::2] == (seat, mistake.played.path[0])


def test_a_review_pauses_between_any_two_ratings():
    judge, told, calls = VpJudge(), [], 0
    for share in review_in_steps(played(by="random"), judge):
        assert judge.calls - calls <= 3  # one rating, and the chances before and after the move
        told.append(share)
        calls = judge.calls
    assert told == sorted(told)
    assert 0.9 < told[-1] <= 1


def as_if_the_rules_had_changed(game):
    save = json.loads(game.dumps())
    save["state"]["seats"][0]["credits"] += 1
    return loads(json.dumps(save))


def test_a_review_starts_where_the_moves_replay():
    game = as_if_the_rules_had_changed(played(lambda game: game.move_count == 40))
    with pytest.raises(GameError, match="rules that have since changed"):
        review(game, VpJudge())
    player = bot("random")
    while not game.over:
        game.apply(player.choose(game))
    found = review(game, VpJudge())
    assert found.timeline[0].move == 40
    assert min(mistake.moment.move for mistake in found.mistakes[0]) >= 40


def test_admirals_judge_is_not_loaded_until_it_is_asked():
    script = (
        "import sys; from spacebase_core.spacebase import coach; game = coach.Draft().game();"
        "loaded = lambda: any('.admiral.' in name for name in sys.modules);"
        "print(loaded()); coach.hint(game); print(loaded())"
    )
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert result.stdout.split() == ["False", "True"]
