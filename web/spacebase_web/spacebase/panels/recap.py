"""What happened since a player's last turn, and what this turn's roll gave them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from spacebase_core import Event
from spacebase_core.spacebase.cards.model import RESOURCES
from spacebase_core.spacebase.words.story import sectors_taken
from spacebase_core.table.story import counted, joined

from ...kit.markup import Child, Node, el, icon
from .. import symbols
from ..scene import Scene

MOST_BONUS_ROLLS_TOLD = 3


class Payout(NamedTuple):
    take: Event
    bonus: tuple[int, int] | None  # the dice, if they were a bonus roll
    paid: list[Event]


def gains_of(seat: int, events: Iterable[Event]) -> Counter[str]:
    """By resource, and under 'charges' the number of charges."""
    gains: Counter[str] = Counter()
    for event in events:
        if event[1] == seat and event[0] in ("paid", "gain"):
            gains.update(dict(zip(RESOURCES, event[-4:], strict=True)))
        elif event[1] == seat and event[0] == "charge":
            gains["charges"] += 1
    return gains


def gain_symbols(gains: Counter[str]) -> list[Node]:
    count = gains["charges"]
    word = el("span", "charge" if count == 1 else "charges")
    charges = [el("span.amount", el("b", f"+{count}"), icon("charge"), word)]
    return symbols.amounts(gains, "+") + charges * bool(count)


def payouts(events: Iterable[Event]) -> list[Payout]:
    """Each taking of dice, with what it paid."""
    found: list[Payout] = []
    bonus, paying = None, False
    for event in events:
        if event[0] == "bonus_roll" or (event[0] == "reroll" and bonus):
            bonus = event[2], event[3]
        elif event[0] == "take":
            found.append(Payout(event, bonus, []))
            bonus = None
        # A charge belongs to the dice only if it comes straight from a paid sector.
        paying = event[0] == "paid" or (paying and event[0] == "charge")
        if paying and found:
            found[-1].paid.append(event)
    return found


def this_roll(scene: Scene) -> Node | None:
    """What this turn's dice paid the viewer, whether they or the page chose how; and the bonus rolls."""
    seat, events = scene.viewer, scene.seen.log.this_turn
    if not scene.is_own(seat):
        return bonus_rolls(scene)
    who = scene.names[seat] if scene.seen.shared_screen else "You"
    mined = [event for event in events if event[:3] == ("gain", seat, "mine")]
    own = [
        _told(f"{who} took {sectors_taken(take)}", seat, paid)
        for take, bonus, paid in payouts(events)
        if take[1] == seat and paid and not bonus
    ]
    return bonus_rolls(scene, [_told("Shy Plutonium", seat, mined), *own] if mined else own)


def bonus_rolls(scene: Scene, after: Sequence[Node] = ()) -> Node | None:
    """Everyone's in this turn. A person's may end a turn, so it stays until somebody has pressed again."""
    seen, this_turn = scene.seen, scene.seen.log.this_turn
    people = seen.seating.people
    earlier = seen.log.since(seen.last_choice)[: -len(this_turn) or None] if people else []
    rolls = [payout for payout in payouts(earlier) if payout.take[1] in people] + payouts(this_turn)
    told = [
        _told(f"{_whose_bonus(scene, take[1])} of {bonus[0]} and {bonus[1]}", take[1], paid)
        for take, bonus, paid in rolls
        if bonus and paid
    ]
    return el("p.recap.got", after, told[-MOST_BONUS_ROLLS_TOLD:]) if after or told else None


def _whose_bonus(scene: Scene, seat: int) -> str:
    is_alone = scene.is_own(seat) and not scene.seen.shared_screen
    return "Bonus roll" if is_alone else f"{scene.whose(seat)} bonus roll"


def _told(source: str, seat: int, paid: Sequence[Event]) -> Node:
    return el(
        "span.payout", el("span", f"{source}:"), gain_symbols(gains_of(seat, paid)) or el("span", "nothing")
    )


def first_ship(scene: Scene) -> Node | None:
    """Setup spends a player's credits for them, so their first turn says on what."""
    if scene.view["round"] > 1 or scene.seen.game.options["light_speed"]:
        return None
    *_, setup = scene.seen.log.turns_back()
    for event in setup.events:
        if event[:2] == ("buy", scene.viewer):
            return el("p", f"You were dealt {scene.cards[event[2]].short_name}, in sector {event[3]}.")
    return None


def since_last_turn(scene: Scene) -> Child:
    turns = [turn.events for turn in scene.seen.log.latest(scene.players + 1)[:-1] if turn.number]
    own = [index for index, events in enumerate(turns) if events[0][1] == scene.viewer]
    events = [event for turn in turns[own[-1] + 1 if own else 0 :] for event in turn]
    if not events:
        return None
    gains = gain_symbols(gains_of(scene.viewer, events))
    lost = sum(event[2] for event in events if event[:2] == ("lose", scene.viewer))
    rivals = [_rival_news(scene, seat, events) for seat in range(scene.players) if seat != scene.viewer]
    return [
        el(
            "p.recap",
            el("span", "Since your last turn:" if own else "So far:"),
            gains or el("span", "you gained nothing."),
            lost > 0 and el("strong.warning", f"You lost {lost} VP."),
        ),
        el("p.clamped", " ".join(filter(None, rivals))),
    ]


def _rival_news(scene: Scene, seat: int, events: Sequence[Event]) -> str:
    own = [event for event in events if event[1] == seat]
    cards = [scene.cards[event[2]].short_name for event in own if event[0] in ("buy", "claim")]
    dice = sum(event[0] == "buy_die" for event in own)
    bought = joined(cards + [counted(dice, "die", "dice")] * bool(dice))
    vp = gains_of(seat, own)["vp"] + sum(event[3] for event in own if event[0] == "colony")
    deeds = [f"got {bought}"] * bool(bought) + [f"scored {vp} VP"] * bool(vp)
    return f"{scene.names[seat]} {joined(deeds)}." if deeds else ""
