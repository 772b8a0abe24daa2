"""Whatever is typed after `spacebase`, it does the job or says why not."""

from unittest.mock import Mock

import pytest

from spacebase_core import new_game
from spacebase_core.cli import build, play
from spacebase_core.cli.main import main
from tests.fuzz.damage import seeded

SHORT_MATCH = "--bots random,random --games 1 --jobs 1 --max-decisions 30"
COMMANDS = (
    "play --no-browser --port 0",
    "build site",
    "replay save.json",
    "cards cards.csv --frontier --only",
    f"simulate {SHORT_MATCH} --seed 1 --edition 2018 --miners --cards cards.csv --turn-limit 2 --json",
    f"simulate {SHORT_MATCH} --game interspace --rules basic --seed 1 --turn-limit 2",
)
ODD_WORDS = (
    *(
        "",
        " ",
        "-",
        "--",
        "-1",
        "0",
        "1.5",
        "²",
        "٣",
        "1_0",
        "9" * 5000,
        "x" * 5000,
        "\udcff",
        "é",
        "%s",
        "\n",
    ),
    *(".", "missing/file", "save.json", "save.json/x", "cards.csv", "noise", "--json", "--only", "--miners"),
    *("random", "random,", "random," * 9 + "random", "interspace", "advanced"),
)


@pytest.fixture(autouse=True)
def scratch_folder(tmp_path, monkeypatch):
    """Nothing is really built or served, and every path lies in here."""
    (tmp_path / "save.json").write_text(new_game(seed=1).dumps())
    (tmp_path / "cards.csv").write_text("id,deck\nride,out\n")
    (tmp_path / "noise").write_bytes(seeded("noise").randbytes(999))
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(build, "assemble_site", lambda **_: {"index.html": b"", "sw.js": b""})
    monkeypatch.setattr(play, "run", Mock(return_value=0))


@pytest.mark.parametrize("command", COMMANDS)
def test_a_mistyped_command(command, capfd):
    random, outcomes = seeded(command), set()
    # Without these, a match would be long, or start processes.
    limits = SHORT_MATCH.split()[2:] if command.startswith("simulate") else []
    for changes in (0, *[1] * 60, *[2] * 20):
        words = command.split()
        for _ in range(changes):
            place = random.randrange(1, len(words) + 1)
            words[place : place + random.randrange(2)] = random.choices(ODD_WORDS, k=random.choice((0, 1, 1)))
        try:
            status = main(words + limits)
        except SystemExit as refusal:
            status = refusal.code
        complaint = capfd.readouterr().err
        assert status == 0 or ("spacebase" in complaint and "Traceback" not in complaint), words
        outcomes.add(status == 0)
    assert outcomes == {True, False}
