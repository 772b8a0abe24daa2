"""python -m benchmarks.browsers [--only NAME] [--screenshots DIR]"""

import argparse
from pathlib import Path

from benchmarks.browsers import scripted, webdriver
from benchmarks.browsers.tour import Engine, Tour

ENGINES = {
    "webkit": Engine(webdriver.webkit, keeps_a_profile=False),
    "webkit-scripted": Engine(scripted.webkit, storage_process="WebKitNetworkProcess"),
    "firefox": Engine(webdriver.firefox),
}


def main() -> None:
    parser = argparse.ArgumentParser(description="Play, reload and go offline in WebKit and in Firefox.")
    parser.add_argument("--only", choices=ENGINES)
    parser.add_argument("--screenshots", type=Path, metavar="DIR")
    arguments = parser.parse_args()
    for name in [arguments.only] if arguments.only else ENGINES:
        Tour(name, ENGINES[name], arguments.screenshots).run()


if __name__ == "__main__":
    main()
