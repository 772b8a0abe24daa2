"""Every lesson of both games can be finished, and ends as it says, whatever legal moves are tried."""

from copy import copy
from itertools import combinations

import pytest

from tests.interspace_page.tables import parts, text_of
from tests.lessons.learner import LESSONS, Learner


def purse(game):
    seat = game.view(0)["seats"][0]
    return seat["credits"], seat["income"], seat["vp"]


def deeds(game, kind):
    return [event[2:] for event in game.events if event[:2] == (kind, 0)]


# What each lesson's closing words, or its last step, tell the learner.
ENDINGS = {
    "spacebase/dice": lambda game: purse(game) == (5, 0, 0),
    "spacebase/deploying": lambda game: purse(game) == (2, 0, 0),
    "spacebase/income": lambda game: purse(game) == (3, 3, 0),
    "spacebase/arrows": lambda game: purse(game) == (7, 0, 0),
    "spacebase/charges": lambda game: purse(game) == (10, 0, 0),
    "spacebase/colonies": lambda game: purse(game) == (0, 0, 41),
    "interspace/first-turn": lambda game: game.state.planets["Solne"].owner == 0,
    "interspace/ore": lambda game: (
        [deed[1] for deed in game.view(0)["ledger"] if deed[0] == "converted"] == [0]
    ),
    "interspace/war": lambda game: game.state.planets["Mervtu"].owner == 0,
    "interspace/fleet": lambda game: (
        [deed[1] for deed in deeds(game, "fired")][:1] == ["battleship"]
        and not [event for event in game.events if event[0] == "fired" and event[3] == "cruiser"]
        and [deed[1:] for deed in deeds(game, "shield")] == [("destroyer", 1), ("destroyer", 0)]
        and game.state.units[1].hex == "0:1,0"
        and (game.state.planets["Mervtu"].owner, game.state.planets["Mervtu"].industry) == (0, 3)
    ),
    "interspace/basic": lambda game: deeds(game, "built") == [("Home 1", "colony_ship")],
    "interspace/advanced": lambda game: (
        deeds(game, "drew") == [("lost_colonists",)] and game.state.units[2].hex == "0:0,1"
    ),
}


def gestures(game):
    """Every option, and in InterSpace every way to pick a group and send it or leave it."""
    options = game.decision.options
    yield from ([option] for option in options)
    picks = [option for option in options if option[0] == "pick"]
    for group in (group for size in range(len(picks)) for group in combinations(picks, size + 1)):
        if len({game.state.units[number].hex for _, number in group}) == 1:
            trial = game.copy()
            for pick in group:
                if not trial.decision.allows(pick):  # a retreat must leave its screen
                    break
                trial.apply(pick)
            else:
                yield from ([*group, option] for option in trial.decision.options if option[0] != "pick")


def endings(path, played=()):
    """The game after each way through a lesson."""

    def replayed():
        learner = Learner(path)
        for gesture in played:
            learner.device.choose(gesture)
            learner.run()
        return learner

    learner = replayed()
    game = learner.match.game
    if learner.guide.task is None:
        return [game]
    accepted = [gesture for gesture in gestures(game) if copy(learner.match.guide).accepts(game, gesture)]
    assert accepted, f"Nothing answers step {len(played) + 1} after {played}."
    return [ending for gesture in accepted for ending in endings(path, (*played, gesture))]


@pytest.mark.parametrize("path", LESSONS)
def test_every_way_through_a_lesson_ends_as_it_says(path):
    assert all(map(ENDINGS[path], endings(path)))


OPENING = "Scout", "Grow", "End economy"
TO_THE_FRONT = "0:2,0", "End movement", "Attack at Mervtu", "Line is ready", "invade Mervtu 2"
AS_TOLD = {
    "first-turn": (*OPENING, "0:0,-1", "All", "0:1,-2", "End movement", "Colonize Solne"),
    "ore": ("Mine", "End economy", "0:-1,0", "0:0,0", "Unload 4 ore", "End movement", "refine Home 1 4"),
    "war": ("0:1,0", *TO_THE_FRONT),
    "fleet": (
        *("Attack at Mervtu", "Battleship", "Line is ready", "Cruiser", "Destroyer", "0:1,0"),
        *("As last round", "bombard Mervtu 1", "invade Mervtu 2"),
    ),
    "basic": ("build Home 1 colony_ship", "Grow", "End economy"),
    "advanced": (
        *("raise Home 1 tech", "End economy", "Drive Improvement"),
        *("0:0,0", "0:0,1", "0:0,-1", "0:0,-2"),
    ),
}


@pytest.mark.parametrize("name", AS_TOLD)
def test_pressing_what_an_interspace_lesson_says_finishes_it(name):
    learner = Learner(f"interspace/{name}")
    learner.play(*AS_TOLD[name])
    assert "Lesson complete" in learner.draw().html
    learner.app.settings.include.assert_called_once_with("lessons_done", f"interspace/{name}")


def nudge(learner):
    return "".join(map(text_of, parts(learner.draw(), "nudge")))


def test_staying_does_not_count_as_exploring():
    learner = Learner("interspace/first-turn")
    learner.play(*OPENING, "0:0,-1", "All", "Stay")
    assert (learner.guide.done, "to an unknown hex" in nudge(learner)) == (3, True)


def test_a_move_that_spoils_a_later_step_is_taken_back_with_the_group_still_in_hand():
    learner = Learner("interspace/war")
    learner.play("0:1,0")
    learner.view.on_toggle(3)
    learner.play("0:2,0")
    assert learner.match.game.move_count == 0
    assert "taken back. Send the destroyer and both assault boats" in nudge(learner)

    learner.play("All", *TO_THE_FRONT)
    assert learner.guide.task is None


def test_either_transport_may_carry_the_ore():
    learner = Learner("interspace/ore")
    learner.play("Asteroids", "Fill transport 2 first", *AS_TOLD["ore"][1:])
    assert learner.guide.task is None


def test_the_income_lesson_shows_the_credits_that_it_names():
    learner = Learner("spacebase/income")
    for option in ("roll",), ("sum", 9):
        learner.device.choose([option])
        learner.run()
    before, said = purse(learner.match.game)[0], learner.guide.task.say
    learner.device.choose([("buy", "farkas", 7)])
    assert f"all {before} of your credits, yet you will be left with {purse(learner.match.game)[0]}." in said
