"""Entering a position by hand, and positions that begin in mid-turn."""

import json
from contextlib import suppress
from random import Random

import pytest

from spacebase_core import GameError, bot, loads, new_game
from spacebase_core.spacebase.coach import Draft
from spacebase_core.spacebase.turn.miners import DICE
from tests.fuzz.damage import damage

PUBLIC = ("seats", "active", "first", "round", "turn", "shipyard", "colonies", "market", "decision")


def sector(draft, number, seat=0):
    console = draft.position()["seats"][seat]
    return console["stationed"][str(number)], console["deployed"].get(str(number), [])


def asked(game):
    return game.decision.seat, game.decision.kind


def test_a_position_begins_with_the_dice_rolled_and_pays_from_the_taker_on():
    seats = [{"deployed": {"7": [card]}} for card in ("allen", "carr", "aldrin")]
    game = new_game(
        "spacebase", 3, 1, position={"phase": "take", "taker": 1, "rolls": [[3, 4]], "seats": seats}
    )
    game = loads(game.dumps())
    for seat in (1, 2):
        assert asked(game) == (seat, "take")
        game.apply(("sum", 7))
    assert (asked(game), game.scores, game.turn) == ((0, "buy"), [0, 2, 3], 1)


def test_a_position_begins_at_the_buy_and_leaves_its_rolls_for_the_next_turn():
    game = new_game("spacebase", 2, 1, position={"phase": "buy", "rolls": [[3, 4]]})
    assert asked(game) == (0, "buy")
    game.apply(("pass",))
    assert ("roll", 1, 3, 4) in game.apply(("roll",))


def test_adding_a_ship_deploys_the_old_one_and_removing_it_brings_that_back():
    draft = Draft()
    assert draft.add_card(0, "ride", 2).id == "mcnair"
    draft.set_charges(0, "ride", 1)
    draft.add_card(0, "irwin", 2)
    assert sector(draft, 2) == ("irwin", ["mcnair", "ride"])
    draft.remove_card(0, "irwin", 2)
    assert sector(draft, 2) == ("ride", ["mcnair"])
    assert draft.game().view(0)["seats"][0]["charges"] == {"ride": 1}


def test_a_card_is_taken_from_wherever_it_was():
    draft = Draft()
    draft.put_on_sale("ride")
    draft.add_card(0, "ride", 2)
    draft.add_card(1, "ride", 2)
    assert "shipyard" not in draft.position()
    assert (sector(draft, 2), sector(draft, 2, 1)) == (("mcnair", []), ("ride", ["mcnair"]))


def test_a_colony_leaves_the_sale_and_later_ships_go_under_it():
    draft = Draft()
    draft.add_card(0, "frisch-outpost", 1)
    draft.add_card(0, "young", 1)
    assert sector(draft, 1) == ("frisch-outpost", ["mccandless-ii", "young"])
    assert "frisch-outpost" not in draft.position()["colonies"]
    draft.remove_card(0, "frisch-outpost", 1)
    assert draft.position()["colonies"][0] == "frisch-outpost"


def test_relays_come_and_go_with_the_sixth_player_and_the_turn_stays_with_its_owner():
    draft = Draft(5)
    draft.set_turn(4)
    draft.add_seat()
    assert sector(draft, 7) == sector(draft, 7, 5) == ("scobee", ["monitor-relay-7"])
    draft.remove_seat(0)
    assert (sector(draft, 7), draft.table.active) == (("scobee", []), 3)


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (lambda draft: draft.put_on_sale("hauck"), "already has its 6 level 1 ships"),
        (lambda draft: draft.add_card(0, "hicks-base", 1), "Frisch Outpost has already closed sector 1"),
        (lambda draft: draft.set_charges(0, "ride", 2), "charges on Ride must be a whole number from 0 to 1"),
        (lambda draft: draft.add_die(1, "pink-1-income"), "pink die .* is already on the table"),
        (lambda draft: draft.set_option("miners", False), "would take Corsair out of the game"),
        (lambda draft: draft.add_card(0, "nobody", 1), "unknown card 'nobody'"),
        (lambda draft: draft.remove_seat(0), "at least 2"),
    ],
)
def test_a_refused_edit_names_its_cause_and_changes_nothing(edit, cause):
    mine = {"stationed": {"1": "frisch-outpost", "2": "ride", "4": "corsair"}, "dice": ["pink-1-income"]}
    full_row = ["allen", "bobko", "truly", "remek", "shaw", "engle"]
    draft = Draft(2, {"seats": [mine, {}], "shipyard": full_row}, miners=True)
    before = draft.dumps()
    with pytest.raises(GameError, match=cause):
        edit(draft)
    assert draft.dumps() == before


