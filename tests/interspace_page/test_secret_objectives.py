"""What the table shows to other people must not depend on a secret objective."""

import pytest

from tests.fuzz.browserless import whole_log
from tests.interspace_page.tables import Table, encounter, staged, unit


def everything_on_show(table):
    views = [table.draw(), whole_log(table.device)]
    views += [table.sheet(*action) for action in (["show_cards"], ["show_news"], ["show_atlas"])]
    views += [table.sheet("show_player", seat) for seat in (0, 1)]
    table.view.on_open_hex("0:0,0")
    return "".join(view.html for view in (*views, table.draw())) + table.view.question()


def game_of(objective, step):
    return staged(unit(0, "colony_ship", "0:0,0", strains=[0]), objective=objective, step=step)


@pytest.mark.parametrize(("step", "live"), [("economy", True), ("movement", True), ("economy", False)])
def test_a_shared_screen_looks_the_same_whatever_the_objective(step, live):
    objectives = ("builders", "parasites", "royalists", "conquerors")
    shown = {everything_on_show(Table(game_of(objective, step), live=live)) for objective in objectives}
    assert len(shown) == 1
    assert "Techies" not in shown.pop()


def test_the_holder_sees_it_behind_the_cover_or_on_asking():
    planning = Table(game_of("parasites", "economy"))
    planning.device.uncover()
    assert "Parasites" in planning.draw().html
    assert "Techies" not in everything_on_show(planning)

    moving = Table(game_of("parasites", "movement"))
    moving.draw()
    assert "Parasites" in moving.sheet("show_secrets", 0).html
    assert "objective" not in moving.sheet("show_secrets", 1).html


def test_a_lone_person_always_sees_their_own_and_no_bots():
    shown = everything_on_show(Table(game_of("parasites", "movement"), people=1))
    assert "Parasites" in shown
    assert "Infested" in shown
    assert "Techies" not in shown


def test_a_question_whose_options_would_tell_has_a_cover():
    assert Table(encounter("merchants", objective="conquerors")).device.view.covered
