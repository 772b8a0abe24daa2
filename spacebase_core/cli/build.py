"""`spacebase build DIR` writes the static site."""

import argparse
from pathlib import Path

from ..match.ice_servers import write_servers
from .ice_flag import add_ice_flag
from .site.assemble import assemble_site
from .site.output import write_site
from .terminal import printable

HELP = "write the static site to a folder"
DESCRIPTION = "Write the whole static site. An earlier build there is replaced; other files are kept."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", type=Path, help="where to write the site")
    add_ice_flag(parser)


def run(args: argparse.Namespace) -> int:
    site = assemble_site(ice_servers=write_servers(args.ice_servers))
    write_site(site, args.folder)
    megabytes = sum(map(len, site.values())) / 1e6
    print(f"Wrote {len(site)} files ({megabytes:.1f} MB) to {printable(str(args.folder))}")
    return 0
