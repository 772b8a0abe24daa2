"""Long work goes in slices, and a table that has been left keeps nothing."""

import gc
import sys
import weakref
from copy import deepcopy
from itertools import count
from unittest.mock import Mock

import pytest

from spacebase_core.spacebase.payout.payment import payment_of
from tests.fuzz.browserless import DEFAULTS
from tests.match.playing import dealt

# isort: split
from spacebase_web.kit import widgets
from spacebase_web.shell.screens import table
from spacebase_web.shell.screens.play import Play
from spacebase_web.shell.storage.summaries import Summary
from spacebase_web.shell.work import garbage, slicer


def test_a_slice_ends_on_time_and_what_follows_the_work_has_a_task_of_its_own(monkeypatch):
    monkeypatch.setattr(slicer, "now", count(step=slicer.SLICE_MS / 4).__next__)
    done, driver, tasks = [], slicer.Slicer(), []
    driver.start(map(done.append, range(10)), lambda: done.append("then"))
    while driver._timer._is_due:
        done.clear()
        driver._timer._hear(None)
        tasks.append([*done])
    assert tasks == [[0, 1, 2, 3], [4, 5, 6, 7], [8, 9], ["then"]]


@pytest.mark.parametrize("end", [slicer.Slicer.stop, slicer.Slicer.dispose])
def test_a_message_that_was_on_its_way_does_not_revive_work_that_has_been_ended(end):
    done, driver = [], slicer.Slicer()
    driver.start(map(done.append, range(3)), lambda: done.append("then"))
    end(driver)
    driver._timer._hear(None)
    assert (done, driver._timer._is_due) == ([], False)


def test_bots_wait_until_all_of_a_press_is_painted_but_not_for_their_own_moves(monkeypatch):
    monkeypatch.setattr(table, "now", lambda: 0)
    app = Mock(settings=DEFAULTS | {"pace": "instant"}, **{"store.is_writing": False})
    screen = table.TableScreen(app, dealt("spacebase", "human,random", 1))
    screen._slicer, starts = Mock(), []
    screen.on_choose(screen.device.view.decision.options[0])
    for app.renderer.is_behind in (True, False, True):
        screen._play_once_stored()
        starts.append(screen._slicer.start.call_count)
    assert starts == [0, 1, 2]


@pytest.mark.parametrize("name", ["spacebase", "interspace"])
@pytest.mark.parametrize("is_over", [False, True])
def test_a_table_that_is_left_destroys_its_proxies_and_lets_go_of_its_match(name, is_over, monkeypatch):
    garbage.collect_soon()  # its timer is for the life of the page
    ffi, proxies = sys.modules["pyodide.ffi"], []
    monkeypatch.setattr(ffi.create_proxy, "side_effect", lambda _: proxies.append(Mock()) or proxies[-1])
    match = dealt(name, "random,random" if is_over else "human,random", 1, turn_limit=2)
    app = Mock(settings=deepcopy(DEFAULTS), sheet=None, notice=None, **{"logbook.find.return_value": None})
    screen = Play(app, match, Summary.blank("a")._replace(game=name))
    if not is_over:
        screen.table.on_hint()
    screen.view()
    screen.drawn()
    screen.leave()
    assert {proxy.destroy.call_count for proxy in proxies} == {1}

    kept = weakref.ref(match)
    del match, screen, app
    for remembering in (ffi, sys.modules["js"]):
        remembering.reset_mock()
    gc.collect()
    assert kept() is None


def test_another_game_empties_the_caches_of_the_last_but_keeps_what_any_game_may_show():
    sizes, drawn = [], widgets.player(0, "Ann")
    for save_id in ("one", "one", "another"):
        garbage.make_room_for(save_id)
        sizes.append(payment_of.cache_info().currsize)
        payment_of((), "deployed", 1)
    assert (sizes[1] > 0, sizes[2]) == (True, 0)
    assert widgets.player(0, "Ann") is drawn
