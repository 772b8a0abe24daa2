"""Installed away from the checkout, in an environment without pip, `build` and `play` still work."""

import os
import re
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest

from spacebase_core.cli.site.assemble import assemble_site
from spacebase_core.cli.site.files import read_folder, read_zip
from tests.local_http import get

ROOT = Path(__file__).parents[2]
PIP = [sys.executable, "-m", "pip", "--quiet"]
# The build backend is already here, so nothing is downloaded.
OFFLINE = ["--no-deps", "--no-build-isolation", "--no-index"]


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("install") / "project"
    for name in ("spacebase_core", "web"):
        shutil.copytree(ROOT / name, folder / name)
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    return folder


def as_git_url(project):
    if not shutil.which("git"):
        pytest.skip("needs git")
    settings = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
    environment = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
    for command in (["init"], ["add", "."], ["commit", "--no-verify", "-m", "Test"]):
        subprocess.run(["git", *settings, *command], cwd=project, env=environment, check=True)
    return f"git+{project.as_uri()}"


def wheel_of(source, folder):
    subprocess.run([*PIP, "wheel", *OFFLINE, "--wheel-dir", folder, source], check=True)
    (wheel,) = folder.glob("*.whl")
    return wheel


@pytest.fixture(scope="module")
def wheel(project):
    return wheel_of(project, project.with_name("wheel"))


def test_the_wheel_is_typed_declares_what_it_needs_and_is_the_same_from_a_git_url(wheel, project, tmp_path):
    contents = read_zip(wheel.read_bytes())
    assert "spacebase_core/py.typed" in contents
    (metadata,) = [content.decode() for path, content in contents.items() if path.endswith("/METADATA")]
    assert re.findall(r"Requires-Dist: ([\w-]+)", metadata) == ["charset-normalizer"]
    assert read_zip(wheel_of(as_git_url(project), tmp_path).read_bytes()) == contents


def test_installed_alone_it_builds_the_checkouts_site_plays_and_names_what_card_tables_need(wheel, tmp_path):
    venv.create(tmp_path / "venv", symlinks=os.name != "nt")
    subprocess.run(
        [*PIP, "--python", tmp_path / "venv", "install", "--no-compile", *OFFLINE, wheel], check=True
    )
    spacebase = tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin") / "spacebase"
    site = assemble_site()
    subprocess.run([spacebase, "build", "site"], cwd=tmp_path, check=True)
    assert read_folder(tmp_path / "site") == site

    command = [spacebase, "play", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        try:
            with get(re.search(r"http://\S+", server.stdout.readline())[0]) as page:
                assert page.read() == site["index.html"]
        finally:
            server.terminate()

    (tmp_path / "mine.csv").write_text("id,deck\nride,out\n")
    refused = subprocess.run([spacebase, "cards", "mine.csv"], cwd=tmp_path, capture_output=True, check=False)
    assert refused.stderr.decode().rstrip().endswith("Run: pip install charset_normalizer")
