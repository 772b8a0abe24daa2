"""mypy catches a slip in the games' vocabulary. Each is planted in a shadow of the real source."""

import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from spacebase_core import GAMES

ROOT = Path(__file__).parents[2]
CORE, PAGE = "spacebase_core/{game}/", "web/spacebase_web/{game}/"
TYPO, ARGUMENT = "x", ", 1"
MAKES_EVENT, MAKES_STEP = r"\.(?:events\.append|emit)\(\(", r"\.(?:pending\.append|then)\(\("

# Where to look, a pattern that ends where the slip goes, and the slip.
MISTAKES = {
    "an extra value in an event": (CORE, MAKES_EVENT + r'"\w+", seat(?=, \w+\)\))', ARGUMENT),
    "an extra argument in a step": (CORE, MAKES_STEP + r'"\w+", seat(?=\))', ARGUMENT),
    "an extra argument in an option": (CORE, r'\[\("(?:peek|set|deploy|hit|zone)", \w+(?=\) for)', ARGUMENT),
    "an extra argument for an action": (PAGE, r"\bdo\(\w+\.on_\w+(?=\))", ARGUMENT),
    "a misspelt step, where it is queued": (CORE, MAKES_STEP + r'"\w+', TYPO),
    "a misspelt step, where it is registered": (CORE, r'@STEPS\.step\("\w+', TYPO),
    "a misspelt step, where it is answered": (CORE, r'@STEPS\.answer\("\w+', TYPO),
    "a misspelt step, where it is compared": (CORE, r'step\[0\] [=!]= "\w+', TYPO),
    "a misspelt event, where it is made": (CORE, MAKES_EVENT + r'"\w+', TYPO),
    "a misspelt event, where it is compared": (CORE, r'event\[0\] [=!]= "\w+', TYPO),
    "a misspelt event on the page": (PAGE, r'event\[0\] [=!]= "\w+', TYPO),
    "a misspelt option, where it is compared": (CORE, r'option\[0\] [=!]= "\w+', TYPO),
    "a misspelt name in a case": (CORE, r'^ +case \("\w+(?=",[^|\n]*:$)', TYPO),
    "a misspelt decision kind, where it is asked": (CORE, r'Decision\([\w.]+, "\w+', TYPO),
    "a misspelt decision kind, where it is compared": (CORE, r'decision\.kind [=!]= "\w+', TYPO),
    "a misspelt decision kind on the page": (PAGE, r'(?:scene|decision)\.kind [=!]= "\w+', TYPO),
    "a misspelt view key, where it is written": (CORE, r'^ +"active(?=": state\.active)', TYPO),
    "a misspelt view key, where it is read": (PAGE, r'\bview\["\w+', TYPO),
    "a misspelt page action": (PAGE, r"\bdo\(\w+\.on_\w+", TYPO),
    "a misspelt state attribute, where it is set": (CORE, r"^ +state\.\w+(?= = )", TYPO),
    "a misspelt state attribute of a game": (CORE, r"\b(?:game|redeal\(.*\))\.state\b", ".trun"),
    "a misspelt state attribute on the page": (PAGE, r"\b(?:scene|game)\.state\b", ".trun"),
}


def sites_for(game, mistake):
    """In each file that has one, the first place where the slip could be made."""
    folder, pattern, _ = MISTAKES[mistake]
    paths = sorted((ROOT / folder.format(game=game)).rglob("*.py"))
    searches = {path: re.search(pattern, path.read_text("utf-8"), re.MULTILINE) for path in paths}
    return [(path, found) for path, found in searches.items() if found]


@pytest.fixture(scope="module")
def outcome(tmp_path_factory):
    """The file and line of each slip, and the file and lines of each of mypy's errors."""
    shadows, used, sites = tmp_path_factory.mktemp("shadows"), [], {}
    command = [sys.executable, "-m", "mypy", "--show-error-end"]
    possible = {(game, mistake): sites_for(game, mistake) for game in GAMES for mistake in MISTAKES}
    # Each slip gets a file to itself, so that none can hide another. The rarest choose first.
    for game, mistake in sorted(possible, key=lambda key: len(possible[key])):
        free = [site for site in possible[game, mistake] if site[0] not in used]
        assert free, f"There is no longer a place in {game} for {mistake}."
        (path, found), slip = free[0], MISTAKES[mistake][2]
        before, after = found.string[: found.end()], found.string[found.end() :]
        shadow, name = shadows / f"{len(used)}.py", path.relative_to(ROOT).as_posix()
        shadow.write_text(before + slip + after, "utf-8")
        used.append(path)
        command += ["--shadow-file", name, shadow]
        # A case that cannot match is reported at its body, on the next line.
        sites[game, mistake] = name, before.count("\n") + 1 + mistake.endswith("in a case")
    command += [path.relative_to(ROOT) for path in used]  # so that mypy reads only these and their imports
    report = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False).stdout
    errors = re.findall(r"^([^:]+):(\d+):\d+:(\d+):\d+: error:", report, re.MULTILINE)
    return sites, [(Path(name).as_posix(), range(int(first), int(last) + 1)) for name, first, last in errors]


def test_the_lint_checks_the_folders_in_which_the_slips_are_planted():
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["mypy"]
    assert {folder.partition("/")[0] for folder in (CORE, PAGE)} <= set(settings["files"])
    assert "exclude" not in settings


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("mistake", MISTAKES)
def test_mypy_catches(outcome, game, mistake):
    sites, errors = outcome
    name, line = sites[game, mistake]
    assert any(line in lines for where, lines in errors if where == name), f"It passed at {name}:{line}."
