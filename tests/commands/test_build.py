"""What the build puts into the site."""

import base64
import hashlib
import json
import re
import shutil
from collections import defaultdict
from fnmatch import fnmatchcase
from importlib.metadata import version

import pytest

from spacebase_core import GAMES
from spacebase_core.cli.site import bytecode, parts, pins, wheels
from spacebase_core.cli.site.assemble import assemble_site
from spacebase_core.cli.site.downloads import fetch
from spacebase_core.cli.site.files import read_folder, read_npm_package, read_zip, sha256
from spacebase_core.cli.site.sources import CORE, WEB


@pytest.fixture(scope="module")
def web(tmp_path_factory):
    """A copy of web/ with two known stylesheets and a known sprite added."""
    folder = shutil.copytree(WEB, tmp_path_factory.mktemp("copy") / "web")
    (folder / "css").mkdir(exist_ok=True)
    (folder / "css/zz-2.css").write_text(".second {}")
    (folder / "css/zz-1.css").write_text(".first {}")
    (folder / "art/zz.svg").write_text('<?xml version="1.0"?><svg><symbol id="{{known}}"/></svg>')
    return folder


@pytest.fixture(scope="module")
def site(web):
    return assemble_site(web)


def file_named(site, pattern):
    (content,) = [content for path, content in site.items() if fnmatchcase(path, f"*/{pattern}")]
    return content


def test_stylesheets_are_joined_in_name_order_and_sprites_are_inlined(site):
    assert file_named(site, "app.css").endswith(b".first {}\n.second {}")
    assert b'<svg><symbol id="{{known}}"/></svg>' in site["index.html"]
    assert b"<?xml" not in site["index.html"]


def plan_of(site):
    return json.loads(re.search(rb'id="boot-plan"[^>]*>(.*)</script>', site["index.html"])[1])


@pytest.fixture(scope="module")
def homes(site):
    """Where the site has each module: in the wheels, or in the part that their index names."""
    installed = {
        path: code for wheel in plan_of(site)["wheels"] for path, code in read_zip(site[wheel]).items()
    }
    index = json.loads(installed[parts.INDEX])
    assert index.keys() == plan_of(site)["parts"].keys()
    homes = defaultdict(list)
    for name, part in (
        index | {"wheels": {"modules": filter(None, map(parts.module_at, installed))}}
    ).items():
        for module in part["modules"]:
            homes[module].append(name)
    return dict(homes)


def test_the_browser_gets_each_module_once_and_not_the_command_line(homes):
    files = read_folder(CORE, leave_out=("cli", "__main__.py"))
    sources = [f"spacebase_core/{path}" for path in files if path.endswith(".py")]
    assert {name for name in homes if name.startswith("spacebase_core")} == set(map(parts.module_at, sources))
    assert [module for module in homes if len(homes[module]) > 1] == []


def test_no_game_is_downloaded_for_the_sake_of_another_screen(homes):
    for game in GAMES:
        assert homes[f"spacebase_core.{game}.rules"] == homes[f"spacebase_web.{game}.table"] == [game]
        its_own = (f"spacebase_core.{game}.", f"spacebase_web.{game}.")
        places = {homes[module][0] for module in homes if module.startswith(its_own)}
        assert places == {game, f"{game}.admiral", "more"}
    assert homes["spacebase_core.puzzles.sets"] == ["puzzles"]


@pytest.mark.parametrize("package", ["spacebase_core", "spacebase_web", "micropip"])
def test_each_wheel_is_compiled_for_the_browser_and_lists_its_files(site, package):
    wheel = read_zip(file_named(site, f"{package}-*.whl"))
    assert not [path for path in wheel if path.endswith(".py")]
    record = next(content for path, content in wheel.items() if path.endswith("/RECORD"))
    listed = dict(line.split(",")[:2] for line in record.decode().splitlines())
    assert listed.keys() == wheel.keys()
    digest = base64.urlsafe_b64decode(listed[f"{package}/__init__.pyc"].removeprefix("sha256=") + "=")
    assert digest == hashlib.sha256(wheel[f"{package}/__init__.pyc"]).digest()


