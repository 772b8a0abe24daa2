"""`spacebase build DIR` writes the static site."""

from __future__ import annotations

import argparse
from pathlib import Path

from spacebase_core.cli.site.assemble import assemble_site
from spacebase_core.cli.site.output import write_site
from spacebase_core.cli.terminal import printable


def add_parser(subparsers: argparse._SubParsersAction[argparse.ArgumentParser]) -> None:
    parser = subparsers.add_parser(
        "build",
        help="write the static site to a folder",
        description="Write the whole static site. An earlier build there is replaced; other files are kept.",
    )
    parser.add_argument("folder", metavar="DIR", type=Path, help="where to write the site")


def run(args: argparse.Namespace) -> int:
    site = assemble_site()
    write_site(site, args.folder)
    megabytes = sum(map(len, site.values())) / 1e6
    print(f"Wrote {len(site)} files ({megabytes:.1f} MB) to {printable(str(args.folder))}")
    return 0
