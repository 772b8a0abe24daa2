"""What one redraw of the table works from: the viewer's view, and the options that they are offered."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, cast

from spacebase_core.match import SeatView
from spacebase_core.spacebase.advice.buying import can_be_undone
from spacebase_core.spacebase.advice.targets import lacking
from spacebase_core.spacebase.cards.model import STATION
from spacebase_core.spacebase.state import State
from spacebase_core.spacebase.turn.light_speed import as_known_to
from spacebase_core.spacebase.vocabulary.events import Event
from spacebase_core.spacebase.vocabulary.options import Buy, BuyDie, Claim, Decision, Option
from spacebase_core.spacebase.vocabulary.values import CardId, Seat, Sector, SideName
from spacebase_core.spacebase.vocabulary.views import View
from spacebase_core.spacebase.words.speaker import Speaker

from ..shell.settings import Settings
from .cards.mentions import mentions_at


class Pick(NamedTuple):
    """A card or die that waits for its sector, or for its purchase to be confirmed."""

    card: CardId = ""
    sector: Sector | None = None  # for the card, if that is chosen too
    space: int | None = None  # of the die
    reading: bool = False  # the player wants to see even what one press could buy


NO_PICK = Pick()


class Scene:
    def __init__(self, seen: SeatView[State], settings: Settings, pick: Pick = NO_PICK) -> None:
        self.seen = seen
        self.state = as_known_to(seen.game.state, seen.seat)  # without stand-ins for rivals' purchases
        self.view = cast("View", seen.table)
        self.this_turn: Sequence[Event] = seen.log.this_turn
        self.players = seen.game.players
        self.viewer = seen.viewer
        self.names = seen.seating.shown_names
        self.speaker = Speaker(
            self.state, self.names, self.viewer if seen.seating.people == [self.viewer] else None
        )
        self.cards = self.state.settings.cards.by_id
        self.mentions = mentions_at(self.state.settings.cards, *self.names)
        self.named: set[CardId] = set()  # by the question, once that is drawn
        self.show_odds: bool = settings["odds"]
        self.always_ask: Sequence[CardId] = settings["always_ask"]
        self.decision = cast("Decision | None", seen.decision)
        self.kind = self.decision.kind if self.decision else None
        self.options = self.decision.options if self.decision else ()
        self.usable = [option[1] for option in self.options if option[0] == "use"]
        # By usable card: what its ability would find nothing to act on.
        self.lacks = {card: lack for card in self.usable if (lack := lacking(self.state, self.viewer, card))}
        self.offers: dict[CardId, list[Buy | Claim]] = {}  # an option for each sector that the card may go to
        self.dice_offers: dict[int | None, BuyDie] = {}  # by space
        for option in self.options:
            if option[0] == "buy" or option[0] == "claim":
                self.offers.setdefault(option[1], []).append(option)
            elif option[0] == "buy_die":
                self.dice_offers[option[1]] = option
        self.placings = [
            option for option in self.offers.get(pick.card, ()) if pick.sector in (None, option[2])
        ]
        self.picked_card = pick.card if self.placings else ""
        self.picked_die = self.dice_offers.get(pick.space)
        self.has_pick = bool(self.picked_card or self.picked_die)
        self.reading = pick.reading
        self.cards_can_be_undone = _can_be_undone(seen, *(each for of in self.offers.values() for each in of))
        self.dice_can_be_undone = _can_be_undone(seen, *self.dice_offers.values())
        # In live play others move meanwhile, which must not replace a button or scroll the page.
        self.moment = hash((self.view["turn"], self.decision)) if seen.awaited else seen.move_count

    def is_own(self, seat: Seat) -> bool:
        """Whether the seat is the person whose side of the table is shown."""
        return seat == self.viewer and seat in self.seen.seating.people

    def at_one_press(self, option: Buy | Claim | BuyDie) -> bool:
        """A purchase that can be undone needs no confirming."""
        can_undo = self.dice_can_be_undone if option[0] == "buy_die" else self.cards_can_be_undone
        return can_undo and not self.reading

    def console_title(self, seat: Seat) -> str:
        return self.speaker.say("{who:your} console", who=seat)

    def option_at(self, card_id: CardId, side: SideName, sector: Sector) -> Option | None:
        """The answer that a press on this card of the viewer's console gives, if it gives one."""
        if len(self.placings) > 1:
            return next((option for option in self.placings if (side, sector) == (STATION, option[2])), None)
        wanted: Option
        match self.kind:
            case "exchange":
                wanted = ("exchange", card_id, side, sector)
            case "place_charge":
                wanted = ("charge", card_id)
            case "any":
                wanted = ("follow", side, sector)
            case _:
                return None
        return wanted if wanted in self.options else None


@lru_cache(maxsize=2)
def _can_be_undone(seen: SeatView[State], *options: Buy | Claim | BuyDie) -> bool:
    """Every one, so that cards side by side behave alike. In live play, a rival's move would end the undo."""
    if not options or seen.lesson or seen.awaited:
        return False
    return seen.seating.take_backs or all(can_be_undone(seen.game, option) for option in options)
