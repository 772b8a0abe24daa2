"""A battle, round by round, and the ways it ends."""

from .. import hooks
from ..model import ratings
from ..model.state import STEPS, Battle, State
from ..vocabulary.options import Decision, Option
from ..vocabulary.values import Hex, Outcome, Seat
from .sides import able_to_attack, acting_order, current, fleet, led_by_players, note_who_is_stranded
from .zones import reset_zones

STALEMATE_ROUNDS = 3


def begin_battle(state: State, place: Hex, attacker: int | None = None) -> None:
    """The attacker is the active seat, unless another side is named."""
    seat, units = state.active if attacker is None else attacker, state.units_at(place)
    defenders = tuple(state.others_at(place, seat))
    shields = {unit.id: ratings.shield_rating(state, unit) for unit in units}
    state.battle = Battle(place, (seat,), defenders, shields)
    state.emit(("battle", seat, place, state.board.label(place), defenders))
    state.then(("end_round",))
    note_who_is_stranded(state)
    hooks.BATTLE_BEGUN.notify(state)


@STEPS.step("end_round")
def end_round(state: State) -> None:
    if current(state).round:
        hooks.ROUND_OVER.notify(state)
    if not _comes_to_an_end(state):
        _begin_round(state)


@STEPS.step("retreats")
def offer_retreats(state: State) -> None:
    if _comes_to_an_end(state):
        return
    state.then(*(("retreat", seat) for seat in led_by_players(acting_order(state))), ("end_round",))


@STEPS.step("counter_attack")
def ask_to_counter(state: State, seat: Seat) -> Decision:
    return Decision(seat, "counter_attack", [("let_go",), ("counter_attack",)], current(state).hex)


@STEPS.answer("counter_attack")
def counter(state: State, option: Option, seat: Seat) -> None:
    battle = current(state)
    if option[0] == "let_go":
        _offer_counter_attack(state, battle.defenders[battle.defenders.index(seat) + 1 :])
        return
    battle.attackers, battle.defenders = battle.defenders, battle.attackers
    battle.countered, battle.quiet_rounds, battle.zones = True, 0, {}
    state.emit(("counter_attack", seat))
    if battle.round:
        _begin_round(state)
        return
    state.then(("end_round",))
    hooks.OPENED_BY_COUNTER_ATTACK.notify(state)


@STEPS.step("end_battle")
def end_battle(state: State, outcome: Outcome) -> None:
    battle, state.battle = current(state), None
    state.emit(("battle_over", battle.attackers[0], battle.hex, outcome))
    hooks.BATTLE_OVER.notify(state, battle)


def _begin_round(state: State) -> None:
    battle = current(state)
    battle.round += 1
    battle.quiet_rounds += 1  # until someone hits
    battle.fired, battle.used = (), ()
    state.emit(("round", None, battle.round))
    state.then(("fire_segment", False), ("retreats",))
    if state.settings.standard:
        reset_zones(state)
        state.then(
            *(("organize", seat) for seat in led_by_players(acting_order(state))), ("fire_segment", True)
        )


def _comes_to_an_end(state: State) -> bool:
    """If the fighting cannot go on as it is, queue what follows."""
    battle = current(state)
    note_who_is_stranded(state)
    attacking, defending = fleet(state, battle.attackers), fleet(state, battle.defenders)
    if not (attacking and defending):
        state.then(("end_battle", "won" if attacking else "held" if defending else "wiped_out"))
    elif not able_to_attack(state, battle.attackers):
        may_counter = state.settings.standard and not battle.countered
        _offer_counter_attack(state, battle.defenders if may_counter else ())
    elif battle.quiet_rounds >= STALEMATE_ROUNDS:
        _drive_off(state, "stalemate")
    else:
        return False
    return True


def _offer_counter_attack(state: State, seats: tuple[int, ...]) -> None:
    armed = [seat for seat in led_by_players(seats) if able_to_attack(state, (seat,))]
    if armed:
        state.then(("counter_attack", armed[0]))
    else:
        _drive_off(state, "no_warships")


def _drive_off(state: State, outcome: Outcome) -> None:
    battle = current(state)
    seats = led_by_players(battle.attackers)
    state.then(*(("withdraw", seat, battle.hex) for seat in seats), ("end_battle", outcome))
    hooks.DRIVEN_OFF.notify(state)
