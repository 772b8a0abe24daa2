from types import SimpleNamespace
from unittest.mock import Mock

import pytest

import tests.fuzz.browserless  # noqa: F401

# isort: split
from spacebase_core import GameError
from spacebase_core.cli import build
from spacebase_core.cli.main import main
from spacebase_core.match.ice_servers import IceServer, read_server, read_servers, write_servers
from spacebase_web.shell.screens.server_settings import ServerSettings
from spacebase_web.shell.settings_values import DEFAULTS, is_usable
from spacebase_web.shell.wire import servers


@pytest.fixture
def site_tag(monkeypatch):
    tag = SimpleNamespace(content="")
    monkeypatch.setattr(servers, "find", lambda _: tag)
    return tag


@pytest.mark.parametrize(
    ("typed", "server"),
    [
        (" STUN://Stun.Example.org ", IceServer("stun:stun.example.org")),
        ("stun:[2001:db8::1]:03478", IceServer("stun:[2001:db8::1]:3478")),
        (
            "turns:a.example:443?transport=tcp 1:Al p w",
            IceServer("turns:a.example:443?transport=tcp", "1:Al", "p w"),
        ),
    ],
)
def test_a_server_is_read_as_people_type_it(typed, server):
    assert read_server(typed) == server
    assert read_servers(write_servers([server, server])) == [server, server]


@pytest.mark.parametrize(
    ("typed", "complaint"),
    [
        ("", "begins with stun:"),
        ("https://a.example", "begins with stun:"),
        ("stun:", "names no host"),
        ("stun:a..example", "not a host name"),
        ("stun:[nope]", "not a host name"),
        ("stun:a.example:70000", "not a port"),
        ("stun:a.example:", "not a port"),
        ("stun:a.example?transport=tcp", "Only a TURN address"),
        ("stun:a.example al hunter2", "takes no user name"),
        ("turn:a.example al", "needs a user name and a password"),
        ("turn:al:hunter2@a.example", "apart from"),
        ("turn:a.example al hunter2\x00", "control character"),
        ("turn:a.example al " + "hunter2" * 99, "600 characters"),
    ],
)
def test_a_bad_server_is_refused_with_its_cause_and_without_its_password(typed, complaint):
    with pytest.raises(GameError, match=complaint) as refusal:
        read_server(typed)
    assert "hunter2" not in str(refusal.value)
    assert not typed or not is_usable("ice_servers", typed)


def test_there_is_none_by_default_and_a_players_own_replace_the_sites(site_tag):
    assert servers.ice_servers(DEFAULTS) == []
    site_tag.content = "stun:site.example"
    assert servers.ice_servers(DEFAULTS) == [IceServer("stun:site.example")]
    assert servers.ice_servers({"ice_servers": "stun:own.example"}) == [IceServer("stun:own.example")]


class Chosen(dict):
    set = dict.__setitem__


def test_settings_add_correct_refuse_and_remove_servers(site_tag):
    part = ServerSettings(Mock(settings=(chosen := Chosen(DEFAULTS))))

    def add(**typed):
        for name, text in typed.items():
            part.on_type(name, text)
        part.on_add_server()
        return part.view().html

    assert "needs a user name" in add(address="turn:a.example")
    assert "&lt;i&gt;" in add(user="<i>", password="wrong")  # the address was kept
    assert "right" not in add(address="turn:a.example", user="al", password="right")
    assert chosen["ice_servers"] == "turn:a.example al right"
    assert "at most 4" in [add(address=f"stun:{name}.example") for name in "bcde"][-1]
    for server in read_servers(chosen["ice_servers"]):
        part.on_remove_server(server.url)
    assert "No server is named" in part.view().html


def test_the_build_is_given_the_servers_that_its_flag_names(monkeypatch, tmp_path, capsys):
    monkeypatch.setattr(build, "assemble_site", assemble := Mock(return_value={}))
    assert main(["build", str(tmp_path), "--ice-server", "stun:a", "--ice-server", "turn:b al pw"]) == 0
    assemble.assert_called_once_with(ice_servers="stun:a\nturn:b al pw")
    with pytest.raises(SystemExit):
        main(["build", str(tmp_path), "--ice-server", "turn:b"])
    assert "needs a user name" in capsys.readouterr().err
