"""What one redraw of the table works from: the viewer's view, and the options that they are offered."""

from collections.abc import Sequence
from typing import Any

from spacebase_core import Option
from spacebase_core.spacebase.cards.model import Card
from spacebase_core.spacebase.state import State

from ..shell.session import Session


class Scene:
    def __init__(self, session: Session, selected: str = "") -> None:
        game = session.game
        self.session = session
        self.state: State = game.state  # only for the core's advice, which reads no secret
        self.view = game.view(session.seat)
        self.players = game.players
        self.viewer = session.viewer
        self.names = session.seating.names
        self.mine: dict[str, Any] = self.view["seats"][self.viewer]
        self.cards: dict[str, Card] = self.state.settings.cards.by_id
        self.show_odds: bool = session.settings["odds"]
        decision = game.decision if session.asking and not session.covered else None
        self.kind = decision.kind if decision else ""
        self.about = self.cards[decision.about] if decision and decision.about else None
        self.options: Sequence[Option] = decision.options if decision else ()
        self.usable = [option[1] for option in self.options if option[0] == "use"]
        self.offers: dict[str, list[Option]] = {}  # by card: an option for each sector that it may go to
        for option in self.options:
            if option[0] in ("buy", "claim"):
                self.offers.setdefault(option[1], []).append(option)
        self.selected = selected if selected in self.offers else ""

    def is_own(self, seat: int) -> bool:
        """Whether the seat is the person whose side of the table is shown."""
        return seat == self.viewer and seat in self.session.seating.people

    def console_title(self, seat: int) -> str:
        if self.is_own(seat) and not self.session.shared_screen:
            return "Your console"
        return f"{self.names[seat]}’s console"
