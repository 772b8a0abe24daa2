"""A bug of ours costs no game: it gives a plain message, the last good save, and a report."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from e2e.faults import planted_bugs as bugs
from e2e.support.either_game import FIRST_QUESTIONS, move_on, next_move
from harness.browser.games import choose_file, download, open_home, seated, visit, wait_for_question
from harness.browser.pages import wait_for_body
from harness.browser.storage import save_id, stored, stored_at_rest
from spacebase_core import GAMES, bot, loads, new_game
from spacebase_core.cli.site.assemble import assemble_site
from spacebase_core.cli.site.sources import WEB
from spacebase_core.reports import read_game_file

REPLAY_WITH_THE_BUGS = """import sys, planted_bugs
from spacebase_core.cli.main import main
planted_bugs.plant_in_the_rules()
sys.exit(main(["replay", sys.argv[1]]))"""
PLANTING = (
    "\nfrom . import planted_bugs\nplanted_bugs.plant_in_the_rules()\nplanted_bugs.plant_in_the_page()\n"
)


@pytest.fixture
def server(start_server, tmp_path):
    web = shutil.copytree(WEB, tmp_path / "web")
    shutil.copy(bugs.__file__, web / "spacebase_web")
    with (web / "spacebase_web/app.py").open("a", encoding="utf-8") as app:
        app.write(PLANTING)
    return start_server(files=assemble_site(web))


def bring_to_the_bug(page, name, seed, seat=0):
    """Imports a game at that seat's first move after the last good turn."""
    game, captain = new_game(name, seed=seed), bot("captain")
    wanted = (seat, FIRST_QUESTIONS[name])
    while game.turn <= bugs.LAST_GOOD_TURN or (game.decision.seat, game.decision.kind) != wanted:
        game.apply(captain.choose(game))
    visit(page, "games", "games")
    choose_file(page, "Import a game", "game.json", seated(game).dumps())
    wait_for_body(page, ":is([data-screen=table], [data-screen=error])")
    return game


def report_of(page, news="the fault is ours"):
    expect(page.get_by_role("alert")).to_contain_text(news)
    expect(page.locator("#app")).not_to_contain_text("PlantedError")
    path = download(page, "Save a report")
    assert "PlantedError" in read_game_file(path.read_bytes())[1].error
    return path


def check_is_reproduced(report):
    command = [sys.executable, "-c", REPLAY_WITH_THE_BUGS, report]
    result = subprocess.run(command, cwd=Path(__file__).parent, capture_output=True, check=False)
    assert result.returncode == 1
    assert b"PlantedError" in result.stdout.partition(b"fails here too")[2], result.stderr


def check_is_kept(page, game, report):
    kept = loads(stored(page)[save_id(page)])
    assert kept.view(0) == game.view(0) == read_game_file(report.read_bytes())[0].view(0)


def test_bugs_in_the_rules_the_bots_and_the_page(page, server, watch):
    watch.expect_errors("PlantedError")
    open_home(page, server)
    for name in GAMES:
        for check in (_in_a_move, _in_a_bot, _in_the_page):
            check(page, name)


def _in_a_move(page, name):
    game = bring_to_the_bug(page, name, bugs.IN_A_PERSONS_MOVE)
    next_move(page).click()
    report = report_of(page)
    check_is_kept(page, game, report)
    check_is_reproduced(report)

    game = bring_to_the_bug(page, name, bugs.IN_A_BOTS_MOVE, seat=1)
    expect(page.get_by_role("button", name="Try again", exact=True)).to_be_visible()
    report = report_of(page)
    check_is_kept(page, game, report)
    check_is_reproduced(report)


def _in_a_bot(page, name):
    game = bring_to_the_bug(page, name, bugs.IN_A_BOT, seat=1)
    check_is_reproduced(report_of(page, "Vega has failed, so a simpler one plays on"))
    assert loads(stored_at_rest(page)).moves(game.move_count)[0].seat == 1


def _in_the_page(page, name):
    game = bring_to_the_bug(page, name, bugs.IN_DRAWING)
    check_is_kept(page, game, report_of(page))

    for seed in (bugs.IN_ADVICE, bugs.AFTER_DRAWING):
        game = bring_to_the_bug(page, name, seed)
        wait_for_question(page)
        check_is_kept(page, game, report_of(page))
        move_on(page)
        assert loads(stored_at_rest(page)).move_count > game.move_count
