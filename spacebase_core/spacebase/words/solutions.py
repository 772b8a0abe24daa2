"""A puzzle's answer in words: each move, what comes of it, and what it is for."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...table.game import Game
from ...table.puzzling import Remark
from ...table.story import counted, joined
from ..advice.ways import way_along
from ..cards import explain
from ..cards.model import Card
from ..payout.trials import PAYING_KINDS, after
from ..state import State
from ..vocabulary.events import Event
from ..vocabulary.options import PASS, ROLL, Option
from .titles import option_title, way_title


class _Move(NamedTuple):
    before: State
    path: Sequence[Option]
    title: str
    events: Sequence[Event]
    after: State

    @property
    def seat(self) -> int:
        return self.before.asked.seat

    @property
    def is_idle(self) -> bool:
        return self.path[0] == PASS and self.before.asked.kind != "buy"

    @property
    def colony(self) -> Card | None:
        """The one that it buys."""
        card = self.before.settings.cards.by_id[self.path[0][1]] if self.path[0][0] == "buy" else None
        return card if card and card.is_colony else None


def remark(game: Game[State], seat: int, line: Sequence[Option]) -> Remark:
    move, *later = _moves(game.state, line)
    if move.seat != seat:
        return Remark(len(move.path), _of_a_rival(game, move))
    if move.is_idle:
        return Remark(1, "")
    own = [coming for coming in later if coming.seat == seat]
    sentences = [f"{move.title}{_ability(move)}.", *_effect(move), *_purpose(move, own)]
    return Remark(len(move.path), " ".join(sentences))


def summary(game: Game[State], seat: int, line: Sequence[Option]) -> str:
    own = [move for move in _moves(game.state, line) if move.seat == seat]
    deeds = [
        f"Buy {move.colony.short_name}" if move.colony else move.title
        for move in own
        if not move.is_idle and move.path[0] != ROLL
    ]
    if any(move.colony for move in own) and own[-1].path[0] == PASS:
        deeds = [deed for deed in deeds if deed != own[-1].title]
    return joined([deed[0].lower() + deed[1:] for deed in deeds], "and then")


def _moves(state: State, line: Sequence[Option]) -> Iterator[_Move]:
    while line:
        if state.asked.kind in PAYING_KINDS:
            way = way_along(state, line)
            path, title = way.path, way_title(state, way)
        else:
            path, title = (line[0],), option_title(state, line[0])
        following = after(state, *path)
        yield _Move(state, path, title, following.events, following)
        state, line = following, line[len(path) :]


def _of_a_rival(game: Game[State], move: _Move) -> str:
    """Only what bears on the scores."""
    before, now = (state.consoles[move.seat].vp for state in (move.before, move.after))
    told = game.story([event for event in move.events if event[1] == move.seat])
    return " ".join([*(line.text for line in told), f"That makes {now} VP."]) if now != before else ""


def _ability(move: _Move) -> str:
    option = move.path[0]
    if option[0] != "use" or move.before.asked.kind in PAYING_KINDS:
        return ""
    parts = move.before.consoles[move.seat].ability_of(option[1]).parts
    return f" to {explain.effects(parts).replace('this card', 'it')}"


def _effect(move: _Move) -> Iterator[str]:
    before, now = (state.consoles[move.seat] for state in (move.before, move.after))
    option, cards = move.path[0], move.before.settings.cards.by_id
    if option[0] == "roll":
        yield "From here the goal can be met whatever they show. This time it is {} and {}.".format(
            *move.after.current_dice()
        )
    if option[0] == "exchange":
        turned = [card for card, side in now.squared.items() if side is not before.squared.get(card)]
        for card in turned:
            if card in now.charges:
                yield f"{cards[card].short_name} turns over, and keeps a charge for its other ability."
    is_spent = option[0] == "buy" and move.before.asked.kind == "buy"
    if option[0] == "buy" and not is_spent:
        yield f"At the exact cost, that leaves {counted(now.credits, 'credit')}."
    if any(event[0] == "lose" for event in move.events):
        best = max(rival.vp for rival in move.after.consoles if rival is not now)
        yield f"Your best rival falls to {best} VP."
    has_earned = now.credits > before.credits and not any(event[0] == "income" for event in move.events)
    totals = [counted(now.credits, "credit")] * has_earned + [f"{now.vp} VP"] * (now.vp != before.vp)
    if totals:
        yield f"You now have {joined(totals)}."


def _purpose(move: _Move, later: Sequence[_Move]) -> Iterator[str]:
    """What it makes possible that the rest of the answer relies on."""
    before, now = (state.consoles[move.seat] for state in (move.before, move.after))
    cards = move.before.settings.cards.by_id
    used = dict.fromkeys(event[2] for coming in later for event in coming.events if event[0] == "use")
    charged = [card for card in used if now.charges.get(card, 0) > before.charges.get(card, 0)]
    if charged and move.before.asked.kind in PAYING_KINDS:
        yield f"It charges {joined([cards[card].short_name for card in charged])}, which you will need."
    for event in move.events:
        if event[0] == "deploy" and event[2] in used:
            yield f"It deploys {cards[event[2]].short_name}, whose charge now serves its other ability."
    colonies = [coming.colony for coming in later if coming.colony]
    if colonies and before.credits < sum(colony.cost for colony in colonies) <= now.credits:
        yield f"That is enough for {joined([colony.short_name for colony in colonies])}."