def test_missing_dice_are_named_and_survive_being_kept():
    draft = Draft()
    draft.phase, draft.dice = "take", [5, 0]
    draft = Draft.loads(draft.dumps())
    with pytest.raises(GameError, match="choose the face of each"):
        draft.game()
    draft.dice[1] = 6
    assert draft.game().decision.options == (("dice", 5, 6), ("sum", 11))


def test_advice_is_about_only_what_was_entered_while_play_fills_the_shipyard():
    draft = Draft(miners=True)
    assert len(draft.game().view(0)["shipyard"]) == 18
    view = draft.game(deal=False).view(0)
    assert (view["shipyard"], any(view["market"])) == ([], False)


def test_any_moment_of_a_game_opens_at_the_same_question_or_just_before_it():
    game, player, same = new_game("spacebase", 6, 8, miners=True, light_speed=True), bot("random", 1), 0
    while game.turn < 40:
        if game.move_count % 4 == 0:
            again = Draft.loads(Draft.of(game).dumps()).game(1)
            assert again.turn == max(game.turn, 1)
            if game.decision.kind == "buy":
                same += 1
                assert [again.view(None)[key] for key in PUBLIC] == [game.view(None)[key] for key in PUBLIC]
                assert again.decision == game.decision
        game.apply(player.choose(game))
    assert same > 5


def test_a_half_paid_roll_opens_before_it_was_taken():
    seats = [{"stationed": {"7": "merbold", "8": "lichtenberg", "9": "parker"}}, {}]
    game = new_game("spacebase", 2, 1, position={"seats": seats, "rolls": [[4, 5]]})
    game.apply(("roll",))
    before = game.view(0)
    game.apply(("sum", 9))
    assert asked(game) == (0, "arrow")
    again = Draft.of(game).game().view(0)
    assert [again[key] for key in ("seats", "dice", "decision")] == [
        before[key] for key in ("seats", "dice", "decision")
    ]


def test_no_run_of_edits_leaves_a_draft_that_cannot_be_kept_and_played():
    chance, draft = Random(1), Draft(miners=True)
    for _ in range(600):
        seat, number = chance.randrange(len(draft.names)), chance.randint(1, 12)
        card = chance.choice(list(draft.table.settings.cards.by_id))
        place = chance.choice(list(draft.table.consoles[seat].places()))
        edit, *arguments = chance.choice(
            [
                *[(draft.add_card, seat, card, number)] * 4,
                (draft.add_card, seat, place.card.id, number),
                (draft.remove_card, seat, place.card.id, place.sector),
                (draft.set_charges, seat, place.card.id, 1),
                (draft.swap_sectors, seat, place.sector, number),
                (draft.put_on_sale, card),
                (draft.add_die, chance.choice([seat, None]), chance.choice(list(DICE))),
                (draft.set_turn, seat),
                (draft.add_seat,),
                (draft.remove_seat, seat),
            ]
        )
        with suppress(GameError):
            edit(*arguments)
        assert Draft.loads(draft.dumps()).dumps() == draft.dumps()
    assert draft.game().decision


def test_a_damaged_draft_opens_or_is_refused_with_a_cause():
    draft = Draft(
        2, {"seats": [{"stationed": {"2": "ride"}, "charges": {"ride": 1}}, {}], "shipyard": ["shaw"]}
    )
    chance, refused = Random(2), 0
    for _ in range(300):
        data = json.loads(draft.dumps())
        damage(data, chance)
        try:
            Draft.loads(json.dumps(data)).game()
        except GameError:
            refused += 1
    assert refused > 100
