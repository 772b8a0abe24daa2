"""The first release's names for InterSpace's rules, views and saves, worked out from today's."""

from collections.abc import Callable
from typing import Any, cast, get_args

from ..interspace import hooks
from ..interspace.advanced import order  # noqa: F401 - `action` needs the rules attached
from ..interspace.advanced.breakthroughs import grid, modular
from ..interspace.advanced.card_options import carry_out
from ..interspace.advanced.decks import artifacts, drawing, objectives
from ..interspace.advice.foresight import vp_for_levels
from ..interspace.economy import counters
from ..interspace.map.terrain import Tile
from ..interspace.model.state import Opening, State, Unit
from ..interspace.saving.kinds import reader_for
from ..interspace.secrets.views import view
from ..interspace.turn.phases import PLAYER_TURN
from ..interspace.turn.scoring import vp_breakdown
from ..interspace.vocabulary import values
from ..interspace.vocabulary.options import CardOption
from ..interspace.vocabulary.values import Hex, Holder, UnitId
from ..table import codec
from ..table.rules import Json

AS_BEFORE, REST_AT_HOME = ("as_before",), ("rest_at_home",)
ALWAYS, NEVER, ASK = values.STANCES
PHASES, OBSTACLES, OUTCOMES, VICTORIES = map(
    get_args, (values.Phase, values.Obstacle, values.Outcome, values.Victory)
)
FIRST_STEPS = tuple(PLAYER_TURN)
ACTION_STEPS = FIRST_STEPS[1:]


class Reader(codec.Reader):
    def __new__(cls, players: int) -> Any:
        return reader_for(players)


def goods_in_play(state: State, seat: int) -> int:
    return sum(counters._stocked(state, seat).values())


def true_scores(state: State) -> list[int]:
    return [sum(vp_breakdown(state, seat, secret=True).values()) for seat in range(state.settings.players)]


def vp_for_industry(state: State, name: str) -> int:
    planet = state.planets[name]
    return vp_for_levels(state, planet._replace(industry=planet.industry + 1))


def table_view(known: State) -> Json:
    seen = view(known, None)
    return {key: seen[key] for key in ("decks", "deck", "agents", "adrift")}


def seat_view(known: State, shown: int, viewer: int | None) -> Json:
    seen = view(known, viewer)["seats"][shown]
    return {key: seen[key] for key in ("objective", "revealed", "breakthroughs", "discoveries_left")}


# What a card does when it is drawn


def _play(card: str) -> Callable[[State, Hex], None]:
    return lambda state, place: drawing.play_card(state, card, place)


normal_world, hostile_natives, wonder, stasis, rogue_miners, gather, hatch = map(
    _play,
    ("normal_world", "hostile_natives", "wonder", "stasis", "rogue_miners", "ion_storm", "space_amoeba"),
)


def reveal_on_meeting(state: State, place: Hex, drawn: Tile) -> None:
    objectives.reveal_if_one_region(state)


def unmask_after_buying(state: State, opening: Opening) -> None:
    objectives.unmask_conquerors(state)


def count_loss(state: State, unit: Unit, side: int) -> None:
    objectives.count_bounty(state, unit, side)
    objectives.count_loss(state, unit)


# The options that cards add

Act = Callable[..., None]


def _built_in(verb: str) -> Act:
    return lambda state, seat, *arguments: carry_out(state, seat, cast("CardOption", (verb, *arguments)))


ACTIONS = {verb: _built_in(verb) for verb in codec.shapes_of(CardOption)}


def _act(state: State, seat: int, option: CardOption) -> None:
    ACTIONS[option[0]](state, seat, *option[1:])


def action(verb: str) -> Callable[[Act], Act]:
    """Register what an option with a verb of the program's own does. `carry_out` would refuse it."""
    hook = hooks.OPTION_CHOSEN
    hook._rules = tuple(_act if rule is carry_out else rule for rule in hook._rules)
    return lambda act: ACTIONS.setdefault(verb, act)


def begin_hand_over(state: State, seat: int, source: Holder, target: Holder, card: str) -> None:
    artifacts.begin_hand_over(state, source, target, card)


def split(state: State, seat: int, number: UnitId) -> None:
    modular.split(state, number)


def shelter(state: State, seat: int, *numbers: UnitId) -> None:
    for number in numbers:
        grid.shelter(state, seat, ("shelter", number))


def shelter_all(state: State, seat: int) -> None:
    grid.shelter(state, seat, ("shelter_all",))
