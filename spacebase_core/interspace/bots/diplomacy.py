"""What captain allows its rivals."""

from ...table.decision import Decision, Option
from ..units import WARSHIPS
from ..values import ALWAYS, NEVER
from . import battle
from .outlook import Outlook


def stances(outlook: Outlook) -> list[Option]:
    """Basic: a transport bonus is allowed to a rival who pays one back, or who trails in a larger game."""
    if outlook.standard:
        return []
    state, seat = outlook.state, outlook.seat
    rivals = state.seats_in_play(seat)[1:]
    trading_at = [unit.hex for unit in outlook.of_kind("transport")]
    found: list[Option] = []
    for rival in rivals:
        if any(unit.seat == rival for unit in outlook.rival_stacks.get(outlook.base, ())) or (
            state.civilizations[seat].stances[rival]["trade"] == NEVER
        ):
            civilization = state.civilizations[rival]
            pays_back = (
                outlook.board.named[civilization.capital] in trading_at
                and civilization.stances[seat]["trade"] == ALWAYS
            )
            trails = len(rivals) > 1 and outlook.scores[rival] < outlook.scores[seat]
            found.append(("stance", rival, "trade", ALWAYS if pays_back or trails else NEVER))
    return found


def consent(outlook: Outlook, decision: Decision) -> Option:
    topic, asker, *occasion = (decision.about or "").split()
    if topic in ("retreat", "truce"):
        agrees = outlook.state.battle is not None and not battle.is_winning(outlook)
    elif topic in ("join", "leave"):
        # Unarmed visitors may be traders. Warships are let in only by a seat that could not stop them.
        stack = outlook.rival_stacks.get(occasion[0], []) if occasion else []
        armed = any(unit.seat == int(asker) and unit.kind in WARSHIPS for unit in stack)
        agrees = not armed or (topic == "join" and not battle.would_hold(outlook, occasion[0]))
    else:
        agrees = topic == "trade"
    return ("yes",) if agrees else ("no",)
