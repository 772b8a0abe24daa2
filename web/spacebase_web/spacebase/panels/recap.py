"""What happened since a player's last turn, and what this turn's roll gave them."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from spacebase_core.spacebase.advice.earnings import Payment, gains_of, payments
from spacebase_core.spacebase.cards.model import Card
from spacebase_core.spacebase.vocabulary.events import Event
from spacebase_core.spacebase.words import recap

from ...kit.actions import do
from ...kit.markup import Child, Node, el, icon
from ...kit.widgets import emblem
from .. import symbols
from ..actions import Actions
from ..cards.mentions import slip
from ..scene import Scene

MOST_BONUS_ROLLS_TOLD = 3


def this_roll(scene: Scene) -> Node | None:
    """What this turn's dice paid the viewer, whether they or the page chose how; and the bonus rolls."""
    seat, events = scene.viewer, scene.this_turn
    if not scene.is_own(seat):
        return bonus_rolls(scene)
    mined = [event for event in events if event[0] == "gain" and event[1] == seat and event[2] == "mine"]
    own = [
        _paid(scene, each)
        for each in payments(events)
        if each.take[1] == seat and each.paid and not each.bonus
    ]
    return bonus_rolls(scene, [_told("Shy Plutonium", gains_of(seat, mined)), *own] if mined else own)


def bonus_rolls(scene: Scene, after: Sequence[Node] = ()) -> Node | None:
    """Everyone's in this turn. A person's may end a turn, so it stays until somebody has pressed again."""
    seen, people = scene.seen, scene.seen.seating.people
    earlier = seen.log.since(seen.last_choice)[: -len(scene.this_turn) or None] if people else []
    rolls = [each for each in payments(earlier) if each.take[1] in people] + payments(scene.this_turn)
    told = [_paid(scene, each) for each in rolls if each.bonus and each.paid]
    return el("p.recap.got", after, told[-MOST_BONUS_ROLLS_TOLD:]) if after or told else None


def first_ship(scene: Scene) -> Child:
    """Setup spends a player's credits for them, so their first turn says on what."""
    if scene.view["round"] > 1 or scene.seen.game.options["light_speed"]:
        return None
    *_, setup = scene.seen.log.turns_back()
    dealt = recap.first_ship(scene.speaker, scene.viewer, setup.events)
    return dealt and el("p", dealt)


def since_last_turn(scene: Scene) -> Child:
    turns = [turn.events for turn in scene.seen.log.latest(scene.players + 1)[:-1] if turn.number]
    own = [index for index, events in enumerate(turns) if events[0][1] == scene.viewer]
    events: list[Event] = [event for turn in turns[own[-1] + 1 if own else 0 :] for event in turn]
    if not events:
        return None
    losses = recap.losses(scene.viewer, events)
    return [
        el(
            "p.recap",
            el("span", "Since your last turn:" if own else "So far:"),
            _symbols(gains_of(scene.viewer, events)) or el("span", "you gained nothing."),
            losses and el("strong.warning", losses),
        ),
        rivals_deeds(scene, recap.rivals_news(scene.speaker, scene.viewer, events)),
    ]


def rivals_deeds(scene: Scene, text: str) -> Child:
    """The cards that it names lie on other consoles, so they are shown here."""
    cards = [_rivals_card(scene, card) for card in scene.mentions.cards_in(text)]
    pictures = bool(cards) and el("div.pictures", cards)
    return el("div.deeds", el("p.clamped", text), pictures, classes={"several": len(cards) > 1})


def _rivals_card(scene: Scene, card: Card) -> Node:
    owners = [
        seat
        for seat, console in enumerate(scene.state.consoles)
        if any(place.card.id == card.id for place in console.places())
    ]
    return _card_button(card, owners[0] if len(owners) == 1 else None, scene.players)


@lru_cache(maxsize=32)
def _card_button(card: Card, owner: int | None, players: int) -> Node:
    """A starting ship has no one owner."""
    return el(
        "button.rivals-card",
        owner is not None and emblem(owner),
        slip(card, players, brief=True),
        aria_label=f"Read {card.short_name}",
        do=do(Actions.on_show_card, card.id),
    )


def _paid(scene: Scene, payment: Payment) -> Node:
    return _told(recap.source_of(scene.speaker, payment), gains_of(payment.take[1], payment.paid))


def _told(source: str, gains: Counter[str]) -> Node:
    return el("span.payout", el("span", f"{source}:"), _symbols(gains) or el("span", "nothing"))


def _symbols(gains: Counter[str]) -> list[Node]:
    count = gains["charges"]
    word = el("span", "charge" if count == 1 else "charges")
    charges = [el("span.amount", el("b", f"+{count}"), icon("charge"), word)]
    return symbols.amounts(gains, "+") + charges * bool(count)
