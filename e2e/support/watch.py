"""Notes what no page may do: contact another origin, log an error, or throw."""

import re
from urllib.parse import urlsplit

from playwright.sync_api import BrowserContext, ConsoleMessage, Request, WebError

LOCAL_SCHEMES = ("blob", "data", "file", "about")


class Watch:
    def __init__(self, hosts: list) -> None:
        self._hosts = hosts
        self._expected: list[str] = []
        self._errors: list[str] = []
        self._outside: list[str] = []

    def expect_errors(self, *patterns: str) -> None:
        """Allow console and page errors that match these regular expressions. Never outside requests."""
        self._expected.extend(patterns)

    def follow(self, context: BrowserContext) -> None:
        context.on("request", self._on_request)
        context.on("console", self._on_console)
        context.on("weberror", self._on_error)

    def problems(self) -> list[str]:
        unexpected = [text for text in self._errors if not any(re.search(p, text) for p in self._expected)]
        return self._outside + unexpected

    def _on_request(self, request: Request) -> None:
        is_ours = any(request.url.startswith(host.url) for host in self._hosts)
        if not is_ours and urlsplit(request.url).scheme not in LOCAL_SCHEMES:
            self._outside.append(f"outside request: {request.url}")

    def _on_console(self, message: ConsoleMessage) -> None:
        if message.type == "error":
            self._errors.append(f"console error: {message.text} ({message.location['url']})")

    def _on_error(self, error: WebError) -> None:
        self._errors.append(f"page error: {error.error.message}")
