import textwrap
from random import Random

import pytest

from spacebase_core import GameError
from spacebase_web.shell.wire import codes
from spacebase_web.shell.wire.endpoint import Candidate, Servers, from_sdp, unpacked
from tests.wire.samples import NAME, at, sdp

HOST, GUEST = at(NAME), at("192.168.1.7", "fd00::7", ufrag="0f1e2d3c", password="0f1e2d3c" * 4)
INVITATION, REPLY = codes.write_invitation(HOST), codes.write_reply(HOST, GUEST)


def test_a_code_is_short_has_only_letters_and_digits_and_gives_back_what_was_put_in():
    assert codes.read_invitation(INVITATION) == HOST
    assert codes.read_reply(REPLY) == (codes.name_of(HOST), GUEST)
    assert codes.name_of(HOST) != codes.name_of(at(NAME, ufrag="next"))
    assert all(code.isalnum() and len(code) < 200 for code in (INVITATION, REPLY))
    refused = HOST._replace(servers=Servers.REFUSED)
    assert from_sdp(codes.read_invitation(codes.write_invitation(refused)).sdp("offer"))[:3] == HOST[:3]
    assert codes.read_invitation(codes.write_invitation(refused)) == refused


def test_only_the_best_few_udp_addresses_are_kept_and_loopback_takes_nobodys_place():
    crowd = [f"UDP {100 + number} 172.17.{number}.1 7 typ host" for number in range(30)]
    odd = ["tcp 999 10.0.0.1 9 typ host", "udp 999 printer.local 9 typ host", "udp 999 fe80::x 9 typ host"]
    last = ["udp 2 127.0.0.1 8 typ host", "udp 1 203.0.113.5 9 typ relay raddr 10.0.0.1 rport 4"]
    assert from_sdp(sdp(*last, *odd, *crowd)).candidates == (
        *(Candidate("host", f"172.17.{number}.1", 7) for number in range(29, 24, -1)),
        Candidate("host", "127.0.0.1", 8),
        Candidate("relay", "203.0.113.5", 9),
    )


@pytest.mark.parametrize(
    "text",
    [
        f"https://example.org/games/#/join/{INVITATION}",
        f"[21:04] Ann: join me! <https://example.org/#/join/{INVITATION}>. See you there\r\n",
        f"  “{INVITATION}” thanks",
        f"_{INVITATION}_",
        "\r\n".join(textwrap.wrap(INVITATION, 40)) + " bye",
        "\u200b".join(textwrap.wrap(INVITATION, 20)),
        f"{codes.write_invitation(GUEST)}\n{REPLY}\nThat failed. Try {INVITATION}",
    ],
)
def test_a_code_is_read_as_a_messenger_leaves_it(text):
    assert codes.is_invitation(text)
    assert codes.read_invitation(text) == HOST


def test_a_code_of_another_sort_is_not_taken_for_one():
    assert (codes.is_reply(REPLY), codes.is_invitation(REPLY), codes.is_reply(INVITATION)) == (
        True,
        False,
        False,
    )
    assert not codes.is_invitation("https://example.org/#/turn/aaSBI1aa-SBI1a_SBI1bb")


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("", "There is no reply in that"),
        ("hello <b>", "There is no reply in that"),
        (INVITATION, "an invitation, not a reply"),
        (REPLY[:60] + "… Read more", "cut short"),
        (REPLY[:60] + " and then many more words" * 9, "cut short"),
        ("SBR2" + REPLY[4:], "newer release"),
        ("SBR" + REPLY[3:].swapcase(), "cut short|garbled"),
        (REPLY + " " * codes.LONGEST_TEXT, "too long"),
        ("SBR1" * 2_500, "garbled"),
    ],
)
def test_a_bad_reply_is_refused_with_its_cause(text, complaint):
    with pytest.raises(GameError, match=complaint):
        codes.read_reply(text)


def test_a_reply_is_no_invitation():
    with pytest.raises(GameError, match="belongs on the host's device"):
        codes.read_invitation(REPLY)


def test_every_cut_and_every_changed_letter_is_noticed():
    for place in range(6, len(REPLY)):
        with pytest.raises(GameError, match="cut short"):
            codes.read_reply(REPLY[:place])
        with pytest.raises(GameError, match="garbled"):
            codes.read_reply(REPLY[:place] + ("a" if REPLY[place] != "a" else "b") + REPLY[place + 1 :])


def test_nothing_in_a_code_can_add_a_line_to_a_description():
    with pytest.raises(GameError, match="garbled"):
        codes.read_invitation(codes.write_invitation(HOST._replace(ufrag="abcd\r\na=x")))
    random, read = Random(1), 0
    for _ in range(2_000):
        data = bytearray(GUEST.packed())
        data[random.randrange(len(data))] = random.randrange(256)
        try:
            endpoint = unpacked(bytes(data))
        except ValueError:
            continue
        read += 1
        assert len(endpoint.sdp("answer").split()) == len(GUEST.sdp("answer").split())
    assert 0 < read < 2_000
