"""`spacebase play` builds the site, serves it on loopback and opens it."""

import argparse
import contextlib
import errno
import threading
import webbrowser

from ..match.ice_servers import write_servers
from .ice_flag import add_ice_flag
from .site.assemble import assemble_site
from .site.errors import SiteError
from .site.server import SiteServer

HELP = "open the game in your browser"
DESCRIPTION = "Build the site, serve it to this computer only, and open it."
# Fixed, because the browser keeps saved games by address.
DEFAULT_PORT = 8412
HIGHEST_PORT = 65535


def port_number(text: str) -> int:
    if not text.isdecimal() or int(text) > HIGHEST_PORT:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to {HIGHEST_PORT}")
    return int(text)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port",
        type=port_number,
        default=DEFAULT_PORT,
        metavar="N",
        help="saved games belong to the port they were played on (default: %(default)s; 0 picks a free one)",
    )
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    add_ice_flag(parser)


def listen(port: int) -> SiteServer:
    try:
        return SiteServer(port)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise SiteError(
                f"port {port} is in use. If the game is already running, open http://127.0.0.1:{port}/. "
                "Otherwise choose another with --port; each port has its own saved games."
            ) from error
        raise SiteError(f"cannot listen on port {port}: {error.strerror}") from error


def run(args: argparse.Namespace) -> int:
    with listen(args.port) as server:
        server.files = assemble_site(ice_servers=write_servers(args.ice_servers))
        print(f"Space Base is at {server.url} (Ctrl+C stops the server)", flush=True)
        if not args.no_browser:
            # Some browsers hold the call until they quit.
            threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
        with contextlib.suppress(KeyboardInterrupt):
            server.serve_forever()
    return 0
