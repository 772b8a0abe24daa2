"""Finds and starts Chromium, for the benchmarks and the browser tests. Run it to print the path."""

import os
import shutil
import sys

from playwright.sync_api import Browser, Playwright, sync_playwright

SETTING = "SPACEBASE_CHROMIUM"
HEADLESS_SHELL = "chromium-headless-shell"
USUAL_PLACES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)
FLAGS = (
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    # No name resolves, so a page that reaches out fails alike on every machine.
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    # Two pages can then be joined by WebRTC on any machine, if their contexts have the camera permission.
    "--allow-loopback-in-peer-connection",
    "--use-fake-device-for-media-stream",
)
# An init script. The page learns of no address but loopback, so it sends nothing to the machine's network.
LOOPBACK_ONLY = """if (window.RTCPeerConnection) {
    const {get} = Object.getOwnPropertyDescriptor(RTCPeerConnection.prototype, "localDescription");
    Object.defineProperty(RTCPeerConnection.prototype, "localDescription", {get() {
        const own = get.call(this), others = /^a=candidate:(?!.* 127\\.0\\.0\\.1 \\d+ typ).*\\r\\n/gm;
        return own && {type: own.type, sdp: own.sdp.replace(others, "")};
    }});
}"""


def find_chromium(playwright: Playwright) -> str:
    setting = os.environ.get(SETTING)
    for place in [setting] if setting else [*USUAL_PLACES, playwright.chromium.executable_path]:
        if found := shutil.which(place):
            return found
    raise FileNotFoundError(f"Chromium was not found. Run `python3 run.py test`, or set {SETTING}.")


def launch_chromium(playwright: Playwright, *extra_flags: str) -> Browser:
    # The headless shell draws no browser around the page, which saves about a quarter of each page's start.
    shell = None if os.environ.get(SETTING) else shutil.which(HEADLESS_SHELL)
    program = shell or find_chromium(playwright)
    return playwright.chromium.launch(executable_path=program, args=[*FLAGS, *extra_flags])


if __name__ == "__main__":
    with sync_playwright() as driver:
        try:
            print(find_chromium(driver))
        except FileNotFoundError as error:
            sys.exit(str(error))
