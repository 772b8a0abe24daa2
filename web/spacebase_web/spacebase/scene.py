"""What one redraw of the table works from: the viewer's view, and the options that they are offered."""

from collections.abc import Sequence
from typing import Any

from spacebase_core import Option
from spacebase_core.match import SeatView
from spacebase_core.spacebase.advice.endgame import is_last_round, lead_is_tied
from spacebase_core.spacebase.advice.targets import lacking
from spacebase_core.spacebase.cards.model import STATION, Card
from spacebase_core.spacebase.state import State
from spacebase_core.spacebase.turn.light_speed import as_known_to

from ..shell.settings import Settings


class Scene:
    def __init__(self, seen: SeatView[State], settings: Settings, picked: Option = ()) -> None:
        """`picked` is what waits to be confirmed: (card,), (card, sector), or a die's option."""
        game = seen.game
        self.seen = seen
        self.state = as_known_to(game.state, seen.seat)  # without stand-ins for rivals' purchases
        self.view = seen.table
        self.players = game.players
        self.viewer = seen.viewer
        self.names = seen.seating.shown_names
        self.mine: dict[str, Any] = self.view["seats"][self.viewer]
        self.cards: dict[str, Card] = self.state.settings.cards.by_id
        self.show_odds: bool = settings["odds"]
        self.always_ask: Sequence[str] = settings["always_ask"]
        decision = seen.decision
        self.kind = decision.kind if decision else ""
        self.about = self.cards[decision.about] if decision and decision.about else None
        self.options: Sequence[Option] = decision.options if decision else ()
        self.usable = [option[1] for option in self.options if option[0] == "use"]
        # By usable card: what its ability would find nothing to act on.
        self.lacks = {card: lack for card in self.usable if (lack := lacking(self.state, self.viewer, card))}
        self.offers: dict[str, list[Option]] = {}  # by card: an option for each sector that it may go to
        for option in self.options:
            if option[0] in ("buy", "claim"):
                self.offers.setdefault(option[1], []).append(option)
        self.picked_die = picked if picked in self.options else None
        self.selected: str = picked[0] if picked and not self.picked_die and picked[0] in self.offers else ""
        if self.selected and len(picked) == 2:
            self.offers[self.selected] = [
                option for option in self.offers[self.selected] if option[2] == picked[1]
            ]
        self.last_round = is_last_round(self.state)
        self.surely_last_round = self.last_round and not lead_is_tied(self.state)

    def is_own(self, seat: int) -> bool:
        """Whether the seat is the person whose side of the table is shown."""
        return seat == self.viewer and seat in self.seen.seating.people

    def is_called_you(self, seat: int) -> bool:
        return self.names[seat] == "You" or (self.is_own(seat) and not self.seen.shared_screen)

    def whose(self, seat: int) -> str:
        return "Your" if self.is_called_you(seat) else f"{self.names[seat]}’s"

    def console_title(self, seat: int) -> str:
        return f"{self.whose(seat)} console"

    def placed_name(self, card_id: str) -> str:
        """One of the viewer's cards, with its sector: a phone's console has no room for names."""
        places = self.state.consoles[self.viewer].places()
        sector = next(place.sector for place in places if place.card.id == card_id)
        return f"{sector} · {self.cards[card_id].short_name}"

    def option_at(self, card_id: str, side: str, sector: int) -> Option | None:
        """The answer that a press on this card of the viewer's console gives, if it gives one."""
        placings = self.offers.get(self.selected, ())
        if len(placings) > 1:
            return next((option for option in placings if (side, sector) == (STATION, option[2])), None)
        wanted = {
            "exchange": ("exchange", card_id, side, sector),
            "place_charge": ("charge", card_id),
            "any": ("follow", side, sector),
        }.get(self.kind)
        return wanted if wanted in self.options else None
