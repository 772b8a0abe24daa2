import pytest

from spacebase_web.shell.wire.endpoint import Servers
from spacebase_web.shell.wire.troubles import why_not_connected
from tests.wire.samples import NAME, at

HOME = at("192.168.1.10", "127.0.0.1")
BEHIND_A_ROUTER = at("203.0.113.5", kind="srflx")._replace(servers=Servers.ANSWERED)
RELAYED = at("203.0.113.9", kind="relay")._replace(servers=Servers.ANSWERED)


@pytest.mark.parametrize(
    ("ours", "theirs", "reason"),
    [
        (HOME, at("192.168.1.20"), "seem to be on one network"),
        (HOME, at("10.0.0.2", "127.0.0.1"), "seem to be on different networks"),
        (HOME, at(NAME), "may be on different networks, or on a guest Wi-Fi"),
        (BEHIND_A_ROUTER, HOME, "the other device has none"),
        (HOME, BEHIND_A_ROUTER, "this device has none"),
        (BEHIND_A_ROUTER, BEHIND_A_ROUTER, "need a relay"),
        (RELAYED, BEHIND_A_ROUTER, "firewall"),
        (RELAYED, HOME._replace(servers=Servers.REFUSED), "on the other device refused"),
        (HOME._replace(servers=Servers.SILENT), RELAYED, "on this device answered"),
    ],
)
def test_the_reason_fits_what_the_two_codes_show(ours, theirs, reason):
    assert reason in why_not_connected(ours, theirs, was_reached=False, is_online=True)


def test_the_network_is_blamed_only_if_the_other_device_was_not_reached():
    assert "found each other" in why_not_connected(HOME, HOME, was_reached=True, is_online=True)
    assert "on no network" in why_not_connected(HOME, HOME, was_reached=False, is_online=False)
