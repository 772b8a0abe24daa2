"""Which STUN and TURN servers this device uses. Unless somebody has named one, there are none."""

from spacebase_core.match.ice_servers import IceServer, read_servers

from ...kit.browser import find
from ..settings import Settings


def ice_servers(settings: Settings) -> list[IceServer]:
    """The player's own take the place of the site's."""
    return read_servers(settings["ice_servers"]) or site_servers()


def site_servers() -> list[IceServer]:
    """Those that were named when the site was built."""
    return read_servers(tag.content) if (tag := find("meta[name=ice-servers]")) else []
