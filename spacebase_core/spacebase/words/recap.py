"""What a player is reminded of: where a payment came from, and what happened since their last turn."""

from collections.abc import Sequence

from ...table.story import counted, joined
from ..advice.earnings import Payment, gains_of
from ..vocabulary.events import Event
from ..vocabulary.values import Seat
from .speaker import Speaker
from .story import sectors_taken


def source_of(speaker: Speaker, payment: Payment) -> str:
    take, bonus, _ = payment
    if not bonus:
        return speaker.say("{who} took {sectors}", who=take[1], sectors=sectors_taken(take))
    whose = "Bonus" if take[1] == speaker.listener else speaker.say("{who:your} bonus", who=take[1])
    return f"{whose} roll of {bonus[0]} and {bonus[1]}"


def first_ship(speaker: Speaker, seat: Seat, setup: Sequence[Event]) -> str:
    for event in setup:
        if event[0] == "buy" and event[1] == seat:
            return speaker.say("You were dealt {card}, in sector {sector}.", card=event[2], sector=event[3])
    return ""


def losses(seat: Seat, events: Sequence[Event]) -> str:
    lost = sum(event[2] for event in events if event[0] == "lose" and event[1] == seat)
    return f"You lost {lost} VP." if lost else ""


def rivals_news(speaker: Speaker, seat: Seat, events: Sequence[Event]) -> str:
    news = (_news_of(speaker, rival, events) for rival in range(len(speaker.names)) if rival != seat)
    return " ".join(filter(None, news))


def _news_of(speaker: Speaker, seat: Seat, events: Sequence[Event]) -> str:
    own = [event for event in events if event[1] == seat]
    cards = [speaker.card(event[2]) for event in own if event[0] == "buy" or event[0] == "claim"]
    dice = sum(event[0] == "buy_die" for event in own)
    bought = joined(cards + [counted(dice, "die", "dice")] * bool(dice))
    vp = gains_of(seat, own)["vp"] + sum(event[3] for event in own if event[0] == "colony")
    deeds = [f"got {bought}"] * bool(bought) + [f"scored {vp} VP"] * bool(vp)
    return speaker.say("{who} {deeds}.", who=seat, deeds=joined(deeds)) if deeds else ""
