"""The events of Space Base in plain words. The past tense suits any name, 'You' included."""

from collections.abc import Callable, Sequence

from ...table.decision import Event
from ...table.story import Line, counted, joined
from ..cards import explain
from ..cards.model import WINNING_VP
from ..cards.wording import write_effects
from ..state import State
from ..turn.miners import DICE

_PAYING = ("paid", "arrow", "charge")
_UNTOLD = ("refill", "restock", "shift")


def tell(state: State, events: Sequence[Event], names: Sequence[str]) -> list[Line]:
    teller = _Teller(state)
    lines = []
    index = 0
    while index < len(events):
        kind, seat, *values = events[index]
        end = index + 1
        if kind in ("take", "double", "paid", "arrow"):
            # What a take pays reads best as one sentence.
            while end < len(events) and events[end][0] in _PAYING and events[end][1] == seat:
                end += 1
            text = teller.payout(events[index:end])
        elif kind in ("buy", "claim"):
            while end < len(events) and events[end][0] in ("deploy", "colony"):
                end += 1
            text = joined([teller.clause(event[0], event[2:]) for event in events[index:end]])
        elif kind == "won" and values[1] > 1:
            sharers = [names[event[1]] for event in events[index:] if event[0] == "won"]
            lines.append(Line(None, f"{joined(sharers)} {_tied(state)}, and shared the win."))
            break
        else:
            text = "" if kind in _UNTOLD else teller.clause(kind, values)
        if kind == "turn":
            lines.append(Line(seat, f"Round {values[1]}: {names[seat]}", heading=True))
        elif text:
            lines.append(Line(seat, f"{text}." if seat is None else f"{names[seat]} {text}."))
        index = end
    return lines


def die_name(die: str) -> str:
    return f"{DICE[die].colour} die ({write_effects(DICE[die].reward.parts).replace('vp', 'VP')})"


def sectors_taken(take: Event) -> str:
    _, _, way, one, other = take
    if way == "sum":
        return f"sector {one}"
    return f"sector {one} twice" if one == other else f"sectors {one} and {other}"


def _gained(source: str, *gains: int) -> str:
    words = joined(explain.amounts(*gains))
    return words and f"{'received' if source == 'setup' else 'gained'} {words}"


def _tied(state: State) -> str:
    if state.round >= (state.settings.turn_limit or state.round + 1):
        return "were tied for the most VP at the round limit"
    return "were still tied for the most VP after an extra round"


def _won(reason: str, _winners: int) -> str:
    if reason == "ability":
        return "used a charged ability and won outright"
    return "won with the most VP" + " at the round limit" * (reason != "vp")


class _Teller:
    def __init__(self, state: State) -> None:
        # Not a method: the clauses would then hold the teller, and only a pause to collect could free them.
        def name(card_id: str) -> str:
            return state.settings.cards.by_id[card_id].short_name

        self._name = name
        self._clauses: dict[str, Callable[..., str]] = {
            "first": lambda: "took the first turn",
            "turn": lambda *_: "",
            "set_die": lambda face: f"set a die to {face}",
            "roll": lambda one, other: f"rolled {one} and {other}",
            "reroll": lambda one, other: f"rerolled to {one} and {other}",
            "bonus_roll": lambda one, other: f"made a bonus roll of {one} and {other}",
            "mine": lambda die: f"struck Shy Plutonium with a {die_name(die)}",
            "gain": lambda source, *gains: "" if source == "mine" else _gained(source, *gains),
            "lose": lambda vp: f"lost {vp} VP",
            "charge": lambda card, _: f"put a charge on {name(card)}",
            "uncharge": lambda card: f"took a charge off {name(card)}",
            "use": lambda card: f"used the ability of {name(card)}",
            "swap": lambda one, other: f"swapped sectors {one} and {other}",
            "exchange": lambda card, sector, other, other_sector: (
                f"moved {name(card)} to sector {sector} and {name(other)} to sector {other_sector}"
            ),
            "peek": lambda level: f"peeked at the level {level} deck",
            "buy": lambda card, sector, paid: (
                f"spent {counted(paid, 'credit')} on {name(card)} for sector {sector}"
            ),
            "claim": lambda card, sector: f"claimed {name(card)} for sector {sector}",
            "deploy": lambda card, _: f"deployed {name(card)}",
            "colony": lambda _, vp: f"gained {vp} VP",
            "buy_die": lambda die, price: f"bought a {die_name(die)} for {counted(price, 'patrol token')}",
            "income": lambda credits: f"collected {counted(credits, 'credit')} from income",
            "last_round": lambda: f"reached {WINNING_VP} VP: this is the last round",
            "overtime": lambda: "The lead is tied, so there is one more round",
            "won": _won,
        }

    def clause(self, kind: str, values: Sequence[object]) -> str:
        return self._clauses[kind](*values)

    def payout(self, events: Sequence[Event]) -> str:
        paid = [event[4:] for event in events if event[0] == "paid"]
        gains = explain.amounts(*(sum(column) for column in zip(*paid, strict=True)))
        gains += [f"a charge on {self._name(event[2])}" for event in events if event[0] == "charge"]
        deeds = [text for event in events if (text := self._deed(event))]
        return joined([*deeds, f"gained {joined(gains) or 'nothing'}"] if paid else deeds)

    @staticmethod
    def _deed(event: Event) -> str:
        match event:
            case ("take", *_):
                return f"took {sectors_taken(event)}"
            case ("arrow", _, sector):
                return f"followed an arrow to {sector}"
            case ("double", _, sector):
                return f"doubled sector {sector}"
        return ""
