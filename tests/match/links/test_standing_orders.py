"""What is chosen for a person while the game is on another device."""

from functools import cache

import pytest

from harness.turn_links import Friends, dealt, opened, play_here
from spacebase_core import GameError, Seating, bot, new_game
from spacebase_core.match import Match
from spacebase_core.match.links import sending
from spacebase_core.match.links.memory import Links
from spacebase_core.match.memory import Memory
from spacebase_core.spacebase import stand_in
from spacebase_core.spacebase.advice.ways import way_along, ways
from spacebase_core.spacebase.coach import hint
from spacebase_core.spacebase.payout.trials import open_choice
from spacebase_core.table.thinking import finished


def made_in_absence(sent):
    """The numbers of the moves that were made for a person on another's device."""
    start, numbers = 0, []
    for link in sent:
        absent = link.by.seating.seats_of("link")
        numbers += [at for at, move in enumerate(link.by.game.moves(start), start) if move.seat in absent]
        start = link.by.game.move_count
    return numbers


@cache
def questions_out_of_turn():
    found = []
    for seed in range(3):
        game, captain = new_game("spacebase", 4, seed, frontier=True), bot("captain")
        while not game.over:
            if game.decision.seat != game.state.active and len(game.decision.options) > 1 and game.turn > 6:
                found.append(game.redeal(game.decision.seat, 0))
            game.apply(captain.choose(game))
    return found


def test_by_default_the_coachs_best_is_taken_and_marked_in_its_owners_log():
    friends = Friends(dealt("spacebase", "human,link", 2))
    sent = list(friends.links())
    game, marked = sent[-1].by.game, 0
    for number in made_in_absence(sent):
        before, move = game.at(number), game.moves(number)[0]
        assert move.option == hint(before)[0].path[0]
        if move.events and len(before.decision.options) > 1:
            assert number in [mark.move for mark in friends.matches[move.seat].memory.unasked]
            marked += 1
    assert marked > 20
    for device, match in friends.matches.items():
        bought = {at for at, move in enumerate(game.moves()) if move.kind == "buy"}
        assert not bought & {mark.move for mark in match.memory.unasked}, device


@pytest.mark.parametrize("resource", ["vp", "credits", "income"])
def test_a_preference_takes_the_most_that_the_roll_pays_without_a_charge(resource):
    overruled = 0
    for game in (game for game in questions_out_of_turn() if game.decision.kind == "take"):
        free = [way for way in ways(game.state) if not way.cards_used]
        if len({way.gains[resource] for way in free}) > 1 and hint(game)[0].chance < 1:
            ahead, path = game.copy(), []
            while (asked := open_choice(ahead.state)) and asked.seat == game.decision.seat:
                path.append(finished(stand_in.answer(ahead, resource)))
                ahead.apply(path[-1])
            assert way_along(game.state, path).gains[resource] >= max(way.gains[resource] for way in free)
            overruled += path[0] != hint(game)[0].path[0]
    assert overruled or resource == "income"  # which the coach seldom passes up


def test_keeping_charges_spends_none_where_the_coach_would():
    usable = [
        it for it in questions_out_of_turn() if any(option[0] == "use" for option in it.decision.options)
    ]
    tempting = [game for game in usable if (best := hint(game)[0]).path[0][0] == "use" and best.chance < 1]
    assert tempting
    assert all(finished(stand_in.answer(game, "charges"))[0] != "use" for game in tempting)


def test_an_order_and_a_name_travel_with_the_next_link_and_only_their_owner_changes_them():
    ann = dealt("spacebase", "human,link", 1)
    bo = opened(play_here(ann)).match
    sending.give_order(bo, 1, "income")
    sending.rename(bo, 1, " Bodil\n")
    sending.give_order(ann, 0, "vp")  # after her link has gone
    sending.rename(ann, 0, "Ann")
    ann = opened(play_here(bo), ann).match
    assert (sending.links_of(ann).orders, ann.seating.names) == (["vp", "income"], ("Ann", "Bodil"))
    for seat, name, cause in ((1, "X", "not played on this"), (0, "bodil", "already"), (0, " ", "empty")):
        with pytest.raises(GameError, match=cause):
            sending.rename(ann, seat, name)


def first_asked_out_of_turn(game, kind, order):
    """Captains play up to such a question. The seat that it is put to plays by link, under this order."""
    captain = bot("captain")
    while (
        game.decision.kind != kind or game.decision.seat == game.state.active or not game.decision.options[1:]
    ):
        game.apply(captain.choose(game))
    absent = game.decision.seat
    game.seating = Seating(("Ann", "Bo"), ("human", "human")).with_player(absent, "link")
    links = Links.begun(game.seating)
    links.orders[absent] = order
    return Match(game, Memory(links=links)), absent


def test_the_stand_in_is_given_its_seats_order_and_view_and_if_it_fails_the_person_is_asked(monkeypatch):
    given = []

    def answer(game, order):
        given.append((order, game.options["seed"], game.move_count))
        yield
        raise ZeroDivisionError

    monkeypatch.setattr(stand_in, "answer", answer)
    match, absent = first_asked_out_of_turn(new_game("spacebase", seed=77), "take", "income")
    with pytest.raises(ZeroDivisionError):
        match.run()
    assert (given, sending.addressees(match)) == ([("income", 0, 0)], [absent])


def test_in_interspace_the_captain_defends_an_absent_person_unless_they_want_to_be_asked():
    match, absent = first_asked_out_of_turn(new_game("interspace", 2, 0), "retreat", "ask")
    game = match.game.copy()
    assert opened(sending.turn_link(match).code).match.game.decision == game.decision
    assert sending.addressees(match) == [absent]
    match = Match(game.copy())
    match.run()
    assert match.game.moves(game.move_count)[0].option == bot("captain", absent).choose(game)
    # "Did not retreat" and the like are the assistant's words, and need not be true of a captain.
    assert not any(mark.deed for mark in match.memory.unasked)
