"""`spacebase simulate`, and the matches behind it."""

import json
import os
import signal
import subprocess
import sys
from fractions import Fraction

import pytest

from harness.card_tables import card_table, left_out, ship
from spacebase_core import GAMES, new_game
from spacebase_core.cli.main import main
from spacebase_core.cli.simulation.match import Match
from spacebase_core.cli.simulation.report import interval
from spacebase_core.cli.simulation.tally import Tally

RANDOM_PAIR = ("--bots", "random,random")


@pytest.fixture
def simulate(capsys):
    def run(*arguments, jobs=1):
        assert main(["simulate", "--json", "--jobs", str(jobs), *map(str, arguments)]) == 0
        return json.loads(capsys.readouterr().out)

    return run


@pytest.mark.parametrize("game", GAMES)
def test_every_game_is_won_drawn_or_unfinished(simulate, game):
    result = simulate("--game", game, *RANDOM_PAIR, "--games", 3, "--turn-limit", 3)
    assert result["games"] == sum(result["wins"]) + result["drawn"] + result["unfinished"] == 3


def test_wins_follow_the_order_of_the_bots_and_not_the_seats(simulate):
    assert simulate("--bots", "random,captain", "--games", 2)["wins"] == [0, 2]


def test_each_bot_has_each_seat_equally_often():
    match = Match("spacebase", ["random"] * 3, seed=0)
    for seat in range(3):
        assert sorted(match.entrant(number, seat) for number in range(3)) == [0, 1, 2]


def test_the_result_depends_on_the_seed_and_not_on_the_jobs(simulate):
    arguments = ("--bots", "random,random,random", "--games", 9, "--miners", "--card-report")
    alone = simulate(*arguments, "--seed", 5)
    assert simulate(*arguments, "--seed", 5, jobs=2) == alone
    assert simulate(*arguments, "--seed", 6)["cards"] != alone["cards"]


def test_a_game_past_the_cap_is_unfinished(simulate):
    result = simulate(*RANDOM_PAIR, "--games", 2, "--max-decisions", 5)
    assert (result["unfinished"], result["wins"], result["mean_turns"]) == (2, [0, 0], None)


def test_a_shared_win_is_split(simulate, tmp_path):
    # With only a colony that nobody can afford there is no scoring, so every game is a tie.
    file = tmp_path / "nothing.csv"
    folly = ship("folly", "50 vp once", deck="colony", cost=999)
    file.write_text(card_table(*left_out("1", "2", "3", "colony"), folly))
    result = simulate(*RANDOM_PAIR, "--games", 3, "--turn-limit", 1, "--cards", file)
    assert (result["wins"], result["shared"]) == ([1.5, 1.5], 3)


def test_the_card_report_covers_the_cards_of_a_file(simulate, tmp_path):
    file = tmp_path / "mine.csv"
    gift = ship("gift", "50 vp once", deck="colony", cost=0)
    file.write_text(card_table(gift, ship("folly", "1 vp once", deck="colony", cost=999)))
    result = simulate("--bots", "captain,captain", "--games", 2, "--cards", file)
    rates = {card["id"]: (card["offered"], card["buy_rate"], card["win_rate"]) for card in result["cards"]}
    assert rates["gift"] == (2, 1, 1)
    assert rates["folly"] == (2, 0, None)


def test_a_ship_dealt_to_a_hand_is_neither_offered_nor_bought():
    game, tally = new_game(seed=1), Tally(2)
    tally.add_cards(game, game.view()["shipyard"])
    assert (len(tally.offered), tally.bought) == (18, {})


def test_tallies_add_up_exactly():
    total, third = Tally(1), Tally(1)
    third.wins = [Fraction(1, 3)]
    for _ in range(30):
        total.merge(third)
    assert total.wins == [10]


def test_the_interval_is_wilsons():
    assert interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


def test_the_table_goes_to_stdout_and_progress_to_stderr(capsys):
    assert main(["simulate", *RANDOM_PAIR, "--games", "2", "--jobs", "1", "--card-report"]) == 0
    printed = capsys.readouterr()
    assert "Unfinished: 0." in printed.out
    assert "hartsfield" in printed.out
    assert "2 of 2 games" in printed.err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--bots", "captain"], "at least two"),
        (["--bots", "captain,pirate"], "no bot 'pirate'"),
        (["--bots", ",".join(["random"] * 8)], "from 2 to 7"),
        ([*RANDOM_PAIR, "--games", "0"], "from 1 up"),
        ([*RANDOM_PAIR, "--jobs", "many"], "from 1 up"),
        ([*RANDOM_PAIR, "--edition", "2020"], "2022"),
        ([*RANDOM_PAIR, "--rules", "basic"], "rules"),
        ([*RANDOM_PAIR, "--cards", "no-such-file.csv"], "no-such-file.csv"),
    ],
)
def test_a_bad_argument_is_refused_with_its_cause(capsys, arguments, cause):
    try:
        status = main(["simulate", *arguments])
    except SystemExit as refusal:
        status = refusal.code
    printed = capsys.readouterr()
    assert status != 0
    assert printed.out == ""
    assert cause in printed.err.splitlines()[-1]


@pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
def test_ctrl_c_stops_every_process_without_a_traceback():
    command = [
        sys.executable,
        "-m",
        "spacebase_core",
        "simulate",
        *RANDOM_PAIR,
        "--games",
        "600",
        "--jobs",
        "2",
    ]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, start_new_session=True, preexec_fn=obey_ctrl_c, **pipes) as process:  # noqa: PLW1509
        process.stderr.readline()  # the first progress: the workers are at it
        os.killpg(process.pid, signal.SIGINT)
        output, errors = process.communicate(timeout=60)  # ends only once the workers have closed the pipes
    assert (process.returncode, output) == (130, "")
    assert "Traceback" not in errors


def obey_ctrl_c():
    """Tests started in the background inherit an ignored SIGINT."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
