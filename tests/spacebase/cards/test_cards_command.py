"""`spacebase cards`."""

import os
import subprocess
import sys
from importlib.resources import files

import pytest

from harness.card_tables import card_table, ship
from spacebase_core.cli.main import main
from spacebase_core.spacebase.cards.sets import built_in
from spacebase_core.spacebase.cards.sheets import read_sheet

COLONIES = [ship(f"c{number}", "1 vp once", deck="colony") for number in range(89)]


@pytest.fixture
def run(tmp_path, capsys):
    def run(*arguments, table=None):
        if table is not None:
            path = tmp_path / "mine.csv"
            path.write_text(table, encoding="utf-8")
            arguments = (*arguments, str(path))
        return main(["cards", *arguments]), *capsys.readouterr()

    return run


def kept(output):
    return {card_id: card for card_id, card in read_sheet(output).items() if card}


def test_with_no_file_it_prints_the_base_set_in_utf_8_with_its_mark_whatever_the_locale():
    ascii_only = {**os.environ, "LC_ALL": "C", "PYTHONIOENCODING": "ascii"}
    command = [sys.executable, "-m", "spacebase_core", "cards"]
    printed = subprocess.run(command, env=ascii_only, capture_output=True, check=True).stdout
    base = files("spacebase_core.spacebase.cards") / "base.csv"
    assert printed == base.read_text(encoding="utf-8").encode("utf-8-sig")


def test_a_file_is_laid_over_the_base_set_and_the_output_gives_that_set_again(run):
    status, output, _ = run(
        table=card_table(ship("tuan", cost=5), ship("skiff"), {"id": "ride", "deck": "out"})
    )
    assert (status, kept(output)["tuan"].cost) == (0, 5)
    assert set(kept(output)) == set(built_in("base")) - {"ride"} | {"skiff"}
    assert run(table=output)[1] == output


def test_frontier_adds_our_fleet(run):
    assert list(kept(run("--frontier")[1])) == [*built_in("base"), *built_in("frontier")]


def test_only_takes_the_file_as_the_whole_set(run):
    table = card_table(ship("skiff", "1 vp"), ship("dinghy", deck="start", cost=""))
    output = run("--only", table=table)[1]
    assert list(kept(output)) == ["skiff", "dinghy"]
    assert set(kept(run(table=output)[1])) == {"skiff", "dinghy"}


@pytest.mark.parametrize(
    ("arguments", "table", "cause"),
    [
        ((), card_table(ship("skiff", sector=0)), "mine.csv: Row 2, column sector"),
        (("--only",), card_table(ship("skiff")), "No game with these cards could end"),
        ((), card_table(*COLONIES), "mine.csv: A card set may have at most 100 colonies"),
        (("--only",), None, "needs a FILE"),
        (("no-such-table.csv",), None, "no-such-table.csv: "),
    ],
)
def test_a_refusal_is_one_line_and_no_table(run, arguments, table, cause):
    status, output, error = run(*arguments, table=table)
    assert (status, output, error.count("\n")) == (1, "", 1)
    assert cause in error


@pytest.mark.parametrize(
    "command", [["cards"], ["simulate", "--bots", "random,random", "--games", "1", "--jobs", "1", "--cards"]]
)
@pytest.mark.parametrize(("encoding", "notes"), [("mac_roman", 1), ("cp1252", 1), ("utf-16", 0)])
def test_a_table_that_is_not_unicode_opens_with_a_note_on_stderr(tmp_path, capsys, command, encoding, notes):
    (tmp_path / "mine.csv").write_text(card_table(ship("x", name="Chrétien Jähn")), encoding)
    assert main([*command, str(tmp_path / "mine.csv")]) == 0
    output, error = capsys.readouterr()
    assert error.count("mine.csv: The file is not Unicode, so it was read as Windows-1252.") == notes
    assert "Windows-1252" not in output
