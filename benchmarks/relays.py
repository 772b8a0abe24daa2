"""Pairs two browsers across routers, through coturn, late, and over links that are cut.

python -m benchmarks.relays [TRIAL ...] [--camera] [--firefox host|guest]

It needs Linux, and Debian's coturn, iproute2 and nftables. All the trials take about 20 minutes.
"""

import argparse
import os
import socket
import sys
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from benchmarks.browsers.browser import find_program
from benchmarks.networks.ends import in_chromium, in_firefox
from benchmarks.networks.lab import Lab
from benchmarks.networks.trials import Trials
from harness.browser.wire_end import with_wire_page
from spacebase_core.cli.site.assemble import assemble_site

PARENT_NETWORK = "SPACEBASE_PARENT_NETWORK"


def leave_the_real_network() -> None:
    """Starts this program again in a network namespace of its own."""
    network = str(Path("/proc/self/ns/net").readlink())
    if os.environ.get(PARENT_NETWORK, network) == network:
        command = [find_program("unshare"), "-rn", sys.executable, "-m", "benchmarks.relays", *sys.argv[1:]]
        os.execve(command[0], command, os.environ | {PARENT_NETWORK: network})
    assert len(socket.if_nameindex()) == 1, "The namespace has a network already."


def main() -> int:
    parser = argparse.ArgumentParser(description="Try live play's transport across made-up networks.")
    parser.add_argument("trials", nargs="*", metavar="TRIAL", help="default: all")
    parser.add_argument("--camera", action="store_true", help="allow it, so that Chromium uses no mDNS")
    parser.add_argument("--firefox", choices=("host", "guest"), action="append", default=[])
    arguments = parser.parse_args()
    site = with_wire_page(assemble_site())  # first, while what it needs can still be downloaded
    leave_the_real_network()
    failures = 0
    with TemporaryDirectory() as name, sync_playwright() as playwright, ExitStack() as stack:
        lab = Lab(stack, folder := Path(name))
        host, guest = (
            in_firefox(stack, folder, device, site)
            if device.name in arguments.firefox
            else in_chromium(stack, folder, device, site, playwright, camera=arguments.camera)
            for device in (lab.host, lab.guest)
        )
        trials = Trials(lab, host, guest)
        if unknown := set(arguments.trials) - set(trials.all()):
            parser.error(f"there is no trial {unknown.pop()}. Choose from {', '.join(trials.all())}")
        for trial in arguments.trials or trials.all():
            try:
                print(f"{trial}: {trials.all()[trial]()}", flush=True)
            except AssertionError as failure:
                failures += 1
                print(f"{trial}: FAILED. {failure}", flush=True)
            trials.close()
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
