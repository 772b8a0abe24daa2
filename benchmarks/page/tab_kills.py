"""Kills the tab's process at random moments of play, and checks what the game resumes from.

python -m benchmarks.tab_kills [--kills N]
"""

import argparse
import sys
from collections import Counter
from itertools import islice

from playwright.sync_api import sync_playwright

from harness.browser.chromium import launch_chromium
from harness.browser.host import Host
from harness.browser.tab_kills import saves_lost
from spacebase_core import GAMES
from spacebase_core.cli.site.assemble import assemble_site


def main() -> int:
    parser = argparse.ArgumentParser(description="Kill the tab in mid-game, and resume.")
    parser.add_argument("--kills", type=int, default=50, metavar="N", help="shared between the games")
    kills = parser.parse_args().kills
    server, tally = Host(assemble_site()), Counter[int]()
    with sync_playwright() as playwright, launch_chromium(playwright) as browser:
        for game in GAMES:
            with browser.new_context(viewport={"width": 820, "height": 600}) as context:
                for lost in islice(saves_lost(context, server, game), kills // len(GAMES)):
                    tally[lost] += 1
                    print(f"Kill {tally.total()}, {game}. Kills by saves lost: {dict(tally)}", flush=True)
    return 1 if max(tally, default=0) > 1 else 0


if __name__ == "__main__":
    sys.exit(main())
