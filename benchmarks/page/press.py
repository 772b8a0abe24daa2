"""Time from a press to the frame that shows its result, late in games of Space Base and InterSpace.

python -m benchmarks.press [--against COMMIT] [--game NAME] [--games N] [--phone] [--odds]

It knows a page only by what every release has, so it plays any commit's site in the same way.
"""

import argparse
import statistics
from collections.abc import Sequence
from pathlib import Path
from random import Random

from playwright.sync_api import Page

from benchmarks.other_commit import ROOT, python_in
from benchmarks.page.timed_page import import_save, in_turns, pages_beside

GAMES = ("spacebase", "interspace")
# Five play Space Base until one has 20 VP, and four play InterSpace until turn 7. It uses the first API.
PLAY_UNTIL_LATE = """
import sys
from spacebase_core import Seating, bot, new_game
name, seed = sys.argv[1], int(sys.argv[2])
game = new_game(name, players=5 if name == "spacebase" else 4, seed=seed)
captains = [bot("captain", seed=seat) for seat in range(game.players)]
while not (game.over or (max(game.scores) >= 20 if name == "spacebase" else game.turn >= 7)):
    game.apply(captains[game.decision.seat].choose(game))
game.seating = Seating.unnamed(game.players)._replace(players=("human", *["captain"] * (game.players - 1)))
print(game.dumps())
"""
MOST_PRESSES = 20  # in one game
CHOICE = "[data-choice]"
NEXT_GROUP, SHARE_MOVED = "[aria-keyshortcuts~=N]", 0.8  # in InterSpace, ships are picked before they move
# From the click's own time stamp to when the page has been changed, to the end of the frame after that,
# and to the end of the frame that shows whatever was marked as still to be drawn.
STOPWATCH = """window.presses = [];
addEventListener("click", (click) => {
    if (!click.target.closest("[data-do]")) return;
    window.painted = new Promise((resolve) => {
        const elapsed = () => performance.now() - click.timeStamp;
        const frame = () => new Promise((done) =>
            requestAnimationFrame(() => scheduler.postTask(done, {priority: "user-blocking"})));
        const observer = new MutationObserver(async () => {
            observer.disconnect();
            clearTimeout(patience);
            const changed = elapsed();
            await frame();
            const painted = elapsed();
            const late = document.querySelector("#screen [aria-busy]");
            if (late) {
                await new Promise((done) => new MutationObserver((_, watch) => done(watch.disconnect()))
                    .observe(late, {attributeFilter: ["aria-busy"]}));
                await frame();
            }
            resolve(presses.push([changed, painted, elapsed()]));
        });
        const anyChange = {subtree: true, childList: true, characterData: true, attributes: true};
        observer.observe(document.getElementById("screen").parentNode, anyChange);
        // If nothing changes, the press is not counted.
        const patience = setTimeout(() => resolve(observer.disconnect()), 2000);
    });
}, {capture: true})"""
SETTLE = """async () => {
    do {
        document.getAnimations().forEach((animation) => animation.finish());
        for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    } while (document.getAnimations().length);
}"""
# Where to press one of the controls that match, picked by a number below 1. Some lie off the edge of the map.
AIM = """([selector, luck]) => {
    const controls = [...document.querySelectorAll(selector)], first = Math.floor(luck * controls.length);
    for (const control of [...controls.slice(first), ...controls.slice(0, first)]) {
        if (!control.closest("svg")) control.scrollIntoView({block: "nearest", inline: "nearest"});
        const box = control.getBoundingClientRect(), middle = [box.x + box.width / 2, box.y + box.height / 2];
        if (control.contains(document.elementFromPoint(...middle))) return middle;
    }
}"""
BARE_PAGE = '<main id="screen"><button data-do data-choice onclick="this.append(1)">Press</button></main>'
ASKED_OR_OVER = f"document.querySelector('{CHOICE}, body[data-screen=result]')?.tagName"

Press = Sequence[float]
"""Milliseconds until the document was changed, until that was painted, and until what followed was too."""


