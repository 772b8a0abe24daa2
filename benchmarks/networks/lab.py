"""Two homes, each behind a router, and a STUN and TURN server between them. All are Linux network namespaces.

It must run in a namespace of its own, which has no way out, so nothing here reaches a real network.
"""

import ctypes
import subprocess
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from benchmarks.browsers.browser import find_program, running, wait_until

SERVER = "198.51.100.1"
NOBODY = "198.51.100.99"
USER, PASSWORD = "player", "secret"
HOMES = (1, 2)


def shell(script: str) -> None:
    subprocess.run(["sh", "-ec", script], check=True)


class Namespace:
    def __init__(self, stack: ExitStack, folder: Path, name: str) -> None:
        self.name = name
        self._process = stack.enter_context(running(["unshare", "-n", "sleep", "infinity"], folder))
        self.path = Path(f"/proc/{self._process}/ns/net")
        own = Path("/proc/self/ns/net").readlink()
        wait_until(lambda: self.path.readlink() != own, "No network namespace could be made.")
        self.run("ip link set lo up")

    @contextmanager
    def entered(self) -> Iterator[None]:
        """Sockets and programs that this thread starts meanwhile belong to the namespace."""
        enter = ctypes.CDLL(None).setns
        with Path("/proc/thread-self/ns/net").open() as outside, self.path.open() as inside:
            if enter(inside.fileno(), 0):
                raise OSError(f"The namespace {self.name} could not be entered.")
            try:
                yield
            finally:
                enter(outside.fileno(), 0)

    def run(self, script: str) -> None:
        with self.entered():
            shell(script)

    def add_cable(self, interface: str, switch: str) -> None:
        port = f"{self.name}-{interface}"
        shell(f"ip link add name {port} type veth peer name {interface} netns {self._process}")
        shell(f"ip link set dev {port} master {switch} up")
        self.run(f"ip link set dev {interface} up")


class Device(Namespace):
    def __init__(self, stack: ExitStack, folder: Path, name: str, number: int) -> None:
        super().__init__(stack, folder, name)
        self.number, self.home = number, HOMES[0]
        self.add_cable("eth0", f"home{self.home}")

    def join(self, home: int, *, isolated: bool = False) -> None:
        self.home = home
        self.mend()
        shell(f"bridge link set dev {self.name}-eth0 isolated {'on' if isolated else 'off'}")

    def cut(self) -> None:
        """Its packets vanish, and it is not told."""
        shell(f"ip link set dev {self.name}-eth0 nomaster")

    def switch_off(self) -> None:
        """As when Wi-Fi drops: it loses its address, and knows it."""
        self.run("ip address flush dev eth0; ip link set dev eth0 down")

    def mend(self) -> None:
        shell(f"ip link set dev {self.name}-eth0 master home{self.home}")
        address = f"192.168.{self.home}.{self.number}/24"
        self.run(f"""ip link set dev eth0 up
            ip address show dev eth0 | grep -q {address} || ip address flush dev eth0
            ip address replace {address} dev eth0
            ip route replace default via 192.168.{self.home}.1""")


class Lab:
    def __init__(self, stack: ExitStack, folder: Path) -> None:
        shell("ip link set lo up")
        for switch in ("internet", *(f"home{home}" for home in HOMES)):
            shell(f"ip link add name {switch} up type bridge mcast_snooping 0")
        shell(f"ip address add {SERVER}/24 dev internet")
        # As on the real internet, what is sent to a private address is lost without a word.
        shell(f"ip route add default via {NOBODY}")
        self._routers = [Namespace(stack, folder, f"router{home}") for home in HOMES]
        for home, router in zip(HOMES, self._routers, strict=True):
            router.add_cable("lan", f"home{home}")
            router.add_cable("wan", "internet")
            router.run(f"""ip address add 192.168.{home}.1/24 dev lan
                ip address add 198.51.100.{10 + home}/24 dev wan
                ip route add default via {SERVER}
                echo 1 > /proc/sys/net/ipv4/ip_forward""")
        self.set_routers(strict=False)
        self.host, self.guest = Device(stack, folder, "host", 10), Device(stack, folder, "guest", 20)
        self.host.mend()
        self.guest.mend()
        options = f"""-n --listening-ip={SERVER} --relay-ip={SERVER} --no-cli --no-tls --no-dtls
            --lt-cred-mech --realm=lab --user={USER}:{PASSWORD} --log-file=stdout"""
        files = [f"--pidfile={folder / 'turn.pid'}", f"--userdb={folder / 'turn.db'}"]
        stack.enter_context(running([find_program("turnserver"), *options.split(), *files], folder))

    def set_routers(self, *, strict: bool) -> None:
        """A strict router picks a new port for each destination, so what STUN learns is of no use."""
        for router in self._routers:
            router.run(f"""nft -f - <<END
                flush ruleset
                table ip home {{
                    chain leaving {{
                        type nat hook postrouting priority 100
                        oifname wan masquerade {"fully-random" if strict else ""}
                    }}
                    chain unasked {{
                        type filter hook input priority 0
                        iifname wan drop
                    }}
                }}\nEND""")
