"""Pairing: by camera and by pasting, and each way in which it can go wrong."""

import re

import pytest
from playwright.sync_api import expect

from e2e.conftest import NO_WASM_OPTIMISER
from harness.browser.chromium import launch_chromium
from harness.browser.games import game_link, visit
from harness.browser.pages import accessibility_violations, open_ready, wait_for_body
from harness.browser.together import PHONE, invitation, paste, press, reply_to, wait_for_tables

NAME = "<img src=x> Ann"
GREY = b"\x80" * PHONE[0] * PHONE[1]
BRIGHTNESS = """async png => {
    const bytes = Uint8Array.from(png.match(/../g), (pair) => parseInt(pair, 16));
    const image = await createImageBitmap(new Blob([bytes]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    const greens = canvas.getImageData(0, 0, image.width, image.height).data.filter((_, at) => at % 4 === 1);
    return Array.from(greens, (green) => green.toString(16).padStart(2, "0")).join("");
}"""
REFUSE_THE_CAMERA_ONCE = """() => {
    navigator.mediaDevices.getUserMedia = async () => {
        delete navigator.mediaDevices.getUserMedia;
        throw new DOMException("", "NotAllowedError");
    };
}"""


@pytest.fixture(scope="module")
def in_front_of_the_camera(tmp_path_factory):
    """Every camera sees the film in this file."""
    return tmp_path_factory.mktemp("camera") / "film.y4m"


@pytest.fixture(scope="module")
def browser(playwright, in_front_of_the_camera):
    in_front_of_the_camera.write_bytes(film(GREY))
    camera = ("--use-fake-ui-for-media-stream", f"--use-file-for-fake-video-capture={in_front_of_the_camera}")
    with launch_chromium(playwright, NO_WASM_OPTIMISER, *camera) as chromium:
        yield chromium


def film(picture):
    """Half a second of nothing, while the camera is aimed, and then the picture."""
    frames = [b"FRAME\n" + light + GREY[: len(GREY) // 2] for light in (GREY, *[picture] * 9)]
    return b"YUV4MPEG2 W%d H%d F2:1 Ip A1:1 C420jpeg\n" % PHONE + b"".join(frames)


def film_of(page):
    return film(bytes.fromhex(page.evaluate(BRIGHTNESS, page.screenshot().hex())))


def test_two_phones_pair_by_scanning_each_others_screens(server, device, in_front_of_the_camera, axe_source):
    host, guest = pages = device(), device()
    open_ready(host, game_link(server, "human,guest,guest"))
    expect(host.locator("body[data-screen=lobby] [data-invite]")).to_have_count(2)
    assert accessibility_violations(host, axe_source) == []
    link = invitation(host)
    host.goto(link)
    expect(host.get_by_text("That is this table’s own invitation.")).to_be_visible()
    press(host, "Dismiss")
    for text, complaint in ((link, "an invitation, not a reply"), ("hello", "reply")):
        paste(host, text)
        expect(host.get_by_role("alert")).to_contain_text(complaint)
    assert invitation(host) == link

    open_ready(guest, server.url + "#/join")
    assert accessibility_violations(guest, axe_source) == []
    assert server.path_of("qr-scanner.umd.min.js") not in server.requested
    host.evaluate("scrollTo(0, 0)")
    in_front_of_the_camera.write_bytes(film_of(host))
    press(guest, "Scan the invitation")
    wait_for_body(guest, "[data-screen=lobby]")
    guest.get_by_label("Your name", exact=True).fill(NAME)
    assert accessibility_violations(guest, axe_source) == []
    reply = guest.get_attribute("[data-reply]", "data-reply")

    host.evaluate(REFUSE_THE_CAMERA_ONCE)
    press(host, "Scan the reply")
    expect(host.get_by_role("alert")).to_contain_text("The camera was not allowed.")
    in_front_of_the_camera.write_bytes(film_of(guest))
    press(host, "Scan the reply")
    expect(host.get_by_text(f"{NAME} has joined. 1 more to go.")).to_be_visible()
    expect(host.locator("video")).to_have_count(0)

    guest.goto(link)
    expect(guest.get_by_role("heading", name="You have a seat", exact=True)).to_be_visible()
    paste(host, reply)
    expect(host.get_by_role("alert")).to_contain_text(f"{NAME} already sits")
    host.get_by_label("Who plays for Player 3", exact=True).select_option("cadet")
    wait_for_tables(pages)
    expect(guest.locator("#score-1")).to_contain_text(NAME)


def test_a_guest_with_no_cache_sees_the_invitation_at_once_and_keeps_the_name_typed(
    server, device, axe_source
):
    host, guest = pages = device(), device()
    open_ready(host, game_link(server, "human,guest"))
    server.hold("*.wasm")
    guest.goto(invitation(host), wait_until="domcontentloaded")
    expect(guest.get_by_role("heading", name="Join the table", exact=True)).to_be_visible()
    guest.get_by_label("Your name", exact=True).fill(NAME)
    assert accessibility_violations(guest, axe_source) == []
    server.release("*.wasm")
    paste(host, guest.get_attribute("[data-reply]", "data-reply"))
    wait_for_tables(pages)
    expect(host.locator("#score-1")).to_contain_text(NAME)


def test_another_release_and_a_lost_guest_are_explained_and_links_are_offered(site, start_server, device):
    older = re.sub(rb'(name="site-version" content=")\w+', rb"\1older", site["index.html"])
    server, older_server = start_server(), start_server(files=site | {"index.html": older})
    host, guest = device(), device()
    host.clock.install()
    open_ready(host, game_link(server, "human,guest"))
    open_ready(guest, older_server.url + "#/join")
    first = invitation(host)
    guest.get_by_label("Or paste the invitation", exact=True).fill(f"Come and play: {first}")
    press(guest, "Join")
    paste(host, guest.get_attribute("[data-reply]", "data-reply"))
    for page in host, guest:
        expect(page.get_by_role("alert")).to_contain_text("has a different version of the game")
        expect(page.get_by_role("button", name="Update this device", exact=True)).to_be_visible()

    second = invitation(host)
    reply = reply_to(second.replace(server.url, older_server.url), guest)
    guest.close()
    paste(host, reply)
    expect(host.locator("[data-invite]")).to_have_count(0)
    host.clock.run_for(15_000)
    expect(host.get_by_text("The two devices could not reach each other.")).to_be_visible()
    assert len({first, second, invitation(host)}) == 3
    press(host, "Play by turn links instead")
    wait_for_body(host, "[data-screen=table]")
    visit(host, "", "home")
    expect(host.get_by_role("link", name="Back to the table", exact=True)).to_have_count(0)