@pytest.mark.parametrize(
    ("library", "licence"),
    [
        ("qr_writer", "segno"),
        ("qr_reader", "qr-scanner"),
        ("rating", "openskill"),
        ("decoder", "charset-normalizer"),
    ],
)
def test_the_lesser_libraries_are_served_with_their_licences_but_not_at_the_start(site, library, licence):
    plan = plan_of(site)
    assert (plan | plan["parts"])[library]["path"] in site.keys() - plan["files"].keys()
    assert b"Copyright" in site[f"licences/{licence}.txt"]


def test_these_tests_use_the_libraries_that_the_site_serves():
    assert version("openskill") == pins.RATING.version
    assert version("charset-normalizer") == pins.DECODER.version


def test_a_start_gets_only_what_it_imports_of_the_standard_library(homes):
    assert homes["json"] == homes["asyncio"] == ["python"]
    assert homes["encodings.cp1252"] == homes["argparse"] == ["library"]
    assert not {"unittest", "pdb"} & homes.keys()


def test_the_service_worker_knows_the_hash_of_every_other_file(site):
    listing = json.loads(re.match(rb"const SITE = (.*);", site["sw.js"])[1])
    hashes = {path: sha256(content) for path, content in site.items() if path != "sw.js"}
    assert {path: entry["sha256"] for path, entry in listing["files"].items()} == hashes
    assert listing["version"].encode() in site["index.html"]


def test_a_second_build_is_identical_and_needs_no_outside_tool(site, web, monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert assemble_site(web) == site


def test_an_edit_gives_new_addresses_only_to_what_changed(site, web, tmp_path):
    edited = shutil.copytree(web, tmp_path / "web")
    (edited / "css/zz-1.css").write_text(".edited {}")
    rebuilt = assemble_site(edited)
    changed = {path.rpartition("/")[2] for path in rebuilt if rebuilt[path] != site.get(path)}
    assert changed == {"app.css", "index.html", "licences.html", "sw.js"}
    assert len(rebuilt.keys() - site.keys()) == 1


def test_the_uncut_wheels_hold_both_games():
    made = wheels.browser_wheels(WEB, bytecode.Compiler(read_npm_package(fetch(pins.PYODIDE))))
    paths = {path for wheel in made.values() for path in read_zip(wheel)}
    assert {f"spacebase_core/{game}/rules.pyc" for game in GAMES} < paths


def test_a_syntax_error_leaves_only_that_file_uncompiled():
    compiler = bytecode.Compiler(read_npm_package(fetch(pins.PYODIDE)))
    compiled = compiler.bytecode_for({"app/good.py": b"x = 1", "app/bad.py": b"x = ", "app/cards.csv": b""})
    assert list(compiled) == ["app/__pycache__/good.cpython-314.pyc"]


def test_data_with_the_name_of_a_module_is_kept_beside_it():
    compiler = bytecode.Compiler(read_npm_package(fetch(pins.PYODIDE)))
    compiled = compiler.compiled({"app/cards.py": b"x = 1", "app/cards.csv": b"id"})
    assert compiled.keys() == {"app/cards.pyc", "app/cards.csv"}
    assert compiled["app/cards.csv"] == b"id"


def test_without_node_python_is_served_as_source(monkeypatch, tmp_path, capsys):
    pyodide = read_npm_package(fetch(pins.PYODIDE))
    monkeypatch.setenv("SPACEBASE_CACHE", str(tmp_path))
    monkeypatch.setenv("PATH", "")
    compiler = bytecode.Compiler(pyodide)
    assert compiler.standard_library == pyodide["python_stdlib.zip"]
    assert compiler.bytecode_for({"app.py": b"x = 1"}) == {}
    assert capsys.readouterr().err.count("start more slowly") == 1
    assert list(tmp_path.iterdir()) == []


def test_no_server_is_named_in_the_page_unless_the_build_is_given_one(web, site):
    assert b'<meta name="ice-servers" content="">' in site["index.html"]
    named = assemble_site(web, ice_servers='turn:a.example al "><p>')
    assert b'content="turn:a.example al &quot;&gt;&lt;p&gt;">' in named["index.html"]
    assert named["sw.js"] != site["sw.js"]
