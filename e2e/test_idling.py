"""A table that waits for a person asks nothing of the processor."""

from harness.browser.games import bring, crowded_game, late_game, open_home, press_at_random, question
from harness.browser.idling import COUNT_WAITS, left_in_hand


def test_an_idle_table_of_either_game_has_no_timer_frame_or_animation(new_page, server):
    page = new_page(service_workers="block")
    page.add_init_script(COUNT_WAITS)
    open_home(page, server)
    assert "animation drift" in left_in_hand(page, looks=1)  # the home screen's, which shows that it can tell
    for game, advice in (crowded_game(), ".advice.best"), (late_game(players=2), "[data-do*=accept_hint]"):
        bring(page, game)
        question(page).get_by_role("button", name="Hint").click()
        page.wait_for_selector(advice)
        assert left_in_hand(page) == []
        page.click(advice)
        press_at_random(page, 2)
        assert left_in_hand(page) == []
