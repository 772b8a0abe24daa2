"""An option as an order in plain words: 'Buy Ride for sector 2'."""

from ...table.decision import Option
from ...table.story import joined
from ..advice.ways import Way
from ..state import State
from ..vocabulary.options import PASS
from ..words.speaker import die_name
from ..words.story import sectors_taken

_PASSES = {
    "buy": "Buy nothing",
    "after_buy": "Do nothing more",
    "keep_dice": "Keep the dice",
    "extra_buy": "Buy nothing more",
    "buy_into": "Buy nothing",
    "peek_buy": "Buy neither",
    "draft": "Buy no more ships",
    "claim": "Claim nothing more",
    "move_charge": "Move no charge",
}
_PHRASES = {
    "roll": "Roll the dice",
    "bonus_roll": "Make a bonus roll",
    "peek": "Peek at the level {} deck",
    "set": "Set a die to {}",
    "use": "Use {}",
    "buy": "Buy {} for sector {}",
    "claim": "Claim {} for sector {}",
    "exchange": "Trade places with {0} in sector {2}",
    "charge": "Put a charge on {}",
    "move_charge": "Move a charge from {} to {}",
}


def option_title(state: State, option: Option) -> str:
    """For any decision but those about being paid, whose options make sense only as whole ways."""
    assert state.decision is not None
    verb, *values = option
    if option == PASS:
        return _PASSES.get(state.decision.kind, "Use no ability now")
    if verb == "reroll":
        return "Reroll both dice" if len(values) == 2 else f"Reroll the {values[0]}"
    if verb == "buy_die":
        return f"Buy a {die_name(state.market[values[0]] or '')}"
    cards = state.settings.cards.by_id
    return _PHRASES[verb].format(*(cards[value].short_name if value in cards else value for value in values))


def way_title(state: State, way: Way) -> str:
    assert state.decision is not None
    shifted = way.cards_used or state.shift or state.decision.kind == "shift"
    deeds = ["do not double"] * (way.path[0] == PASS)
    if state.decision.kind == "any":
        deeds.append(f"take sector {way.path[0][2]}")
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
