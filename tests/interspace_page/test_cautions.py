"""The moves that the table asks about twice."""

import pytest

from tests.interspace_page.tables import Table, card_positions, staged, unit

HOME, BESIDE = "0:0,0", "0:0,1"


def bomb_on_own_colony():
    return staged(unit(0, "colony_ship", "0:1,0"), own=["nova_bombs"], step="contact")


def draft():
    return card_positions()["draft"]


def refit():
    return card_positions()["late_refit"]


def scout_picked_by_null_space():
    game = staged(unit(0, "scout", HOME), step="movement", hexes={BESIDE: "null_space"})
    game.apply(("pick", 1))
    return game


def boat_from_home():
    return staged(unit(0, "patrol_boat", BESIDE), step="movement")


@pytest.mark.parametrize(
    ("position", "presses", "warning"),
    [
        (bomb_on_own_colony, ["Detonate"], "Destroy Kor? The planet is your own."),
        (draft, ["Take none"], "Take no breakthrough?"),
        (refit, [HOME, "Destroyer", "Finish refit"], "Throw the parts away?"),
        (refit, [BESIDE, "With 3 ore", "Patrol boat", "Patrol boat", "Finish refit"], "carries 3 ore."),
        (scout_picked_by_null_space, [BESIDE], "These units will be lost"),
        (boat_from_home, ["End movement"], "1 patrol boat will be lost"),
    ],
)
def test_nothing_happens_until_it_is_confirmed(position, presses, warning):
    table = Table(position())
    table.device.uncover()
    game, (*earlier, last) = table.match.game, presses
    for text in earlier:
        table.press(text)
    before = game.move_count

    table.press(last)
    assert warning in table.view.question()
    table.view.on_go_back()
    table.draw()
    assert (game.move_count, warning in table.view.question()) == (before, False)

    table.press(last)
    table.press("Do it anyway")
    assert game.move_count > before
