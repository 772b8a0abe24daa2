"""Kills the host or the guest at random moments of live play, pairs them again, and counts the moves lost.

python -m benchmarks.live_kills [--kills N] [--game NAME]
"""

import argparse
import json
import sys
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import Any, NamedTuple

from playwright.sync_api import BrowserContext, ConsoleMessage, Page, sync_playwright

from harness.browser.chromium import launch_chromium
from harness.browser.games import game_link
from harness.browser.host import Host
from harness.browser.pages import START_TIMEOUT_MS, open_ready
from harness.browser.storage import save_id, stored
from harness.browser.tab_kills import KEEP_PRESSING, PRESS_EVERY_MS, kill_tab
from harness.browser.together import on_loopback, pair
from spacebase_core import GAMES, Game, loads
from spacebase_core.cli.site.assemble import assemble_site

LIFE_MS = (300, 2_500)
GUESTS_SEAT = "1"
# The host hands each move to storage as it draws it, so the next frame is the first that can show it.
TELL_OF_HOSTS_MOVES = """const put = IDBObjectStore.prototype.put;
IDBObjectStore.prototype.put = function (text, id) {
    const moves = this.name === "saves" && JSON.parse(text).choices.length;
    if (moves) requestAnimationFrame(() => console.debug(JSON.stringify({moves})));
    return put.call(this, text, id);
}"""
# Whatever has reached the guest counts as shown.
TELL_OF_GUESTS_MOVES = """const create = RTCPeerConnection.prototype.createDataChannel;
RTCPeerConnection.prototype.createDataChannel = function (...given) {
    const channel = create.apply(this, given);
    let text = "";
    channel.addEventListener("message", ({data}) => {
        const [header, index = 0, count = 1] = data.match(/^(?:=|\\+\\d+,(\\d+),(\\d+):)/) ?? [];
        if (!header) return;
        text = (Number(index) ? text : "") + data.slice(header.length);
        const sight = Number(index) === count - 1 && JSON.parse(text)[1]?.sight;
        if (sight) console.debug(JSON.stringify({kept: sight.kept, batches: sight.batches}));
    });
    return channel;
}"""


class Kill(NamedTuple):
    victim: str
    moves: int  # in the saved game
    lost_from_host: int  # moves that were on that screen and are not in the saved game
    lost_from_guest: int


class Shown:
    """What the two screens have had."""

    def __init__(self) -> None:
        self.hosts_moves = 0
        self.guests_batches: list[Any] = []  # of events, a batch for each move

    def hear(self, said: ConsoleMessage) -> None:
        if said.type == "error":
            print(f"The page logged an error: {said.text}")
        elif said.text.startswith('{"moves"'):
            self.hosts_moves = json.loads(said.text)["moves"]
        elif said.text.startswith('{"kept"'):
            news = json.loads(said.text)
            self.guests_batches[news["kept"] :] = news["batches"]

    def lost(self, kept: Game[Any]) -> tuple[int, int]:
        seen = list(filter(None, self.guests_batches))
        saved = json.loads(json.dumps(list(filter(None, kept.history.events))))
        assert self.guests_batches, "The guest was never heard to receive the game."
        agreed = sum(ours == theirs for ours, theirs in zip(seen, saved, strict=False))
        return max(0, self.hosts_moves - kept.move_count), len(seen) - agreed


def new_tab(context: BrowserContext, script: str, shown: Shown) -> Page:
    page = on_loopback(context.new_page())
    page.set_default_timeout(START_TIMEOUT_MS)
    page.add_init_script(script)
    page.on("console", shown.hear)
    return page


def kills_in_one_game(
    contexts: list[BrowserContext], server: Host, game: str, random: Random
) -> Iterator[Kill]:
    shown, scripts = Shown(), (TELL_OF_HOSTS_MOVES, TELL_OF_GUESTS_MOVES)
    pages = [new_tab(context, script, shown) for context, script in zip(contexts, scripts, strict=True)]
    open_ready(pages[0], game_link(server, "human,guest,captain", game=game, seed=random.randrange(10**6)))
    address, key = pages[0].url, save_id(pages[0])
    try:
        while True:
            pair(*pages)
            pages[1].wait_for_selector("body:is([data-screen=table], [data-screen=result])", state="attached")
            assert pages[1].get_attribute("body", "data-seat") == GUESTS_SEAT
            pressing = [page.evaluate(KEEP_PRESSING, [PRESS_EVERY_MS, False]) for page in pages]
            pages[0].wait_for_timeout(random.uniform(*LIFE_MS))
            victim = random.randrange(2)
            kill_tab(pages[victim])
            pages[1 - victim].evaluate("handle => clearInterval(handle)", pressing[1 - victim])
            pages[victim] = new_tab(contexts[victim], scripts[victim], shown)
            if victim == 0:
                pages[0].goto(server.url + "licences.html")  # to see the save before bots play on
            else:
                pages[0].wait_for_selector("[data-invite], body[data-screen=result]", state="attached")
            kept = loads(stored(pages[0])[key])
            yield Kill(("host", "guest")[victim], kept.move_count, *shown.lost(kept))
            if kept.over:
                return
            if victim == 0:
                shown.hosts_moves = 0
                open_ready(pages[0], address)
    finally:
        for page in pages:
            page.close()


def kills(contexts: list[BrowserContext], server: Host, game: str) -> Iterator[Kill]:
    random = Random(game)
    while True:
        yield from kills_in_one_game(contexts, server, game, random)


def main() -> int:
    parser = argparse.ArgumentParser(
        description="Kill the host or the guest in mid-game, and pair them again."
    )
    parser.add_argument("--kills", type=int, default=50, metavar="N", help="shared between the games")
    parser.add_argument("--game", choices=GAMES, help="default: both")
    arguments = parser.parse_args()
    games = [arguments.game] if arguments.game else list(GAMES)
    server, tally = Host(assemble_site()), Counter[str]()
    # Two browsers, since a kill takes all the tabs of one.
    with sync_playwright() as driver, launch_chromium(driver) as one, launch_chromium(driver) as other:
        contexts = [browser.new_context(viewport={"width": 820, "height": 600}) for browser in (one, other)]
        for game in games:
            for kill in islice(kills(contexts, server, game), arguments.kills // len(games)):
                tally[f"kills of the {kill.victim}"] += 1
                tally["moves lost that the host showed"] += kill.lost_from_host
                tally["moves lost that the guest showed"] += kill.lost_from_guest
                print(game, kill, flush=True)
    print(*(f"{name}: {number}" for name, number in sorted(tally.items())), sep="\n")
    return 1 if any(number for name, number in tally.items() if "lost" in name) else 0


if __name__ == "__main__":
    sys.exit(main())
