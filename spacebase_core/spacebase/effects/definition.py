"""What there is to say about an effect. Whatever has a default is safe to leave out."""

from collections.abc import Callable
from typing import Concatenate, Literal, NamedTuple

from ..cards.model import FREE, Moment
from ..state import State
from ..vocabulary.options import DecisionKind, Option
from ..vocabulary.steps import EffectKind
from .worth import Appraiser, Feature, Prices

DIRECTIONS = {"left": -1, "either": 0, "right": 1}
DIRECTION_NAMES = {number: name for name, number in DIRECTIONS.items()}
VP_WORDS = "(?:vps?|victory points?|points?|pts?)"

Deed = Literal[
    "do anything",  # while such a card is in sight, no choice is made for a person and nothing is called sure
    "strike",  # take the rivals' VP, or win outright
    "take from sale",
    "peek",
    "spend credits",
    "move cards",
    "turn cards over",
    "charge",
    "pay station cards",  # even on a rival's turn
]


class Phrase(NamedTuple):
    """How a card table writes an effect. Each group of the pattern is a value; one left unwritten is 0."""

    pattern: str
    write: Callable[..., str]
    example: str
    fault: Callable[..., str] | None = None  # what is wrong with these values, or ""

    @classmethod
    def fixed(cls, words: str) -> "Phrase":
        return cls(words, words.format, words)


class Question(NamedTuple):
    """A decision that an effect's step asks."""

    kind: DecisionKind
    prompt: str
    title: Callable[..., str]  # of an option, from its values, with cards by name
    declining: str = "Do nothing"
    choose: Callable[[Appraiser], Option] | None = None  # captain's answer; by default the first option

    def title_of(self, state: State, option: Option) -> str:
        if option[0] == "pass":
            return self.declining
        cards = state.settings.cards.by_id
        return self.title(*(cards[value].short_name if value in cards else value for value in option[1:]))


class Definition(NamedTuple):
    """Its functions end with the effect's values: `worth` as a tuple, the others one by one."""

    kind: EffectKind  # also the name of its step
    phrase: Phrase
    sentence: Callable[..., str]  # an order in lower case
    worth: Callable[[Prices, tuple[int, ...]], float]  # of one use to captain, in VP

    # When it may be used
    printed_in: Literal["rewards", "abilities", "both"] = "abilities"
    moment: Moment = FREE
    rollers_only: bool = False  # so never in a red ability
    usable: Callable[Concatenate[State, int, str, ...], bool] | None = None  # by that seat, from that card
    skipped_in_bonus_roll: bool = False
    asks: tuple[Question, ...] = ()

    # For the assistant and the coach
    # All that it does besides gaining the seat fixed amounts. Keep the default for an effect that does what
    # no Deed names, or whose amounts depend on the position: the assistant would think that it could wait.
    may: tuple[Deed, ...] = ("do anything",)
    # What its first value is the most it can add to, on the way to VP within the turn.
    ceiling: Literal["vp", "credits", "buys", "nothing", "unknown"] = "unknown"
    lack: str = ""  # why it did nothing, if its step left no event and asked no question
    leaves: tuple[str, ...] | None = None  # the events by which a reward shows that it acted without asking

    # For the bots
    # What using it from that card would gain now, with so many credits in hand; by default its worth.
    gain_now: Callable[Concatenate[Appraiser, str, int, ...], float] | None = None
    best_at_the_buy: bool = False
    counts_as: Callable[..., tuple[Feature, float]] | None = None  # to admiral's network, and how many times
