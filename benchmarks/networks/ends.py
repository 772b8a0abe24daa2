"""A browser on one of the lab's devices, showing one end of the transport."""

import shlex
import shutil
from contextlib import ExitStack
from pathlib import Path

from playwright.sync_api import Playwright

from benchmarks.browsers.browser import wait_until
from benchmarks.browsers.marionette import Firefox, firefox
from benchmarks.networks.lab import Device
from harness.browser.chromium import FLAGS, HEADLESS_SHELL, find_chromium
from harness.browser.host import Host
from harness.browser.wire_end import PAGE, End, end_in
from spacebase_core.cli.site.files import Files

AWAITED = "const done = arguments[0]; Promise.resolve(window.eval(%r)).then(done, error => done(`${error}`))"


def in_chromium(
    stack: ExitStack, folder: Path, device: Device, site: Files, playwright: Playwright, *, camera: bool
) -> End:
    """Without the camera permission, it hides its addresses behind mDNS names."""
    with device.entered():
        server = Host(site)
    program = shutil.which(HEADLESS_SHELL) or find_chromium(playwright)
    starter = folder / f"chromium-{device.name}"
    starter.write_text(f'#!/bin/sh\nexec nsenter --net={device.path} {shlex.quote(program)} "$@"\n')
    starter.chmod(0o700)
    flags = [flag for flag in FLAGS if "resolver" not in flag and "loopback" not in flag]
    browser = stack.enter_context(playwright.chromium.launch(executable_path=starter, args=flags))
    page = browser.new_context(permissions=["camera"] if camera else []).new_page()
    page.on("pageerror", lambda error: print(f"Error on the {device.name}'s page: {error}"))
    page.on("console", lambda said: print(said.text) if said.type == "error" else None)
    page.goto(server.url + PAGE)
    return end_in(page)


def in_firefox(stack: ExitStack, folder: Path, device: Device, site: Files) -> End:
    (profile := folder / f"firefox-{device.name}").mkdir()
    with device.entered():
        server = Host(site)
        browser = stack.enter_context(firefox(profile, server))
    assert isinstance(browser, Firefox)
    browser.open(server.url + PAGE)
    wait_until(lambda: browser.run("return document.body.dataset.state"), "Firefox did not start Python.")
    return End(
        lambda code: browser.send("WebDriver:ExecuteAsyncScript", script=AWAITED % code, args=[])["value"]
    )
