"""What happened since a player's last turn, and what this turn's roll gave them."""

from collections import Counter
from collections.abc import Iterable, Sequence

from spacebase_core import Event
from spacebase_core.spacebase.cards.model import RESOURCES
from spacebase_core.table.story import counted, joined

from ..kit.markup import Child, Node, el, icon
from . import symbols
from .scene import Scene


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
    charges = [el("span.amount", el("b", f"+{gains['charges']}"), icon("charge"), el("span", "charged"))]
    return symbols.amounts(gains, "+") + charges * bool(gains["charges"])


def this_roll(scene: Scene) -> Node | None:
    """The viewer's take this turn, whether they or the page chose it."""
    events = scene.session.log.this_turn
    takes = [event for event in events if event[:2] == ("take", scene.viewer)]
    if not takes or not scene.is_own(scene.viewer):
        return None
    _, _, way, one, other = takes[0]
    who = scene.names[scene.viewer] if scene.session.shared_screen else "You"
    taken = f"sector {one}" if way == "sum" else f"sectors {one} and {other}"
    gains = gain_symbols(gains_of(scene.viewer, events))
    return el("p.recap.got", el("span", f"{who} took {taken}:"), gains or el("span", "nothing"))


def since_last_turn(scene: Scene) -> Child:
    turns = scene.session.log.turns[1:-1]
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