def late_game(seed: int, name: str = "spacebase", tree: Path = ROOT) -> str:
    """Saved by that tree's code, so that its site and every later one can open it."""
    return python_in(tree, "-c", PLAY_UNTIL_LATE, name, str(seed))


def play(page: Page, save: str, seed: int) -> list[Press]:
    """Press at random."""
    import_save(page, save)
    chance, has_picked = Random(seed), False
    page.evaluate("presses.length = 0")
    for _ in range(MOST_PRESSES):
        if page.wait_for_function(ASKED_OR_OVER, polling=50).json_value() == "BODY":
            break
        has_picked = not has_picked and chance.random() < SHARE_MOVED and _press(page, NEXT_GROUP, 0)
        if not has_picked:
            _press(page, CHOICE, chance.random())
    presses: list[Press] = page.evaluate("presses")
    return presses


def on_a_bare_page(page: Page) -> list[Press]:
    """What no page can beat: a press comes just after a frame, and waits for the next."""
    page.goto("about:blank")
    page.set_content(BARE_PAGE)
    page.evaluate(STOPWATCH)
    for _ in range(MOST_PRESSES):
        _press(page, CHOICE, 0)
    presses: list[Press] = page.evaluate("presses")
    return presses


def _press(page: Page, selector: str, luck: float) -> bool:
    """A person's press comes when the table has settled, not while the last one is still being shown."""
    if not page.evaluate("selector => !!document.querySelector(selector)", selector):
        return False
    page.evaluate(SETTLE)
    if middle := page.evaluate(AIM, [selector, luck]):
        page.evaluate(SETTLE)
        page.mouse.click(*middle)
        page.evaluate("window.painted")
    return bool(middle)


def figures(presses: Sequence[Press]) -> list[float]:
    changed, painted, whole = zip(*presses, strict=True)
    return [statistics.median(changed), *_spread(painted), max(painted), *_spread(whole)]


def _spread(times: Sequence[float]) -> tuple[float, float]:
    """The median and the 95th percentile."""
    return statistics.median(times), statistics.quantiles(times, n=20, method="inclusive")[-1]


def report(game: str, by_site: dict[str, list[Press]]) -> None:
    columns = ("Changed", "Painted", "95th", "Worst", "All", "95th")
    print(f"{game:20}{'Presses':>8}" + "".join(f"{column:>9}" for column in columns))
    for name, presses in by_site.items():
        print(f"  {name:18}{len(presses):8}" + "".join(f"{time:6.1f} ms" for time in figures(presses)))
    if len(by_site) > 1:
        pairs = zip(*map(figures, by_site.values()), strict=True)
        print(f"  {'ratio':26}" + "".join(f"{now / then:9.2f}" for then, now in pairs))


def main() -> None:
    parser = argparse.ArgumentParser(description="Time presses late in games against captains.")
    parser.add_argument("--against", metavar="COMMIT", help="also time this commit")
    parser.add_argument("--game", choices=GAMES, help="only this one")
    parser.add_argument("--games", type=int, default=6, choices=range(1, 1001), metavar="N")
    parser.add_argument("--phone", action="store_true", help="on a small screen, with a slow processor")
    parser.add_argument("--odds", action="store_true", help="with the odds overlay on")
    args = parser.parse_args()
    with pages_beside(args.against, STOPWATCH, phone=args.phone) as (oldest, pages):
        for page in pages.values():
            page.get_by_role("switch", name="Show odds").set_checked(args.odds)
        for game in [args.game] if args.game else GAMES:
            presses: dict[str, list[Press]] = {name: [] for name in pages}
            for seed in range(args.games):
                save = late_game(seed, game, oldest)
                for name, page in in_turns(pages):  # so that a busy spell slows both alike
                    presses[name] += play(page, save, seed)
                    page.evaluate("location.hash = '#/games'")  # or its bots would play on
            report(game, presses)
        for name, page in in_turns({"now": pages["now"]}):
            report("A bare page", {name: on_a_bare_page(page)})


if __name__ == "__main__":
    main()
