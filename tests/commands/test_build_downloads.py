"""Downloads are checked by hash and cached, and every failure names its cause."""

import os
import re
import sys
import sysconfig
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from spacebase_core.cli.site import cache, downloads
from spacebase_core.cli.site.errors import SiteError
from spacebase_core.cli.site.files import make_zip, sha256
from spacebase_core.cli.site.pins import Pin

PIN = Pin("npm", "dice", "1.0.0", sha256(b"genuine"))
DELIVER = "open('dice-1.0.0.tgz', 'w').write('genuine')"


@pytest.fixture(autouse=True)
def cache_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("SPACEBASE_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def make_npm_run(monkeypatch):
    return lambda code: monkeypatch.setattr(downloads, "npm_command", lambda _: [sys.executable, "-c", code])


def test_a_cached_download_needs_no_network(make_npm_run):
    make_npm_run(DELIVER)
    assert downloads.fetch(PIN) == b"genuine"
    make_npm_run("raise SystemExit('offline')")
    assert downloads.fetch(PIN) == b"genuine"


def test_a_download_with_the_wrong_hash_is_refused_and_not_cached(make_npm_run, cache_folder):
    make_npm_run(DELIVER.replace("genuine", "altered"))
    with pytest.raises(SiteError, match=r"dice 1\.0\.0 from npm has the wrong hash"):
        downloads.fetch(PIN)
    assert not cache_folder.exists()


@pytest.mark.parametrize("damage", [lambda entry: b"", lambda entry: entry[:-1], lambda entry: entry[::-1]])
def test_a_damaged_cache_entry_is_downloaded_again(make_npm_run, cache_folder, damage):
    make_npm_run(DELIVER)
    downloads.fetch(PIN)
    (entry,) = cache_folder.iterdir()
    intact = entry.read_bytes()
    entry.write_bytes(damage(intact))
    assert downloads.fetch(PIN) == b"genuine"
    assert entry.read_bytes() == intact


def test_builds_at_the_same_time_share_the_cache(make_npm_run, cache_folder):
    make_npm_run(DELIVER)
    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(downloads.fetch, [PIN] * 12)) == [b"genuine"] * 12
    assert len(list(cache_folder.iterdir())) == 1


def test_a_cache_that_cannot_be_written_does_not_stop_the_build(make_npm_run, cache_folder):
    make_npm_run(DELIVER)
    cache_folder.write_text("a file where the folder should be")
    assert downloads.fetch(PIN) == b"genuine"


def test_only_our_own_long_unused_entries_are_dropped(cache_folder):
    for key in ("stale", "used"):
        cache.store(key, b"content")
    (cache_folder / "notes.txt").write_text("mine")
    for path in cache_folder.iterdir():
        os.utime(path, (1e6, 1e6))
    cache.load("used")
    cache.drop_unused()
    assert set(cache_folder.iterdir()) == {cache.entry_path("used"), cache_folder / "notes.txt"}


def test_a_failed_download_quotes_the_reason(make_npm_run):
    make_npm_run("raise SystemExit('a warning\\nnpm error code ENOTFOUND\\nnpm error see the log')")
    with pytest.raises(SiteError, match=r"could not download dice 1\.0\.0 \(npm error code ENOTFOUND\)"):
        downloads.fetch(PIN)


def test_pip_gives_the_pure_wheel_even_where_it_is_told_to_require_a_virtualenv(monkeypatch, tmp_path):
    info = {
        "dice-1.0.0.dist-info/METADATA": b"Metadata-Version: 2.1\nName: dice\nVersion: 1.0.0\n",
        "dice-1.0.0.dist-info/WHEEL": b"Wheel-Version: 1.0\n",
    }
    (tmp_path / "dice-1.0.0-py3-none-any.whl").write_bytes(make_zip(info))
    platform = re.sub("[-.]", "_", sysconfig.get_platform())
    (tmp_path / f"dice-1.0.0-py3-none-{platform}.whl").write_bytes(make_zip(info | {"dice.so": b""}))
    outside_any_venv = (
        "import runpy, sys; sys.base_prefix = sys.prefix; runpy.run_module('pip', None, '__main__')"
    )
    monkeypatch.setattr(downloads, "find_pip", lambda _: [sys.executable, "-c", outside_any_venv])
    monkeypatch.setenv("PIP_REQUIRE_VIRTUALENV", "true")
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", tmp_path.as_uri())
    assert downloads.fetch(Pin("pip", "dice", "1.0.0", sha256(make_zip(info)))) == make_zip(info)


@pytest.mark.parametrize(
    ("platform", "on_path", "used"),
    [("win32", "npm npm.cmd", "npm.cmd"), ("win32", "npm", "npm"), ("linux", "npm npm.cmd", "npm")],
)
def test_windows_runs_npm_cmd_and_not_the_shell_script_beside_it(monkeypatch, platform, on_path, used):
    monkeypatch.setattr(downloads, "sys", SimpleNamespace(platform=platform))
    monkeypatch.setattr(downloads.shutil, "which", lambda name: name if name in on_path.split() else None)
    assert downloads.npm_command(PIN)[0] == used
