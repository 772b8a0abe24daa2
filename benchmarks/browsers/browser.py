"""What a tour needs of a browser, however it is driven, and the processes that it runs in."""

import os
import shlex
import shutil
import signal
import socket
import subprocess
import sys
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

TIMEOUT_SECONDS = 180
POLL_SECONDS = 0.1
WEBKIT_FEATURES = "--features=+StorageAPI,+StorageAPIEstimate"  # which Safari has on
SCROLL_TO = """const element = document.querySelectorAll(arguments[0])[arguments[1]];
element.scrollIntoView({block: "center", behavior: "instant"});
return element"""


class RefusedError(Exception):
    """The browser would not do it."""


class Browser(ABC):
    version = ""

    def __init__(self, session: int) -> None:
        self._session = session

    @abstractmethod
    def run(self, script: str, *arguments: object) -> Any: ...

    @abstractmethod
    def click(self, selector: str, index: int = 0) -> None: ...

    @abstractmethod
    def open(self, address: str) -> None: ...

    @abstractmethod
    def reload(self) -> None: ...

    @abstractmethod
    def back(self) -> None: ...

    def screenshot(self) -> bytes | None:
        return None

    def count(self, selector: str) -> int:
        return int(self.run("return document.querySelectorAll(arguments[0]).length", selector))

    def text_of(self, selector: str) -> str:
        return str(self.run("return document.querySelector(arguments[0])?.textContent ?? ''", selector))

    def wait_for(self, selector: str) -> None:
        def is_there() -> bool:
            with suppress(RefusedError):  # between two pages
                return self.count(selector) > 0
            return False

        wait_until(is_there, f"Nothing matches {selector}.")

    def end_process(self, program: str) -> None:
        """Only one in the session that was started for this browser."""
        (process,) = _processes(self._session, program)
        os.kill(process, signal.SIGKILL)


def wait_until(condition: Callable[[], object], complaint: str) -> None:
    deadline = time.monotonic() + TIMEOUT_SECONDS
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(complaint)
        time.sleep(POLL_SECONDS)


@contextmanager
def running(command: list[str], home: Path) -> Iterator[int]:
    """In a session of its own, whose id it gives, and with none of the user's own browser data."""
    environment = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
    with subprocess.Popen(
        command,
        env=environment | {"HOME": str(home), "TMPDIR": str(home)},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    ) as process:
        try:
            yield process.pid
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)


@contextmanager
def listening(command: Callable[[int], list[str]], home: Path) -> Iterator[tuple[int, int]]:
    """Runs the command for a spare port, and gives its session and that port once it answers there."""
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]

    def answers() -> bool:
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with running(command(port), home) as session:
        wait_until(lambda: has_ended(session) or answers(), "The browser did not start.")
        if has_ended(session):
            sys.exit(f"This stopped at once. Run it to see why: {shlex.join(command(port))}")
        yield session, port


def has_ended(session: int) -> bool:
    """Whether the program that `running` started has exited."""
    return os.waitid(os.P_PID, session, os.WEXITED | os.WNOHANG | os.WNOWAIT) is not None


def on_a_virtual_screen(*command: str) -> list[str]:
    return [find_program("xvfb-run"), "-a", "-s", "-screen 0 1440x1000x24", *command]


def find_program(*names: str) -> str:
    return next(filter(None, map(shutil.which, names)), None) or sys.exit(f"{names[0]} is not on PATH.")


def find_mini_browser() -> str:
    found = sorted(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"))
    return str(found[-1]) if found else sys.exit("WebKit's MiniBrowser is not installed.")


def _processes(session: int, program: str) -> Iterator[int]:
    for folder in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            if os.getsid(int(folder.name)) == session and (folder / "exe").readlink().name == program:
                yield int(folder.name)
