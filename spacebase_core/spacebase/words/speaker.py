"""How Space Base's values are worded in a template. `table.story` explains templates."""

from collections.abc import Sequence

from ...table import story
from ..cards.wording import write_effects
from ..state import State
from ..turn.miners import DICE
from ..vocabulary.values import CardId, DieName, Seat


def die_name(die: DieName) -> str:
    return f"{DICE[die].colour} die ({write_effects(DICE[die].reward.parts).replace('vp', 'VP')})"


class Speaker(story.Speaker):
    def __init__(self, state: State, names: Sequence[str], listener: Seat | None = None) -> None:
        """`listener` is addressed as "you" whatever their name."""
        super().__init__(names)
        self.state = state
        self.listener = listener

    def is_you(self, seat: Seat) -> bool:
        return seat == self.listener or super().is_you(seat)

    def your(self, seat: Seat) -> str:
        return super().your(seat) if self.is_you(seat) else f"{self.names[seat]}’s"

    def card(self, card_id: CardId) -> str:
        return self.state.settings.cards.by_id[card_id].short_name

    def die(self, die: DieName) -> str:
        return die_name(die)
