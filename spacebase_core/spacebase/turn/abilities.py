"""Which charged abilities a seat may use now, and paying for one."""

from ..cards.model import Ability
from ..effects import EFFECTS
from ..state import State
from ..vocabulary.options import PASS, Decision, DecisionKind, Option, Use
from ..vocabulary.steps import Step

MOST_USES_A_TURN = 10


def ability_options(state: State, seat: int, moment: str) -> list[Use]:
    ready = state.consoles[seat].ready.get(moment)
    if not ready:
        return []
    own_turn = state.is_roller(seat)
    return [
        ("use", card_id)
        for card_id, ability in ready
        if ability.works(own_turn=own_turn)
        and state.tally.get(f"use/{seat}/{card_id}", 0) < MOST_USES_A_TURN
        and _can_resolve(state, seat, card_id, ability)
    ]


def offer_abilities(state: State, seat: int, moment: str, kind: DecisionKind) -> Decision | None:
    """Use one of this moment's abilities, or pass. Nothing is asked of a seat that has none."""
    options = ability_options(state, seat, moment)
    return Decision(seat, kind, [PASS, *options]) if options else None


def use_if_chosen(state: State, option: Option, seat: int, ask_again: Step) -> bool:
    """If the option is to use an ability, pay for it and queue its parts, then the same question."""
    if option[0] != "use":
        return False
    card_id, console = option[1], state.consoles[seat]
    console.change_charges(card_id, -console.price_of(card_id))
    state.count(f"use/{seat}/{card_id}")
    state.events.append(("use", seat, card_id))
    # Credits come first, so that they can pay for the ability's own buy.
    parts = sorted(console.ability_of(card_id).parts, key=lambda part: part.kind != "credits")
    state.pending += [ask_again, *(part.step(seat, card_id) for part in reversed(parts))]
    return True


def _can_resolve(state: State, seat: int, card_id: str, ability: Ability) -> bool:
    for kind, values in ability.parts:
        usable = EFFECTS[kind].usable
        if usable and not usable(state, seat, card_id, *values):
            return False
    return True
