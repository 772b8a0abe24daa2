"""Which charged abilities a seat may use now, and paying for one."""

from ..cards.model import Ability
from ..effects import EFFECTS
from ..state import State
from ..vocabulary.options import PASS, Decision, DecisionKind, Option, Use
from ..vocabulary.steps import Step

MOST_USES_A_TURN = 10


def ability_options(state: State, seat: int, moment: str) -> list[Use]:
    options: list[Use] = []
    for card_id, ability in state.consoles[seat].ready.get(moment, ()):
        if ability.works(own_turn=state.is_roller(seat)) and _can_use(state, seat, card_id, ability):
            options.append(("use", card_id))
    return options


def offer_abilities(state: State, seat: int, moment: str, kind: DecisionKind) -> Decision | None:
    """Use one of this moment's abilities, or pass. Nothing is asked of a seat that has none."""
    if moment in state.consoles[seat].ready and (options := ability_options(state, seat, moment)):
        return Decision(seat, kind, [PASS, *options])
    return None


def use_if_chosen(state: State, option: Option, seat: int, ask_again: Step) -> bool:
    """If the option is to use an ability, pay for it and queue its parts, then the same question."""
    if option[0] != "use":
        return False
    card_id, console = option[1], state.consoles[seat]
    console.change_charges(card_id, -console.price_of(card_id))
    state.count(f"use/{seat}/{card_id}")
    state.events.append(("use", seat, card_id))
    state.pending.append(ask_again)
    for part in reversed(console.ability_of(card_id).in_order):
        state.pending.append(part.step(seat, card_id))
    return True


def _can_use(state: State, seat: int, card_id: str, ability: Ability) -> bool:
    if state.tally and state.tally.get(f"use/{seat}/{card_id}", 0) >= MOST_USES_A_TURN:
        return False
    for part in ability.parts:
        usable = EFFECTS[part.kind].usable
        if usable and not usable(state, seat, card_id, *part.values):
            return False
    return True
