"""What a person is asked, and the labels of the answers. An effect's own questions come from `effects`."""

from ...table.story import counted, joined
from ..advice.endgame import is_last_round, is_surely_last_round
from ..advice.ways import Way
from ..effects import QUESTIONS
from ..vocabulary.options import Decision, DecisionKind, Option
from ..vocabulary.values import CardId, Face, Seat
from .speaker import Speaker

TITLES: dict[DecisionKind, str] = {
    "first_ship": "Pick your first ship, then its sector",
    "draft": "Buy any of these ships at their exact cost",
    "before_roll": "Use an ability before the roll?",
    "roll": "Your turn",
    "keep_dice": "Keep these dice?",
    "take": "Take each die, or the sum?",
    "arrow": "Follow the arrow which way?",
    "any": "Take which sector's reward?",
    "offer_double": "Double a reward?",
    "before_buy": "Use an ability before the buy?",
    "buy": "Buy a card with {credits:#credit}?",
    "after_buy": "Anything more this turn?",
}
HOW_TO_ROLL = "Roll, then take each die or the sum."
WHOSE_CHANCES = "{who:your} chance of winning with each option."
HOLDING = "Stop asking", "in rivals' turns"
HOW_TO_DRAFT = "Everyone buys in secret. Whoever keeps the most credits goes first."


def title(speaker: Speaker, decision: Decision) -> str:
    state, kind = speaker.state, decision.kind
    verbs, credits = {option[0] for option in decision.options}, state.consoles[decision.seat].credits
    if kind == "roll" and state.set_dice:
        return "Roll the other die"
    if kind == "take" and state.shift:
        return "Take this sector, or shift further?"
    if kind == "buy" and "buy" not in verbs:
        return speaker.say("No card to buy with {credits:#credit}", credits=credits)
    if kind == "after_buy" and verbs == {"buy_die", "pass"}:
        return "Buy a Shy Plutonium die?"
    if kind == "claim":
        cards = state.settings.cards.by_id
        levels = sorted({str(cards[option[1]].level) for option in decision.options if option[0] == "claim"})
        return speaker.say("Pick a level {levels} ship to claim for free", levels=joined(levels, "or"))
    return QUESTIONS[kind].prompt if kind in QUESTIONS else speaker.say(TITLES[kind], credits=credits)


def goings_on(speaker: Speaker) -> str:
    """In place of a title, for someone who is not asked."""
    state = speaker.state
    if state.decision is None:
        return "The game is over"
    return speaker.say("[{who} is playing|Your turn]", who=state.active) if state.turn else "Setting up"


def whose_roll(speaker: Speaker, seat: Seat) -> str:
    state = speaker.state
    if state.bonus_dice:
        return "Your bonus roll pays your blue station rewards."
    if state.active == seat:
        return "Your roll pays your blue station rewards."
    return speaker.say("{who:seat_name} rolled, so your red deployed rewards pay.", who=state.active)


def whose_turn(speaker: Speaker, seat: Seat) -> str:
    """Only for a question that comes out of turn."""
    state = speaker.state
    return speaker.say("{who:your} turn.", who=state.active) if state.turn and state.active != seat else ""


def cause(speaker: Speaker, kind: DecisionKind, card: CardId) -> str:
    return speaker.say("The arrow is on {card}." if kind == "arrow" else "Granted by {card}.", card=card)


def answer(speaker: Speaker, decision: Decision, option: Option) -> tuple[str, str]:
    """A label, and a few words to go under it."""
    match option:
        case ("pass",):
            return _passing(speaker, decision)
        case ("roll",):
            return "Roll", ""
        case ("use", card):
            return speaker.say("Use {card}", card=card), ""
        case ("set", face):
            return str(face), ""
        case ("reroll", face):
            return f"The {face}", ""
        case ("reroll", _, _):
            return "Both", ""
        case ("exchange", card, _, sector):
            return speaker.say("{sector} · {card}", sector=sector, card=card), ""
        case ("charge", card):
            console = speaker.state.consoles[decision.seat]
            held, room = console.charges.get(card, 0), console.squared[card].room(console.players)
            return _placed(speaker, decision.seat, card), f"{held} of {room}"
        case ("move_charge", source, target):
            start, end = (_placed(speaker, decision.seat, card) for card in (source, target))
            return f"From {start}", f"to {end}"
        case ("bonus_roll",):
            return "Bonus roll", ""
        case ("peek", level):
            return f"Peek at level {level}", ""
    return QUESTIONS[decision.kind].title_of(speaker.state, option), ""


def way_label(speaker: Speaker, decision: Decision, way: Way) -> list[str | Face]:
    """Words, and the faces of dice to be drawn among them."""
    first = way.path[0]
    label: list[str | Face] = []
    for event in way.events:
        match event:
            case ("take", _, "dice", one, other):
                label += [one, other, f"{one} and {other}"]
            case ("take", _, _, total, _):
                shifted = way.cards_used or speaker.state.shift or decision.kind == "shift"
                label.append(f"Shift to {total}" if shifted else f"Sum {total}")
            case ("arrow", _, sector):
                label.append(f"→ {sector}" if label else f"Sector {sector}")
            case ("double", _, sector):
                label.append(f"Double sector {sector}")
    if decision.kind == "any" and first[0] == "follow":
        return [f"Sector {first[2]}"]
    return ["Don't double", *label] if first[0] == "pass" else label


def ends_turn(speaker: Speaker, decision: Decision) -> bool:
    """Whether to pass is to end one's turn."""
    return decision.kind in ("buy", "after_buy") and decision.seat == speaker.state.active


def _passing(speaker: Speaker, decision: Decision) -> tuple[str, str]:
    state, kind = speaker.state, decision.kind
    console = state.consoles[decision.seat]
    keeping = f"keep {counted(console.credits, 'credit')}"
    if kind == "keep_dice":
        return "Keep the dice", ""
    if kind == "draft":
        return "Done", keeping
    if not ends_turn(speaker, decision):
        return QUESTIONS[kind].declining if kind in QUESTIONS else "Not now", ""
    if is_last_round(state):
        is_sure = is_surely_last_round(state)
        return "End turn", "your last" if is_sure else "your last, unless the lead stays tied"
    lifted = f"income lifts you to {counted(console.income, 'credit')}"
    return "End turn", lifted if console.income > console.credits else keeping


def _placed(speaker: Speaker, seat: Seat, card: CardId) -> str:
    """With its sector: a phone's console has no room for names."""
    sector = speaker.state.consoles[seat].place_of(card).sector
    return speaker.say("{sector} · {card}", sector=sector, card=card)
