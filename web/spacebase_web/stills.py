"""The screens that a visitor sees while Python starts. The build draws them into index.html.

They come from the real screens' views, so boot.js can hand a press on one to its twin on the real screen.
"""

from spacebase_core.progress.daily import WEEK

from .kit.markup import el
from .shell.live.guest_lobby import lobby_view, reply_step
from .shell.live.guest_state import name_field
from .shell.pasting import pasting_view
from .shell.progress.now import now_view
from .shell.puzzles.next_up import FIRST_PUZZLE
from .shell.screens.home import home_view


def stills() -> dict[str, str]:
    deals = [el("span", table.description, data_weekday=day, hidden=True) for day, table in enumerate(WEEK)]
    now = now_view(None, ("calendar", deals), FIRST_PUZZLE)
    no_code_yet = el("p.qr.missing", "Your reply will appear here. Meanwhile, type your name below.")
    invitation = [el("h2.unseen", "Pairing"), reply_step(no_code_yet, None)]
    return {
        "home": home_view(now, pasting_view(""), rivals={}, begun=()).html,
        "invitation": lobby_view(invitation, name_field(""), is_pairing=True).html,
    }
