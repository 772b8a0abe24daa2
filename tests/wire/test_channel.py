import asyncio
from functools import partial, wraps

import pytest

import tests.fuzz.browserless  # noqa: F401

# isort: split
from spacebase_core import GameError
from spacebase_core.match.ice_servers import read_servers
from spacebase_web.kit import browser
from spacebase_web.shell.wire import channel, connection, frames, pairing
from tests.wire.network import Network, Proxy

RELAY = read_servers("turn:relay.example al secret")


@pytest.fixture
def network(monkeypatch):
    network = Network()
    for module in (browser, channel, connection, pairing):
        monkeypatch.setattr(module, "js", network)
        monkeypatch.setattr(module, "create_proxy", partial(Proxy, network), raising=False)
    monkeypatch.setattr(connection, "plain", lambda value: value)
    monkeypatch.setattr(connection, "call_with_text", lambda data, _, text: data.send(text))
    monkeypatch.setattr(connection, "GATHERING_POLL_SECONDS", 0)
    return network


def awaited(test):
    return wraps(test)(lambda **fixtures: asyncio.run(test(**fixtures)))


def noted(end):
    end.heard, end.states = [], []
    end.on_message, end.on_change = end.heard.append, lambda: end.states.append(end.state)
    return end


async def pair(network, host_servers=(), guest_servers=(), late=0):
    invitation = await pairing.invite(host_servers)
    reply = await pairing.answer(invitation.code, guest_servers)
    ends = noted(invitation.channel), noted(reply.channel)
    await network.wait(late)
    await invitation.accept(reply.code)
    await network.wait(5)
    return ends


async def check_they_talk(network, host, guest):
    host.send("from the host")
    guest.send("from the guest")
    await network.wait(1)
    assert (host.heard.pop(), guest.heard.pop()) == ("from the guest", "from the host")


@awaited
async def test_a_reply_may_be_ten_minutes_late(network):
    host, guest = await pair(network, late=600)
    assert (host.states, guest.states) == (["connecting", "open"], ["open"])
    await check_they_talk(network, host, guest)


@awaited
async def test_an_invitation_takes_its_own_first_reply_and_no_other(network):
    invitation, another = await pairing.invite([]), await pairing.invite([])
    first, second = [(await pairing.answer(invitation.code, [])).code for _ in range(2)]
    assert (invitation.is_answered_by(first), another.is_answered_by(first)) == (True, False)
    with pytest.raises(GameError, match="another invitation"):
        await another.accept(first)
    for _ in range(2):
        await invitation.accept(first)
        await network.wait(1)
    with pytest.raises(GameError, match="has been used"):
        await invitation.accept(second)
    assert (invitation.channel.state, another.channel.state) == ("open", "waiting")


@pytest.mark.parametrize(
    ("host_servers", "guest_servers", "reason"),
    [
        ([], [], "keeps its devices apart"),
        (RELAY, RELAY, "both devices did not answer"),
        ([], RELAY, "other device"),
    ],
)
@awaited
async def test_a_pairing_that_cannot_connect_says_why_in_ten_seconds(
    network, host_servers, guest_servers, reason
):
    network.is_cut = True
    host, _ = await pair(network, host_servers, guest_servers)
    await network.wait(5)
    assert host.state == "failed"
    assert reason in host.trouble


@awaited
async def test_a_device_with_no_address_or_no_webrtc_says_so_and_a_dead_server_is_not_waited_for(network):
    network.gathering = "gathering"
    invitation = await pairing.invite(RELAY)
    assert "No STUN or TURN server" in invitation.warning
    invitation.channel.close()
    network.candidates = []
    with pytest.raises(GameError, match="no network address"):
        await pairing.invite([])
    del network.RTCPeerConnection
    with pytest.raises(GameError, match="WebRTC switched off"):
        await pairing.invite([])
    assert not network.proxies


@awaited
async def test_a_guest_who_named_no_server_never_contacts_the_hosts_relay(network):
    network.candidates.append("udp 1 203.0.113.5 9 typ relay")
    invitation = await pairing.invite(RELAY)
    for servers in ([], RELAY):
        await pairing.answer(invitation.code, servers)
        guest = network.peers[-1]
        assert len(guest.configuration["iceServers"]) == len(servers)
        assert any("203.0.113.5" in line for line in guest.tried) == bool(servers)


@awaited
async def test_a_long_message_waits_its_turn_and_is_followed_by_the_next(network):
    host, guest = await pair(network)
    for text in ("x" * 3_000_000, "next"):
        host.send(text)
    assert network.peers[0].data.bufferedAmount < connection.MOST_BUFFERED_BYTES + frames.LONGEST_FRAME
    await network.wait(1)
    assert guest.heard == ["x" * 3_000_000, "next"]


@awaited
async def test_rubbish_repeats_and_floods_from_a_guest_change_nothing(network):
    host, guest = await pair(network)
    data, made = network.peers[1].data, len(network.peers)
    for frame in (b"=binary", "", "!", "!goodbye now", "!offers a b", "!answers SBR1", "=" + "x" * 99_999):
        data.send(frame)
    guest.send("x" * 16_385)
    await network.wait(1)
    assert host.heard == []
    for frame in ("=flood", "!renew") * 5_000:
        data.send(frame)
    await network.wait(4)
    assert 0 < len(host.heard) <= frames.FROM_A_GUEST.frames_at_once
    assert len(network.peers) <= made + 4
    assert host.states == ["connecting", "open"]
    await check_they_talk(network, host, guest)


@awaited
async def test_a_page_that_was_busy_blames_nobody_and_a_silent_one_costs_no_spare(network):
    host, guest = await pair(network)
    made = len(network.peers)
    network.stall(120)
    await network.wait(3)
    assert guest.states == ["open"]
    network.is_frozen = True
    await network.wait(15)
    host.send("dropped")
    network.is_frozen = False
    await network.wait(9)
    assert (guest.states, guest.heard, len(network.peers)) == (["open", "lost", "open"], [], made)


@pytest.mark.parametrize("seconds", [7, 120])
@pytest.mark.parametrize("old_one_is_dead", [False, True])
@awaited
async def test_a_cut_is_noticed_and_heals_time_after_time_and_nothing_is_left(
    network, seconds, old_one_is_dead
):
    host, guest = await pair(network)
    for _ in range(4):
        assert (host.has_spares, guest.has_spares) == (True, True)
        network.is_cut = True
        for peer in network.peers:
            peer.is_cut = old_one_is_dead and peer.data.readyState == "open"
        await network.wait(6)
        assert (host.state, guest.state) == ("lost", "lost")
        await network.wait(seconds - 6)
        network.is_cut = False
        await network.wait(2)
        await check_they_talk(network, host, guest)
        await network.wait(8)
        assert sum(not peer.is_closed for peer in network.peers) == 2 + 8
    assert guest.states == ["open", *["lost", "open"] * 4]
    host.close()
    await network.wait(2)
    assert (host.state, guest.state) == ("closed", "failed")
    assert "has left" in guest.trouble
    assert all(peer.is_closed for peer in network.peers)
    assert (network.proxies, network.timers, network.listeners["pagehide"]) == (set(), {}, [])
    assert len(asyncio.all_tasks()) == 1


@awaited
async def test_a_device_that_never_comes_back_is_given_up(network):
    host, _ = await pair(network)
    network.is_cut = True
    await network.wait(channel.TICKS_TO_GIVE_UP + 6)
    assert host.states[-2:] == ["lost", "failed"]
    assert not network.proxies
