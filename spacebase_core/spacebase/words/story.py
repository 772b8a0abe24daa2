"""The events of Space Base in plain words. The past tense suits any name, 'You' included."""

from collections.abc import Iterator, Sequence

from ...table.story import Line, Told, joined
from ..cards import explain
from ..cards.model import WINNING_VP
from ..state import State
from ..vocabulary.events import Event, Took
from .speaker import Speaker

# Each is what a seat did. Several may share a sentence.
CLAUSES = {
    "first": Told("", "took the first turn"),
    "set_die": Told("face", "set a die to {face}"),
    "roll": Told("one other", "rolled {one} and {other}"),
    "reroll": Told("one other", "rerolled to {one} and {other}"),
    "bonus_roll": Told("one other", "made a bonus roll of {one} and {other}"),
    "arrow": Told("sector", "followed an arrow to {sector}"),
    "double": Told("sector", "doubled sector {sector}"),
    "mine": Told("die", "struck Shy Plutonium with a {die}"),
    "lose": Told("vp", "lost {vp} VP"),
    "charge": Told("card _", "put a charge on {card}"),
    "uncharge": Told("card", "took a charge off {card}"),
    "use": Told("card", "used the ability of {card}"),
    "swap": Told("one other", "swapped sectors {one} and {other}"),
    "exchange": Told(
        "card here other there", "moved {card} to sector {here} and {other:card} to sector {there}"
    ),
    "peek": Told("level", "peeked at the level {level} deck"),
    "buy": Told("card sector paid", "spent {paid:#credit} on {card} for sector {sector}"),
    "claim": Told("card sector", "claimed {card} for sector {sector}"),
    "deploy": Told("card _", "deployed {card}"),
    "colony": Told("_ vp", "gained {vp} VP"),
    "buy_die": Told("die price", "bought a {die} for {price:#patrol token}"),
    "income": Told("credits", "collected {credits:#credit} from income"),
    "last_round": Told("", f"reached {WINNING_VP} VP: this is the last round"),
    "won": Told(
        "victory _",
        "{victory}",
        victory={
            "vp": "won with the most VP",
            "turn_limit": "won with the most VP at the round limit",
            "ability": "used a charged ability and won outright",
        },
    ),
}
_BEGINS_A_PAYOUT = ("take", "double", "paid", "arrow")
_ROUND = "Round {number}: {who:seat_name}"
OVERTIME = "The lead is tied, so there is one more round."
_TIED_AT_THE_LIMIT = "{winners} were tied for the most VP at the round limit, and shared the win."
_STILL_TIED = "{winners} were still tied for the most VP after an extra round, and shared the win."


def tell(state: State, events: Sequence[Event], names: Sequence[str]) -> list[Line]:
    speaker = Speaker(state, names)
    lines = []
    for group in _by_sentence(events):
        event, deeds = group[0], []
        match event:
            case ("turn", seat, _, number):
                lines.append(Line(seat, speaker.say(_ROUND, who=seat, number=number), heading=True))
            case ("overtime", _):
                lines.append(Line(None, OVERTIME))
            case ("won", _, _, sharing) if sharing > 1:
                at_the_limit = state.round >= (state.settings.turn_limit or state.round + 1)
                winners = joined([names[win[1]] for win in group if win[0] == "won"])
                tie = _TIED_AT_THE_LIMIT if at_the_limit else _STILL_TIED
                lines.append(Line(None, speaker.say(tie, winners=winners)))
            case ("refill" | "restock" | "shift", _, _):
                pass
            case ("gain", _, source, credits, income, vp, tokens):
                gains = joined(explain.amounts(credits, income, vp, tokens))
                if gains and source != "mine":
                    deeds = [f"{'received' if source == 'setup' else 'gained'} {gains}"]
            case _ if event[0] in _BEGINS_A_PAYOUT:
                deeds = _payout(speaker, group)
            case _:
                deeds = [speaker.tell(CLAUSES[event[0]], event) for event in group]
        if deeds and (doer := group[0][1]) is not None:
            lines.append(Line(doer, f"{names[doer]} {joined(deeds)}."))
    return lines


def sectors_taken(take: Took) -> str:
    _, _, way, one, other = take
    if way == "sum":
        return f"sector {one}"
    return f"sector {one} twice" if one == other else f"sectors {one} and {other}"


def _by_sentence(events: Sequence[Event]) -> Iterator[list[Event]]:
    """A take goes with what it pays, a purchase with what it deploys, and a win with those who share it."""
    group: list[Event] = []
    for event in events:
        if group and not _goes_on(group[0], event):
            yield group
            group = []
        group.append(event)
    if group:
        yield group


def _goes_on(first: Event, event: Event) -> bool:
    if first[0] in _BEGINS_A_PAYOUT:
        return event[0] in ("paid", "arrow", "charge") and event[1] == first[1]
    if first[0] in ("buy", "claim"):
        return event[0] in ("deploy", "colony")
    return first[0] == "won" and first[3] > 1


def _payout(speaker: Speaker, events: Sequence[Event]) -> list[str]:
    deeds, charges, paid = [], [], []
    for event in events:
        if event[0] == "take":
            deeds.append(f"took {sectors_taken(event)}")
        elif event[0] == "paid":
            paid.append(event[4:])
        elif event[0] == "charge":
            charges.append(speaker.say("a charge on {card}", card=event[2]))
        else:
            deeds.append(speaker.tell(CLAUSES[event[0]], event))
    gains = explain.amounts(*map(sum, zip(*paid, strict=True))) + charges
    return [*deeds, f"gained {joined(gains) or 'nothing'}"] if paid else deeds
