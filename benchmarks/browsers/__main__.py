"""python -m benchmarks.browsers [--only NAME] [--screenshots DIR]"""

import argparse
from pathlib import Path

from benchmarks.browsers import marionette, scripted, webdriver
from benchmarks.browsers.tour import Engine, Tour

ENGINES = {
    "webkit": Engine(webdriver.webkit, keeps_a_profile=False),
    "webkit-scripted": Engine(scripted.webkit, storage_process="WebKitNetworkProcess"),
    "firefox": Engine(marionette.firefox),
}


def main(given: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Play, reload and go offline in WebKit and in Firefox.")
    parser.add_argument("--only", choices=ENGINES)
    parser.add_argument("--screenshots", type=Path, metavar="DIR")
    arguments = parser.parse_args(given)
    for name in [arguments.only] if arguments.only else ENGINES:
        Tour(name, ENGINES[name], arguments.screenshots).run()


if __name__ == "__main__":
    main()
