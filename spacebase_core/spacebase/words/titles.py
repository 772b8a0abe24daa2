"""An option as an order in plain words: 'Buy Ride for sector 2'."""

from ...table.story import joined
from ..advice.ways import Way
from ..effects import QUESTIONS
from ..state import State
from ..vocabulary.options import PASS, DecisionKind, Option
from .speaker import die_name
from .story import sectors_taken

_PASSES: dict[DecisionKind, str] = {
    "buy": "Buy nothing",
    "after_buy": "Do nothing more",
    "keep_dice": "Keep the dice",
    "draft": "Buy no more ships",
}


def option_title(state: State, option: Option) -> str:
    """For any decision but those about being paid, whose options make sense only as whole ways."""
    kind, cards = state.asked.kind, state.settings.cards.by_id
    if kind in QUESTIONS:
        return QUESTIONS[kind].title_of(state, option)
    match option:
        case ("roll",):
            return "Roll the dice"
        case ("use", card_id):
            return f"Use {cards[card_id].short_name}"
        case ("buy", card_id, sector):
            return f"Buy {cards[card_id].short_name} for sector {sector}"
        case ("buy_die", space):
            return f"Buy a {die_name(state.market[space] or '')}"
    return _PASSES.get(kind, "Use no ability now")


def way_title(state: State, way: Way) -> str:
    shifted = way.cards_used or state.shift or state.asked.kind == "shift"
    deeds = ["do not double"] * (way.path[0] == PASS)
    if state.asked.kind == "any" and (first := way.path[0])[0] == "follow":
        deeds.append(f"take sector {first[2]}")
    for event in way.events:
        match event:
            case ("take", _, "sum", total, _):
                deeds.append(f"shift the sum to {total}" if shifted else f"take the sum of {total}")
            case ("take", *_):
                deeds.append(f"take {sectors_taken(event)}")
            case ("arrow", _, sector):
                deeds.append(f"follow the arrow to {sector}")
            case ("double", _, sector):
                deeds.append(f"double sector {sector}")
    return (joined(deeds) or "go on").capitalize()
