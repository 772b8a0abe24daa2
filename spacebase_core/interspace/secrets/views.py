"""What a seat may know, as JSON data. `hidden` decides what that is."""

from collections import Counter
from collections.abc import Sequence

from ...table import codec
from .. import hooks
from ..advanced import discovery_limits
from ..advanced.agents.turns import hex_of_piece, pieces, record_of
from ..advanced.cards import AGENTS
from ..advanced.decks.objectives import is_known_to, objective_progress
from ..combat import sides
from ..model.state import Planet, State, Unit
from ..saving.position import tile_word
from ..settings import DECKS
from ..turn.scoring import scores
from ..vocabulary import views
from ..vocabulary.values import Card, UnitId
from . import hidden


def view(state: State, seat: int | None) -> views.View:
    known = hidden.without_rival_plans(state, seat)
    hidden.close_up(known, seat)
    hides_picks = state.settings.secrecy and not state.battle and seat != state.active
    return {
        "rules": state.settings.rules,
        "scenario": state.settings.scenario,
        "goal": state.settings.goal,
        "secrecy": state.settings.secrecy,
        "turn": state.turn,
        "phase": state.phase,
        "active": state.active,
        "cup": list(state.cup),
        "hexes": {
            place: {"terrain": tile.terrain, "name": tile.name} for place, tile in state.board.tiles.items()
        },
        "wormholes": dict(state.board.partners),
        "unexplored": list(state.unexplored),
        "box": dict(Counter(map(tile_word, state.box))),
        "seats": _seats(known, seat),
        "planets": {name: _planet(known, planet, seat) for name, planet in known.planets.items()},
        "units": _units(known, seat),
        "picked": [] if hides_picks else list(state.picked),
        "sheets": codec.write(known.sheets),
        "ledger": codec.write(hooks.EVENTS.apply(known, list(known.ledger))),
        "battle": _battle(state),
        "decision": _decision(state, seat),
        "winners": state.winners[:],
        "decks": [deck for deck in DECKS if getattr(known.settings, deck)],
        "deck": dict(Counter(known.deck)),
        "agents": [_agent(known, card, number) for card in AGENTS for number in pieces(known, card)],
        "adrift": [
            {"card": card, "id": number, "seat": owner, "kind": kind, "hex": place, "awaiting": awaiting}
            for card, (number, owner, kind, place, *_), awaiting in known.adrift
        ],
    }


def _seats(known: State, viewer: int | None) -> list[views.SeatView]:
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
            "objective": _objective(known, seat) if is_known_to(known, seat, viewer) else None,
            "revealed": civilization.revealed,
            "breakthroughs": list(civilization.breakthroughs),
            "discoveries_left": discovery_limits.allowances(known, seat),
        }
        for seat, (civilization, vp) in enumerate(zip(known.civilizations, scores(known), strict=True))
    ]


def _objective(known: State, seat: int) -> views.ObjectiveView | None:
    progress = objective_progress(known, seat)
    if progress is None:
        return None
    card, vp, industry, bonus, places = progress
    return {"card": card, "vp": vp, "industry": industry, "bonus": bonus, "places": list(places)}


def _planet(known: State, planet: Planet, viewer: int | None) -> views.PlanetView:
    closed = known.settings.secrecy and planet.owner not in (None, viewer)
    return {
        "name": planet.name,
        "owner": planet.owner,
        "industry": planet.industry,
        "tech": planet.tech,
        "stock": None if closed else dict(planet.stock),
        "yard": None if closed else list(planet.yard),
        "has_ore": planet.has_ore,
        "resting": planet.resting,
        "cards": list(planet.cards),
        "hex": known.board.named[planet.name],
        "infested": _is_infested(known, planet.strains, viewer),
    }


def _is_infested(known: State, strains: Sequence[int], viewer: int | None) -> bool:
    """As far as the viewer knows."""
    return any(
        known.civilizations[owner].objective == "parasites" and is_known_to(known, owner, viewer)
        for owner in strains
    )


def _units(known: State, seat: int | None) -> list[views.UnitView]:
    units = {number: _unit(known, unit, seat) for number, unit in known.units.items()}
    for top, *others in hidden.closed_stacks(known, seat):
        units[top.id] |= {"cargo": None, "infested": False}
        for unit in others:
            units[unit.id] |= {"kind": None, "cargo": None, "infested": False}
    return list(units.values())


def _unit(known: State, unit: Unit, viewer: int | None) -> views.UnitView:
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
        "infested": _is_infested(known, unit.strains, viewer),
    }


def _agent(known: State, card: Card, number: UnitId) -> views.AgentView:
    (drawer, _, visited), place = record_of(known, card), hex_of_piece(known, card, number)
    return {"card": card, "id": number, "hex": place, "drawer": drawer, "visited": list(visited)}


def _battle(state: State) -> views.BattleView | None:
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


def _decision(state: State, seat: int | None) -> views.DecisionView | None:
    decision = state.decision
    if decision is None:
        return None
    if decision.seat != seat and (state.opening or (state.settings.secrecy and not state.battle)):
        # Even the question can give a plan or a stack away.
        return {"seat": decision.seat, "kind": state.phase, "about": None}
    return {"seat": decision.seat, "kind": decision.kind, "about": decision.about}
