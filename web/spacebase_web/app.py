"""Starts the page."""

import js


async def start() -> None:
    js.document.getElementById("app").innerHTML = "<main><h1>Space Base</h1></main>"
