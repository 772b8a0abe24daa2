"""What is tried between a host and a guest. Each trial returns what it saw, or raises AssertionError."""

import time
from collections.abc import Callable
from functools import partial

from benchmarks.networks.lab import NOBODY, PASSWORD, SERVER, USER, Lab
from harness.browser.wire_end import End

STUN, TURN = f"stun:{SERVER}", f"turn:{SERVER} {USER} {PASSWORD}"
SECONDS_TO_SAY_WHY = 15
SECONDS_TO_HEAL = 30


def seconds_until(condition: Callable[[], object], limit: float, complaint: str) -> float:
    start = time.monotonic()
    while not condition():
        assert time.monotonic() - start < limit, complaint
        time.sleep(0.1)
    return time.monotonic() - start


class Trials:
    def __init__(self, lab: Lab, host: End, guest: End) -> None:
        self.lab, self.host, self.guest = lab, host, guest

    def all(self) -> dict[str, Callable[[], str]]:
        connects, fails, heals = self.connects, self.fails, self.heals
        return {
            "one-network": partial(connects, "together"),
            "one-network-dead-server": partial(connects, "together", f"stun:{NOBODY}"),
            "isolated": partial(fails, "isolated", "", "apart"),
            "two-networks": partial(fails, "apart", "", "different networks"),
            "stun": partial(connects, "apart", STUN),
            "stun-strict": partial(fails, "strict", STUN, "need a relay"),
            "turn": partial(connects, "strict", TURN),
            "turn-tcp": partial(connects, "strict", TURN.replace(" ", "?transport=tcp ", 1)),
            "turn-wrong-password": partial(fails, "strict", TURN + "x", "refused"),
            "turn-dead": partial(fails, "strict", TURN.replace(SERVER, NOBODY), "answer"),
            "cut-5": partial(heals, "together", "", 5, self.lab.guest.cut),
            "cut-60": partial(heals, "together", "", 60, self.lab.guest.cut),
            "guest-off-20": partial(heals, "together", "", 20, self.lab.guest.switch_off, new_address=True),
            "host-off-20": partial(heals, "together", "", 20, self.lab.host.switch_off),
            "stun-cut-60": partial(heals, "apart", STUN, 60, self.lab.guest.cut),
            "turn-off-20": partial(heals, "strict", TURN, 20, self.lab.guest.switch_off),
            "late-30": partial(connects, "together", late=30),
            "late-300": partial(connects, "together", late=300),
            "stun-late-60": partial(connects, "apart", STUN, late=60),
            "turn-late-60": partial(connects, "strict", TURN, late=60),
        }

    def connects(self, layout: str, servers: str = "", late: int = 0) -> str:
        lengths = self._pair(layout, servers, late)
        seconds = seconds_until(self._is_settled, SECONDS_TO_SAY_WHY, "It neither opened nor failed.")
        assert self.host["state"] == "open", self.host["trouble"]
        self._talk()
        return f"open after {seconds:.1f} s; codes of {lengths[0]} and {lengths[1]} characters"

    def fails(self, layout: str, servers: str, reason: str) -> str:
        self._pair(layout, servers)
        seconds = seconds_until(self._is_settled, SECONDS_TO_SAY_WHY, "It did not fail in time.")
        assert reason in self.host["trouble"], f"{self.host['state']}: {self.host['trouble']}"
        return f"failed after {seconds:.1f} s: {self.host['trouble']}"

    def heals(
        self, layout: str, servers: str, seconds: int, cut: Callable[[], None], *, new_address: bool = False
    ) -> str:
        self.connects(layout, servers)
        ends, report = (self.host, self.guest), []
        for _ in range(2):  # the second time needs the spares to have been renewed
            time.sleep(3)
            seconds_until(lambda: all(end.python("channel.has_spares") for end in ends), 40, "No spares.")
            cut()
            start = time.monotonic()
            seconds_until(lambda: self.host["state"] != "open" or time.monotonic() - start > seconds, 99, "")  # noqa: B023
            noticed = (
                "unnoticed"
                if self.host["state"] == "open"
                else f"lost after {time.monotonic() - start:.1f} s"
            )
            time.sleep(max(0, start + seconds - time.monotonic()))
            self.lab.guest.number += new_address
            self.lab.host.mend()
            self.lab.guest.mend()
            report.append(f"{noticed}, talking {self._talk():.1f} s after the mend")
        return "; again: ".join(report)

    def close(self) -> None:
        for end in (self.host, self.guest):
            end.python("if 'channel' in globals(): channel.close()")

    def _pair(self, layout: str, servers: str, late: int = 0) -> tuple[int, int]:
        self.lab.set_routers(strict=layout == "strict")
        self.lab.host.join(1, isolated=layout == "isolated")
        self.lab.guest.join(2 if layout in ("apart", "strict") else 1, isolated=layout == "isolated")
        time.sleep(3)  # for the browsers to notice their new addresses
        invitation = self.host.invite(servers)
        reply = self.guest.answer(invitation, servers)
        time.sleep(late)
        self.host.accept(reply)
        return len(invitation), len(reply)

    def _is_settled(self) -> bool:
        return self.host["state"] in ("open", "failed")

    def _talk(self) -> float:
        """How long until each has heard the other."""
        word = str(time.monotonic())

        def have_heard() -> bool:
            self.host.send(word)
            self.guest.send(word)
            return word in self.host["heard"] and word in self.guest["heard"]

        try:
            return seconds_until(have_heard, SECONDS_TO_HEAL, "")
        except AssertionError:
            raise AssertionError(
                f"No word got through: {self.host['states']}, {self.guest['states']}"
            ) from None
