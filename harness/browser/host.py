"""A static host for the built site. It sends netlify.toml's headers, and can be made to misbehave."""

import threading
import tomllib
from fnmatch import fnmatchcase
from pathlib import Path

from spacebase_core.cli.site.files import Files
from spacebase_core.cli.site.server import SiteServer, content_type, file_name

NETLIFY = tomllib.loads((Path(__file__).parents[2] / "netlify.toml").read_text("utf-8"))


def netlify_headers(url_path: str) -> dict[str, str]:
    rules = [rule for rule in NETLIFY["headers"] if fnmatchcase(url_path, rule["for"])]
    return {name: value for rule in rules for name, value in rule["values"].items()}


def find_path(files: Files, name_pattern: str) -> str:
    """Where a file lies, since the folders under assets/ are named by hash."""
    (path,) = [path for path in files if fnmatchcase(path.rpartition("/")[2], name_pattern)]
    return path


class Host(SiteServer):
    """`files` may be changed at any time. With `plain`, it is a host that cannot be configured at all."""

    def __init__(self, files: Files, *, plain: bool = False) -> None:
        super().__init__(0)
        self.files = dict(files)
        self.plain = plain
        self.requested: list[str] = []
        self._held: dict[str, threading.Event] = {}
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def path_of(self, name_pattern: str) -> str:
        return find_path(self.files, name_pattern)

    def hold(self, name_pattern: str) -> None:
        """Leave requests for that file unanswered until `release`."""
        self._held[self.path_of(name_pattern)] = threading.Event()

    def release(self, name_pattern: str) -> None:
        self._held.pop(self.path_of(name_pattern)).set()

    def stop(self) -> None:
        """Really stop: connections are refused from now on."""
        for held in self._held.values():
            held.set()
        self.shutdown()
        self.server_close()

    def content_for(self, url_path: str) -> bytes | None:
        self.requested.append(file_name(url_path))
        if held := self._held.get(file_name(url_path)):
            held.wait()
        return super().content_for(url_path)

    def headers_for(self, url_path: str) -> dict[str, str]:
        if self.plain:
            is_well_known = file_name(url_path).endswith((".html", ".css", ".js", ".png", ".svg"))
            return {"Content-Type": content_type(url_path) if is_well_known else "application/octet-stream"}
        return {"Content-Type": content_type(url_path)} | netlify_headers(url_path)
