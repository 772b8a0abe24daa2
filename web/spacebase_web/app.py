"""Starts the page."""

from .shell import parts


async def start() -> None:
    parts.install()
    # Code is a third smaller in a part than in a wheel, so even the shell comes in one.
    await (await parts.imported(f"{__package__}.shell.starting")).show_first_screen()
    parts.fetch_the_rest_soon()
