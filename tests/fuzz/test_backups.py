"""A damaged backup is refused, or gives those of its settings and games that every screen can show."""

import json
from unittest.mock import Mock

import pytest

from harness.card_tables import card_table, ship
from spacebase_core import GAMES, GameError, new_game
from spacebase_core.match.former import Beside
from spacebase_core.match.opening import open_match
from spacebase_core.table.files.save_format import SAVE
from tests.fuzz.browserless import check_is_all_text, draw_match
from tests.fuzz.damage import damage, damaged_bytes, seeded
from tests.fuzz.outcomes import refused
from tests.interspace.helpers import game_at, unit

# isort: split
from spacebase_core.match import Match
from spacebase_web.shell.screens.home import Home
from spacebase_web.shell.screens.saved import Saved
from spacebase_web.shell.screens.setup import Setup
from spacebase_web.shell.settings_values import DEFAULTS
from spacebase_web.shell.storage.backups import BACKUP, read_backup, write_backup
from spacebase_web.shell.storage.logbook import Logbook
from spacebase_web.shell.storage.summaries import Summary

SETUP = {"seats": [["Ann", "human"], ["", "captain"]], "options": {"turn_limit": "9", "take_backs": True}}
SETTINGS = DEFAULTS | {
    "setups": dict.fromkeys(GAMES, SETUP),
    "always_ask": ["ride"],
    "own_cards": card_table(ship("comet", "1 vp", "1 vp")),
}


@pytest.fixture(scope="module")
def backup():
    fleet = game_at(step="movement", units=[unit(0, "scout", "0:0,0"), unit(0, "transport", "0:0,0")])
    scout, transport = fleet.state.units
    orders = {str(scout): ["trip", "0:1,0", "", 0], str(transport): ["ore_run", "0:0,0", "0:-1,0", 0]}
    games = [
        (Summary.blank(name).brought_up_to(Match(game), 1, "")._replace(**beside), game.dumps())
        for name, game, beside in (
            ("a", new_game(seed=1), {"undo_points": [0]}),
            ("b", fleet, {"notes": {"orders": orders}}),
        )
    ]
    return write_backup(SETTINGS, games)


def check_can_be_shown(backup, shown):
    """Damage mostly leaves the rest as it was, so `shown` remembers what has already passed."""
    summaries = [summary for summary, _ in backup.games]
    if is_new((backup.settings, summaries), shown):
        app = Mock(settings=DEFAULTS | backup.settings, logbook=Logbook("here/"))
        app.store.problem, app.transfers.progress = "", None
        app.store.newest_first.return_value = summaries
        screens = [Home(app), Saved(app, is_lasting=True), *(Setup(app, name) for name in GAMES)]
        check_is_all_text(*(screen.view() for screen in screens))
    for summary, text in backup.games:
        beside = Beside(summary.id, summary.undo_points, summary.notes)
        if is_new((beside, text), shown):
            refused(lambda text=text, beside=beside: open_match(SAVE.parse(text), beside=beside), draw_match)


def is_new(value, shown):
    written = repr(value)  # in which 1, 1.0 and True differ
    found = written not in shown
    shown.add(written)
    return found


@pytest.mark.parametrize("part", ["bytes", "envelope", "settings", "summary", "notes"])
def test_a_damaged_backup(backup, part):
    random, shown = seeded(part), set()

    def read():
        data = json.loads(backup)
        summary = data["games"][1]["summary"]
        parts = {"settings": data["settings"], "summary": summary, "notes": {"in": summary["notes"]}}
        damage(parts.get(part, data), random)
        return read_backup(damaged_bytes(backup, random) if part == "bytes" else json.dumps(data))

    outcomes = {refused(read, lambda found: check_can_be_shown(found, shown)) for _ in range(100)}
    assert outcomes == ({True, False} if part in ("bytes", "envelope") else {False})


@pytest.mark.parametrize(
    "entry", [7, {}, {"save": None}, {"save": "{", "summary": 1}, {"save": "x" * 50, "summary": {"id": "?"}}]
)
def test_one_bad_game_or_setting_never_stops_the_others(backup, entry):
    data, whole = json.loads(backup), read_backup(backup)
    data["games"].insert(0, entry)
    data["settings"] |= {"theme": "plaid", "own_cards": "id,deck\nx,9"}
    found = read_backup(json.dumps(data))
    assert found.games[-2:] == whole.games
    assert len(found.games) + found.lost_games == 3
    assert found.lost_settings == ["theme", "own_cards"]
    assert found.settings["always_ask"] == ["ride"]


def test_a_save_that_was_changed_inside_a_backup_is_no_longer_taken_on_trust():
    games = [(Summary.blank("a")._replace(release="this one"), '{"moves": 1}')]
    backup = write_backup({}, games)
    assert read_backup(backup).games == games
    assert read_backup(backup.replace(": 1}", ": 2}")).games == [(Summary.blank("a"), '{"moves": 2}')]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_backup_that_an_editor_has_saved_still_restores(backup, encoding):
    edited = json.dumps(json.loads(backup), indent=2).replace("\n", "\r\n")
    assert read_backup(edited.encode(encoding)) == read_backup(backup)


def test_a_backup_past_the_limits_or_from_a_newer_release_is_refused(backup):
    with pytest.raises(GameError, match="over 300 MB"):
        BACKUP.check_size(BACKUP.largest + 1)
    with pytest.raises(GameError, match="over 32 levels"):
        read_backup("[" * 33 + "]" * 33)
    with pytest.raises(GameError, match="newer release"):
        read_backup(json.dumps(json.loads(backup) | {"version": BACKUP.version + 1}))


@pytest.mark.parametrize("order", [["trip", "9:9,9", "", 0], ["ore_run", "0:0,0", "9:9,9", 0]])
def test_an_order_that_names_a_region_off_the_map_does_not_stop_the_table(backup, order):
    data = json.loads(backup)
    orders = data["games"][1]["summary"]["notes"]["orders"]
    orders |= dict.fromkeys(orders, order)
    found = read_backup(json.dumps(data))
    assert len(found.games) == 2
    check_can_be_shown(found, set())
