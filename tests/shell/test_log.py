"""The log shows what the page did for a person, and nothing else, as automatic."""

import json

import pytest

from spacebase_core import Seating, bot, new_game
from tests.fuzz.browserless import DEFAULTS, Session
from tests.interspace_page.tables import Table, text_of, unit


def seated(game):
    game.seating = Seating(("Ann", "Bo", "Cy")[: game.players], ("human", "cadet", "cadet")[: game.players])
    return Session(game, DEFAULTS)


def marked(session, turn):
    return [line for line, is_unasked in session.log.lines(turn) if is_unasked]


def told(session):
    return text_of(session.log.view())


@pytest.mark.parametrize("seed", range(12))
def test_each_answer_given_for_a_person_is_marked_and_survives_a_reload(seed):
    options = {"edition": (2022, 2018)[seed % 2], "miners": seed % 3 == 0}
    session, person = seated(new_game("spacebase", 2 + seed % 2, seed, **options)), bot("random", seed)
    game, answered = session.game, []
    while not game.over and game.turn <= 25:
        decision, turn = game.decision, len(session.log.turns) - 1
        before, is_unasked = len(marked(session, turn)), decision.seat == 0 and not session.asking
        session.choose([person.choose(game)]) if session.asking else session.step()
        added = marked(session, turn)[before:]
        if not is_unasked or len(decision.options) == 1:
            assert not added
        elif game.moves(game.move_count - 1)[0].option == ("pass",):
            cards = {option[1] for option in decision.options if option[0] == "use"}
            passes = " ".join(line.text for line in marked(session, turn) if "passed on" in line.text)
            assert all(game.state.settings.cards.by_id[card].short_name in passes for card in cards)
        else:
            assert [line.seat for line in added] == [0], decision
            answered += added
    assert answered
    assert told(Session(game.copy(), DEFAULTS, notes=json.loads(json.dumps(session.notes)))) == told(session)


def a_charged_ability_that_can_wait():
    seats = [{"deployed": {"3": ["grissom"]}, "charges": {"grissom": 2}}, {}, {}]
    position = {"first": 0, "active": 1, "rolls": [[5, 6]], "seats": seats}
    session = seated(new_game("spacebase", 3, 1, position=position))
    session.choose([("pass",)])  # asked, since the roll could charge it again
    while session.game.state.active == 1:
        session.step()
    return session


def test_a_pass_is_told_once_a_turn():
    session = a_charged_ability_that_can_wait()
    assert sum(move[::2] == (0, ("pass",)) for move in session.game.moves(1)) > 1
    assert [line.text for line in marked(session, 1)].count("Ann passed on Grissom.") == 1


def test_a_move_that_is_taken_back_and_made_by_hand_loses_its_mark():
    session = seated(new_game("spacebase", 2, 1, position={"rolls": [[1, 2]]}))
    session.choose([("roll",)])
    session.step()
    assert "automatic" in told(session)
    session.undo()
    session.choose([("sum", 3)])
    assert "automatic" not in told(session) + told(Session(session.game, DEFAULTS, notes=session.notes))


@pytest.mark.parametrize("damaged", [7, ["0"], {"0": 7, "x": "y", "-1": ""}])
def test_damaged_marks_are_dropped(damaged):
    game = a_charged_ability_that_can_wait().game
    assert "automatic" not in told(Session(game, DEFAULTS, notes={"unasked": damaged}))


def test_a_battle_fought_out_by_the_page_says_so():
    units = [unit(0, "cruiser", "0:0,1", 5), unit(1, "galaxy_station", "0:0,1")]
    position = {"step": "contact", "units": units, "dice": [6] * 12}
    table = Table(new_game("interspace", seed=1, position=position), people=1)
    table.play("attack 0:0,1", "Fight it out for me")
    while table.session.game.decision.kind == "consent":
        table.session.choose([("no",)])
        table.run()
    assert "Ann did not retreat. automatic" in told(table.session)


@pytest.mark.parametrize("people", [1, 2])
def test_mining_for_an_ore_run_is_marked_unless_other_people_are_planning(people):
    position = {"step": "movement", "units": [unit(0, "transport", "0:-1,0", 2)]}
    table = Table(new_game("interspace", seed=1, position=position), people=people)
    table.play("0:-1,0", "Asteroids → Ann's home world (1 away)")
    while not table.session.game.view(0)["ledger"] or table.session.game.decision.kind != "economy":
        table.session.choose([("done",)])
        table.run()
    assert any(move.option[0] == "mine" for move in table.session.game.moves())
    assert ("Ann mined for an ore run. automatic" in told(table.session)) == (people == 1)


def test_a_setup_with_nothing_to_tell_has_no_heading():
    assert "Setup" in told(seated(new_game("spacebase", 2, 1)))
    assert "Setup" not in told(seated(new_game("spacebase", 2, 1, position={"phase": "buy"})))
