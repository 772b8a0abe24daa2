"""The log shows what the assistant did for a person, and nothing else, as automatic."""

import pytest

from spacebase_core import bot, new_game
from spacebase_core.match import Device, load_match
from tests.interspace_page.tables import Table, unit
from tests.match.playing import TABLES, presses, seated


def against_cadets(game):
    return seated(game, ",".join(["human", *["cadet"] * (game.players - 1)]))


def lines(match):
    log = Device(match).view.log
    return [line for turn in reversed([*log.turns_back()]) for line in log.lines(turn)]


def marked(match, turn=None):
    log = match.log(match.game)
    turns = [each for each in log.turns_back() if turn in (None, each.number)]
    return [line for each in turns for line, is_unasked in log.lines(each) if is_unasked]


def automatic(match):
    return [line.text for line in marked(match)]


@pytest.mark.parametrize("table", TABLES)
def test_the_turns_hold_every_event_in_order(table):
    *_, (match, device) = presses(table, 2, 80)
    turns = device.view.log.latest(10**6)
    assert [event for turn in turns for event in turn.events] == match.game.events
    assert [turn.number for turn in turns] == [*range(match.game.turn + 1)]
    assert all(turn.events[0][0] == "turn" for turn in turns[1:])


@pytest.mark.parametrize("seed", range(12))
def test_each_answer_given_for_a_person_is_marked_and_survives_a_reload(seed):
    options = {"edition": (2022, 2018)[seed % 2], "miners": seed % 3 == 0}
    match, person = against_cadets(new_game("spacebase", 2 + seed % 2, seed, **options)), bot("random", seed)
    game, answered = match.game, []
    while not game.over and game.turn <= 25:
        decision, turn = game.decision, game.turn
        before, is_unasked = len(marked(match, turn)), decision.seat == 0 and match.moves_by_itself
        match.step() if match.moves_by_itself else match.choose([person.choose(game)])
        added = marked(match, turn)[before:]
        if not is_unasked or len(decision.options) == 1:
            assert not added
        elif game.moves(game.move_count - 1)[0].option == ("pass",):
            cards = {option[1] for option in decision.options if option[0] == "use"}
            passes = " ".join(line.text for line in marked(match, turn) if "passed on" in line.text)
            assert all(game.state.settings.cards.by_id[card].short_name in passes for card in cards)
        else:
            assert [line.seat for line in added] == [0], decision
            answered += added
    assert answered
    assert lines(load_match(match.dumps())) == lines(match)


def test_a_pass_is_told_once_a_turn():
    seats = [{"deployed": {"3": ["grissom"]}, "charges": {"grissom": 2}}, {}, {}]
    position = {"first": 0, "active": 1, "rolls": [[5, 6]], "seats": seats}
    match = against_cadets(new_game("spacebase", 3, 1, position=position))
    match.choose([("pass",)])  # asked, since the roll could charge it again
    while match.game.state.active == 1:
        match.step()
    assert sum(move[::2] == (0, ("pass",)) for move in match.game.moves(1)) > 1
    assert automatic(match).count("Ann passed on Grissom.") == 1


def test_a_move_that_is_taken_back_and_made_by_hand_loses_its_mark():
    match = against_cadets(new_game("spacebase", 2, 1, position={"rolls": [[1, 2]]}))
    match.choose([("roll",)])
    match.step()
    assert automatic(match)
    assert (automatic(match.at(1)), automatic(match.at(2))) == ([], automatic(match))
    match.undo()
    match.choose([("sum", 3)])
    assert not automatic(match) + automatic(load_match(match.dumps()))


def test_a_battle_fought_out_by_the_assistant_says_so():
    units = [unit(0, "cruiser", "0:0,1", 5), unit(1, "galaxy_station", "0:0,1")]
    position = {"step": "contact", "units": units, "dice": [6] * 12}
    table = Table(new_game("interspace", seed=1, position=position), people=1)
    table.play("attack 0:0,1", "Fight it out for me")
    while table.match.game.decision.kind == "consent":
        table.device.choose([("no",)])
        table.run()
    assert "Ann did not retreat." in automatic(table.match)


@pytest.mark.parametrize("people", [1, 2])
def test_mining_for_an_ore_run_is_marked_unless_other_people_are_planning(people):
    position = {"step": "movement", "units": [unit(0, "transport", "0:-1,0", 2)]}
    table = Table(new_game("interspace", seed=1, position=position), people=people)
    table.play("0:-1,0", "Set up an ore run", "Asteroids → Terra (1 away)")
    while not table.match.game.view(0)["ledger"] or table.match.game.decision.kind != "economy":
        table.device.choose([("done",)])
        table.run()
    assert any(move.option[0] == "mine" for move in table.match.game.moves())
    assert ("Ann mined for an ore run." in automatic(table.match)) == (people == 1)
