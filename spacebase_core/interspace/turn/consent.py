"""Asking another seat's permission, and the standing answers that spare it the question."""

from collections.abc import Iterable
from typing import Literal

from ..model.factions import FACTIONS
from ..model.state import STEPS, State
from ..model.units import STATIONS
from ..vocabulary.options import Decision, Option, Reply
from ..vocabulary.steps import Step
from ..vocabulary.values import STANCES, Holder, Seat, Side, Stance, Topic

ANSWERS: tuple[Reply, ...] = (("yes",), ("no",), ("always",), ("never",))
CARGO = "cargo"  # the topic of a request, which has no standing answer


def verdict(state: State, rival: int, asker: int, topic: Topic, about: str = "") -> bool | None:
    """The rival's answer, or None if it has yet to be asked."""
    if rival in FACTIONS:
        return topic in FACTIONS[rival].allows
    given = state.answers.get(_key(rival, asker, topic, about)) if state.answers else None
    if given is not None:
        return given
    stance = state.civilizations[rival].stances[asker][topic]
    return None if stance == "ask" else stance == "always"


def joint_verdict(state: State, rivals: Iterable[int], asker: int, topic: Topic, about: str) -> bool | None:
    """For what needs everyone's consent."""
    verdicts = [verdict(state, rival, asker, topic, about) for rival in rivals]
    if False in verdicts:
        return False
    return None if None in verdicts else True


def questions(rivals: Iterable[int], asker: int, topic: Topic, about: str = "") -> list[Step]:
    return [("consent", rival, asker, topic, about) for rival in rivals]


@STEPS.step("consent")
def ask(state: State, rival: Side, asker: Seat, topic: Topic, about: str) -> Decision | None:
    if verdict(state, rival, asker, topic, about) is not None:
        return None
    return Decision(rival, "consent", ANSWERS, f"{topic} {asker} {about}".strip())


@STEPS.answer("consent")
def answer(state: State, option: Reply, rival: Side, asker: Seat, topic: Topic, about: str) -> None:
    state.answers[_key(rival, asker, topic, about)] = _reply(state, option, rival, asker, topic)


@STEPS.step("offer_support")
def ask_for_support(state: State, rival: Seat) -> Decision | None:
    seat = state.active
    stance = state.civilizations[rival].stances[seat]["support"]
    if stance == "always":
        _befriend(state, _bases_to_offer(state, rival))
    bases = _bases_to_offer(state, rival) if stance == "ask" else []
    if not bases:
        return None
    return Decision(rival, "consent", [*ANSWERS, *(("base", base) for base in bases)], f"support {seat}")


@STEPS.answer("offer_support")
def offer_support(state: State, option: Reply | tuple[Literal["base"], Holder], rival: Seat) -> None:
    if option[0] == "base":
        _befriend(state, [option[1]])
        state.emit(("consent", rival, state.active, "support", True))
        state.then(("offer_support", rival))
    elif _reply(state, option, rival, state.active, "support"):
        _befriend(state, _bases_to_offer(state, rival))


def may_request(state: State, owner: int) -> bool:
    """Whether the active seat may ask for something that a rival holds. One refusal lasts for the turn."""
    if verdict(state, owner, state.active, "trade") is False:
        return False
    return state.answers.get(_key(owner, state.active, CARGO, "")) is not False


@STEPS.step("request")
def ask_for_cargo(state: State, owner: Seat, about: str) -> Decision:
    """No standing answer gives anything away, so the owner is asked every time."""
    return Decision(owner, "consent", [("no",), ("yes",)], f"{CARGO} {state.active} {about}")


@STEPS.answer("request")
def answer_request(state: State, option: Option, owner: Seat, about: str) -> None:
    state.answers[_key(owner, state.active, CARGO, "")] = option[0] == "yes"
    state.emit(("request", owner, state.active, option[0] == "yes"))


def steps_before_transfer(state: State, giver: int, receiver: int, about: str) -> list[Step]:
    if giver != state.active:
        return [("request", giver, about)]
    return questions([] if receiver == giver else [receiver], giver, "trade")


def settle_transfer(state: State, giver: int, receiver: int) -> bool:
    """Whether both owners agree. An agreement to a request is used up by it."""
    if giver == state.active:
        return receiver == giver or bool(verdict(state, receiver, giver, "trade"))
    key = _key(giver, state.active, CARGO, "")
    return state.answers.get(key, False) and state.answers.pop(key)


def stance_options(state: State, seat: int) -> list[Option]:
    """Each standing answer may be changed once a turn, which keeps a turn finite."""
    stances = state.civilizations[seat].stances
    return [
        ("stance", rival, topic, stance)
        for rival in state.rivals_of(seat)
        for topic in state.settings.topics
        if f"stance {rival} {topic}" not in state.used
        for stance in STANCES
        if stance != stances[rival][topic]
    ]


def change_stance(state: State, seat: int, rival: int, topic: Topic, stance: Stance) -> None:
    state.used += (f"stance {rival} {topic}",)
    _set_stance(state, seat, rival, topic, stance)


def _set_stance(state: State, seat: int, rival: int, topic: Topic, stance: Stance) -> None:
    stances = list(state.civilizations[seat].stances)
    stances[rival] = {**stances[rival], topic: stance}
    state.change_civilization(seat, stances=tuple(stances))
    state.emit(("stance", seat, rival, topic, stance))


def _reply(state: State, option: Reply, rival: int, asker: int, topic: Topic) -> bool:
    granted = option[0] in ("yes", "always")
    if option[0] in ("always", "never"):
        _set_stance(state, rival, asker, topic, option[0])
    else:
        state.emit(("consent", rival, asker, topic, granted))
    return granted


def _bases_to_offer(state: State, rival: int) -> list[Holder]:
    bases: list[Holder] = [planet.name for planet in state.planets_of(rival)]
    bases += [unit.id for unit in state.units_of(rival) if unit.kind in STATIONS]
    return [base for base in bases if base not in state.civilizations[state.active].friendly]


def _befriend(state: State, bases: list[Holder]) -> None:
    friendly = state.civilizations[state.active].friendly
    state.change_civilization(state.active, friendly=(*friendly, *bases))


def _key(rival: int, asker: int, topic: str, about: str) -> str:
    return f"{rival} {asker} {topic} {about}"
