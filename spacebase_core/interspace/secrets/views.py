"""What a seat may know, as JSON data. `hidden` decides what that is."""

from collections import Counter

from ...table import codec
from ...table.rules import Json
from .. import hooks
from ..advanced import views as advanced
from ..combat import sides
from ..model.state import State, Unit
from ..saving.position import tile_word
from ..turn.scoring import scores
from . import hidden


def view(state: State, seat: int | None) -> Json:
    known = hidden.without_rival_plans(state, seat)
    hidden.close_up(known, seat)
    return {
        "rules": state.settings.rules,
        "secrecy": state.settings.secrecy,
        "turn": state.turn,
        "phase": state.phase,
        "active": state.active,
        "cup": list(state.cup),
        "hexes": {place: tile._asdict() for place, tile in state.board.tiles.items()},
        "wormholes": dict(state.board.partners),
        "unexplored": list(state.unexplored),
        "box": dict(Counter(map(tile_word, state.box))),
        "seats": _seats(known, seat),
        "planets": _planets(known, seat),
        "units": _units(known, seat),
        "picked": _picked(state, seat),
        "sheets": codec.write(known.sheets),
        "ledger": codec.write(hooks.EVENTS.apply(known, list(known.ledger))),
        "battle": _battle(state),
        "decision": _decision(state, seat),
        "winners": state.winners[:],
        **advanced.table(known),
    }


def _seats(known: State, viewer: int | None) -> list[Json]:
    return [
        {
            "vp": vp,
            "level": civilization.level,
            "home": known.home_hex(seat),
            "facing": civilization.facing,
            "capital": civilization.capital,
            "out": civilization.out,
            "friendly": list(civilization.friendly),
            "stances": {
                str(rival): {topic: civilization.stances[rival][topic] for topic in known.settings.topics}
                for rival in known.settings.seats_from[seat][1:]
            },
            **advanced.seat(known, seat, viewer),
        }
        for seat, (civilization, vp) in enumerate(zip(known.civilizations, scores(known), strict=True))
    ]


def _planets(known: State, seat: int | None) -> Json:
    cards = {}
    for name, planet in known.planets.items():
        card = {**planet._asdict(), "hex": known.board.named[name], "cards": list(planet.cards)}
        del card["yard_strains"]
        card["infested"] = advanced.is_infested(known, card.pop("strains"), seat)
        closed = known.settings.secrecy and planet.owner not in (None, seat)
        cards[name] = card | {
            "stock": None if closed else dict(planet.stock),
            "yard": None if closed else list(planet.yard),
        }
    return cards


def _units(known: State, seat: int | None) -> list[Json]:
    units = {
        number: _unit(unit) | {"infested": advanced.is_infested(known, unit.strains, seat)}
        for number, unit in known.units.items()
    }
    for top, *others in hidden.closed_stacks(known, seat):
        units[top.id] |= {"cargo": None, "infested": False}
        for unit in others:
            units[unit.id] |= {"kind": None, "cargo": None, "infested": False}
    return list(units.values())


def _picked(state: State, seat: int | None) -> list[int]:
    is_secret = state.settings.secrecy and not state.battle and seat != state.active
    return [] if is_secret else list(state.picked)


def _unit(unit: Unit) -> Json:
    return {
        "id": unit.id,
        "seat": unit.seat,
        "kind": unit.kind,
        "hex": unit.hex,
        "cargo": dict(unit.cargo),
        "spent": unit.spent,
        "moved": unit.moved,
        "halted": unit.halted,
        "cards": list(unit.cards),
    }


def _battle(state: State) -> Json | None:
    battle = state.battle
    if battle is None:
        return None
    return {
        "hex": battle.hex,
        "attackers": list(battle.attackers),
        "defenders": list(battle.defenders),
        "round": battle.round,
        "quiet_rounds": battle.quiet_rounds,
        "countered": battle.countered,
        "volleys": codec.write(battle.volleys),
        "units": [
            {
                "id": unit.id,
                "shields": battle.shields[unit.id],
                "zone": battle.zone_of(unit),
                "rating": sides.rating(state, unit),
                "stranded": unit.id in battle.stranded,
                "fired": unit.id in battle.fired,
                "penetrating": unit.id in battle.penetrating,
                "sheltered": unit.id in battle.sheltered,
            }
            for unit in state.units_at(battle.hex)
        ],
    }


def _decision(state: State, seat: int | None) -> Json | None:
    decision = state.decision
    if decision is None:
        return None
    if decision.seat != seat and (state.opening or (state.settings.secrecy and not state.battle)):
        # Even the question can give a plan or a stack away.
        return {"seat": decision.seat, "kind": state.phase, "about": None}
    return {"seat": decision.seat, "kind": decision.kind, "about": decision.about}
