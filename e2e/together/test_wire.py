"""The transport between two real browser contexts. Its waits and limits are tested in tests/wire/."""

import pytest

from harness.browser.chromium import LOOPBACK_ONLY
from harness.browser.wire_end import PAGE, end_in, with_wire_page

KEEP_DATA_CHANNELS = """const create = RTCPeerConnection.prototype.createDataChannel;
window.made = [];
RTCPeerConnection.prototype.createDataChannel = function (...given) {
    made.push({peer: this, data: create.apply(this, given)});
    return made.at(-1).data;
}"""


@pytest.fixture
def pages(new_page, start_server, site):
    server = start_server(files=with_wire_page(site))
    pages = [new_page(permissions=["camera"]) for _ in range(2)]
    for page in pages:
        page.add_init_script(f"{LOOPBACK_ONLY}; {KEEP_DATA_CHANNELS}")
        page.goto(server.url + PAGE, wait_until="commit")
    return pages


def until(page, condition):
    page.wait_for_function(f"() => {condition}", polling=50)


def test_two_pages_pair_carry_long_texts_shrug_off_rubbish_move_to_a_spare_and_say_goodbye(pages):
    host_page, guest_page = pages
    host, guest = map(end_in, pages)
    invitation = host.invite()
    reply = guest.answer(f"Join me: https://example.org/#/join/{invitation} !")
    assert max(len(invitation), len(reply)) < 200
    host.accept(reply)
    for page in pages:
        until(page, "end.state === 'open'")

    host.python("channel.send('é🚀' * 500_000 + 'end'); channel.send('next')")
    until(guest_page, "end.heard.length === 2")
    assert guest["heard"] == ["1000003 end", "next"]

    rubbish = "[new Uint8Array(9), '', '=' + 'x'.repeat(200000), '+1,0,999:x', '!offers a b', '{}']"
    guest_page.evaluate(f"{rubbish}.forEach(frame => made[0].data.send(frame))")
    guest.python("channel.send('x' * 16_385); channel.send('x' * 16_384)")
    until(host_page, "end.heard.length")
    assert host["heard"] == ["16384 xxx"]

    for page in pages:
        until(page, "(python('channel.has_spares').then(has => end.hasSpares = has), end.hasSpares)")
    guest_page.evaluate("made[0].data.close()")
    for page in pages:
        until(page, "end.states.slice(-2).join() === 'lost,open' && made[0].peer.signalingState === 'closed'")
    guest.send("back")
    until(host_page, "end.heard.at(-1) === 'back'")

    guest_page.goto("about:blank")
    until(host_page, "end.state === 'failed'")
    assert "has left" in host["trouble"]
    until(host_page, "made.every(({peer}) => peer.signalingState === 'closed')")
