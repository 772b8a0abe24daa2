"""Installed away from the checkout, in an environment without pip, `build` and `play` still work."""

import os
import re
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest

from spacebase_core.cli.site.files import read_folder, read_zip
from tests.local_http import get

ROOT = Path(__file__).parents[1]
PIP = [sys.executable, "-m", "pip", "--quiet"]
# The build backend is already here, so nothing is downloaded.
OFFLINE = ["--no-deps", "--no-build-isolation", "--no-index"]


@pytest.fixture
def project(tmp_path):
    folder = tmp_path / "project"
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


def install(source, folder):
    """Returns the installed `spacebase` command."""
    subprocess.run([*PIP, "wheel", *OFFLINE, "--wheel-dir", folder, source], check=True)
    (wheel,) = folder.glob("*.whl")
    assert "spacebase_core/py.typed" in read_zip(wheel.read_bytes())
    venv.create(folder / "venv", symlinks=os.name != "nt")
    subprocess.run([*PIP, "--python", folder / "venv", "install", *OFFLINE, wheel], check=True)
    return folder / "venv" / ("Scripts" if os.name == "nt" else "bin") / "spacebase"


def test_an_installed_wheel_builds_the_same_site_as_the_checkout(project, tmp_path):
    spacebase = install(project, tmp_path)
    from_checkout = [sys.executable, "-m", "spacebase_core", "build", tmp_path / "expected"]
    subprocess.run(from_checkout, cwd=project, check=True)
    shutil.rmtree(project)
    subprocess.run([spacebase, "build", "site"], cwd=tmp_path, check=True)
    assert read_folder(tmp_path / "site") == read_folder(tmp_path / "expected")


def test_an_install_from_a_git_url_plays(project, tmp_path):
    command = [install(as_git_url(project), tmp_path), "play", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = re.search(r"http://\S+", server.stdout.readline())[0]
            with get(url) as page:
                wheel_path = re.search(r"assets/\w+/spacebase_web-[^\"]+", page.read().decode())[0]
            with get(url + wheel_path) as wheel:
                assert "spacebase_web/app.py" in read_zip(wheel.read())
        finally:
            server.terminate()
