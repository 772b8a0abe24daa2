"""Why two devices are not connected, in words for a player."""

from .endpoint import Endpoint, Servers

NO_WEBRTC = (
    "This browser has WebRTC switched off, and live play needs it. "
    "A privacy setting or an extension may be the cause."
)
NO_ADDRESS = (
    "This device has no network address to offer. Join a Wi-Fi network or a phone's hotspot, which need not "
    "reach the internet, and then reload this page. If it is on one already, allow this site the camera, "
    "without which some browsers hide their address, and switch off any VPN."
)
UNUSABLE = "This browser could not use the other device's code. Start again with a new invitation."
LEFT = "The other device has left the game, or closed or reloaded its page."
GONE = "The connection was lost, and did not come back."
EXPIRED = "This reply has waited too long for the host. Ask for a new invitation."
_HANDSHAKE = (
    "The devices found each other, but could not finish connecting. "
    "Keep the game on both screens, and try again with a new invitation."
)
_STILL_OPEN = "Check too that the other device still shows its reply."
_SERVER_TROUBLES = {
    Servers.REFUSED: "The relay (TURN server) named on {} refused the user name or password.",
    Servers.SILENT: "No STUN or TURN server named on {} answered. Check the address in Settings.",
    # Firefox does not tell a refusal from silence.
    Servers.RELAY_SILENT: (
        "The relay (TURN server) named on {} did not answer, or refused the password. Check it in Settings."
    ),
}


def server_trouble(endpoint: Endpoint, device: str = "this device") -> str:
    return _SERVER_TROUBLES.get(endpoint.servers, "").format(device)


def why_not_connected(ours: Endpoint, theirs: Endpoint, *, was_reached: bool, is_online: bool) -> str:
    if was_reached:
        return _HANDSHAKE
    if ours.servers == theirs.servers:
        fault = server_trouble(ours, "both devices")
    else:
        fault = f"{server_trouble(ours)} {server_trouble(theirs, 'the other device')}".strip()
    cause = fault or f"{_likely_cause(ours, theirs)} {_STILL_OPEN}"
    offline = "" if is_online else "This device seems to be on no network. "
    return f"The two devices could not reach each other. {offline}{cause}"


def _likely_cause(ours: Endpoint, theirs: Endpoint) -> str:
    named = [end.servers != Servers.NONE_NAMED for end in (ours, theirs)]
    if all(named):
        if ours.having("relay").candidates or theirs.having("relay").candidates:
            return "The relay answered but carried nothing between them, so a firewall may be in the way."
        return "Their routers allow no direct connection, so they need a relay (TURN server) in Settings."
    if any(named):
        lacking = "the other device" if named[0] else "this device"
        return f"To play across networks both need a STUN or TURN server in Settings, and {lacking} has none."
    our_networks, their_networks = _networks(ours), _networks(theirs)
    if our_networks & their_networks:
        return (
            "They seem to be on one network that keeps its devices apart, as guest and hotel Wi-Fi often "
            "does. Try another Wi-Fi network, or a phone's hotspot."
        )
    if our_networks and their_networks:
        return "They seem to be on different networks. Put both on the same Wi-Fi, or on one phone's hotspot."
    return (
        "They may be on different networks, or on a guest Wi-Fi that keeps devices apart. "
        "Put both on the same Wi-Fi or on one phone's hotspot, with any VPN off."
    )


def _networks(endpoint: Endpoint) -> set[str]:
    """A guess, since a candidate does not say how wide its network is."""
    own = endpoint.having("host").candidates
    return {each.address.rpartition(".")[0] for each in own if each.form == "ipv4" and not each.is_loopback}
