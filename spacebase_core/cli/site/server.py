"""Serves a site from memory, to this computer only."""

import contextlib
import os
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import PurePosixPath
from socketserver import ThreadingTCPServer
from urllib.parse import unquote

from .files import Files

# Not the system's table, which on Windows may call JavaScript text/plain.
CONTENT_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".py": "text/plain; charset=utf-8",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}


class SiteServer(ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64
    # On Windows this option would let two servers share the port.
    allow_reuse_address = os.name != "nt"

    def __init__(self, port: int) -> None:
        super().__init__(("127.0.0.1", port), SiteHandler)
        self.files: Files = {}

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.server_address[1]}/"

    def content_for(self, url_path: str) -> bytes | None:
        return self.files.get(file_name(url_path))

    def headers_for(self, url_path: str) -> dict[str, str]:
        is_immutable = url_path.startswith("/assets/")
        return {
            "Content-Type": content_type(url_path),
            "Cache-Control": "max-age=31536000, immutable" if is_immutable else "no-cache",
        }


class SiteHandler(BaseHTTPRequestHandler):
    server: SiteServer

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):  # a tab closed in mid-download
            super().handle()

    def do_GET(self) -> None:
        url_path = unquote(self.path.partition("?")[0])
        content = self.server.content_for(url_path)
        if content is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        self.send_response(HTTPStatus.OK)
        for name, value in self.server.headers_for(url_path).items():
            self.send_header(name, value)
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(content)

    def do_HEAD(self) -> None:
        self.do_GET()

    def log_message(self, *_: object) -> None:
        """Requests are of no interest to a player."""


def file_name(url_path: str) -> str:
    return (f"{url_path}index.html" if url_path.endswith("/") else url_path).removeprefix("/")


def content_type(url_path: str) -> str:
    return CONTENT_TYPES.get(PurePosixPath(file_name(url_path)).suffix, "application/octet-stream")
