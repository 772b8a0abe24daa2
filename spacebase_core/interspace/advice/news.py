"""Which of the latest events a player would want to know of."""

from collections.abc import Collection
from typing import NamedTuple

from ..advanced.cards import AGENTS, COLONIZATION
from ..model.factions import FACTIONS
from ..vocabulary.events import Event, EventKind
from ..vocabulary.values import Card, Seat
from .sight import Sight

_HEADLINES: tuple[EventKind, ...] = (
    "joined", "wormhole", "colonized", "battle", "battle_over", "bombarded", "conquered", "depopulated",
    "civilization", "out", "won", "drew", "breakthrough", "objective", "blighted", "infested", "razed",
    "agent_left",
)  # fmt: skip
_OWN_NEWS: tuple[EventKind, ...] = (
    "not_joined", "lost", "depleted", "mined", "ore", "converted", "black_hole", "invaded", "refused",
    "gained", "defected", "displaced", "released", "agent_blocked",
)  # fmt: skip
_BY_WEIGHT: tuple[EventKind, ...] = (
    "out", "razed", "conquered", "depopulated", "joined", "wormhole", "bombarded", "blighted", "infested",
    "battle", "lost", "defected", "effect", "objective", "colonized", "depleted", "discovered",
    "civilization", "black_hole",
)  # fmt: skip
_BOOKKEEPING: tuple[EventKind, ...] = ("produced", "placed", "bought", "deployed", "shield", "organized")
_PUBLIC: tuple[EventKind, ...] = ("turn", "active", "lost", "moved", "consent", "request", "agent_moved")
_OUTCOMES_OF_A_CARD: tuple[EventKind, ...] = (
    "rolled", "gained", "lost", "defected", "displaced", "objective",
)  # fmt: skip
_NEXT_MATTER: tuple[EventKind, ...] = (
    "drew", "discovered", "sensed", "encounter_roll", "colonized", "battle", "active", "turn", "agent_moved",
)  # fmt: skip


class Draw(NamedTuple):
    when: tuple[int, int]  # the turn, and where it stands among that turn's events
    seat: Seat
    card: Card
    planet: str  # the one that a colonization card is for
    outcome: list[Event]


def stretch(sight: Sight) -> list[Event]:
    """From the start of the viewer's latest finished turn, whose discoveries came after its last press."""
    events = sight.recent
    starts = [n for n, event in enumerate(events) if event[0] == "active" and event[1] == sight.viewer]
    is_own_turn = bool(starts) and not any(
        event[0] in ("active", "turn") for event in events[starts[-1] + 1 :]
    )
    if is_own_turn and sight.view["phase"] in ("colonization", "contact"):
        return events[starts[-1] :]
    if is_own_turn and sight.standard:
        return sight.this_turn
    earlier = starts[: -1 if is_own_turn else None]
    return events[earlier[-1] :] if earlier else events


def since_last_turn(sight: Sight) -> list[Event]:
    return [event for event in stretch(sight) if _is_news(sight, event)]


def weightiest(sight: Sight) -> list[Event]:
    """The two that matter most, in the order they happened. A battle is never told without its outcome."""
    events = since_last_turn(sight)
    told = [n for n, event in enumerate(events) if _may_lead(sight, event)]
    chosen = sorted(told, key=lambda n: (*_weight(sight, events[n]), n), reverse=True)[:2]
    if chosen and events[chosen[0]][0] == "battle":
        ends = [n for n, event in enumerate(events) if n > chosen[0] and event[0] == "battle_over"]
        chosen[1:] = ends[:1]
    else:
        chosen = [n for n in chosen if events[n][0] != "battle"]
    return [events[n] for n in sorted(chosen)]


def own_roll(sight: Sight) -> list[Event]:
    """The latest dice of the viewer's economics, which no event tells until everyone has planned."""
    for count, event in enumerate(reversed(sight.ledger), 1):
        if event[0] in ("mined", "converted") or (event[0] == "ore" and event[-1]):
            return sight.ledger[-count:][:2]
        if event[0] not in ("depleted", "lost"):
            break
    return []


def recent_draws(sight: Sight) -> list[Draw]:
    found: list[Draw] = []
    for turn, events in sight.turns.items():
        outcome: list[Event] = []
        planet = ""
        for index, event in enumerate(events):
            if event[0] in _NEXT_MATTER:
                outcome = []
            elif event[0] in _OUTCOMES_OF_A_CARD and event[1] not in FACTIONS:
                outcome.append(event)
            if event[0] == "colonized":
                planet = event[2]
            elif event[0] == "drew":
                subject = planet if event[2] in COLONIZATION else ""
                found.append(Draw((turn, index), event[1], event[2], subject, outcome))
    return found


def is_worth_saying(sight: Sight, event: Event, people: Collection[int]) -> bool:
    """To a screen reader. Rivals' bookkeeping would drown out the rest; the log has it."""
    if event[0] == "fired":
        return event[5] > 0 and sight.view["battle"] is not None
    is_public = event[0] in _HEADLINES + _PUBLIC or (event[0] == "effect" and event[2] in AGENTS)
    return is_public or (event[1] in people and event[0] not in _BOOKKEEPING)


def _may_lead(sight: Sight, event: Event) -> bool:
    """A battle stands for its losses."""
    if event[0] == "discovered":
        return event[1] == sight.viewer and event[3] != "empty"
    return event[0] in _BY_WEIGHT and not (event[0] == "lost" and event[5] == "battle")


def _weight(sight: Sight, event: Event) -> tuple[bool, int]:
    """What befell the viewer outweighs what befell others."""
    viewer, rank = sight.viewer, _BY_WEIGHT.index(event[0])
    match event:
        case ("discovered", _, _, "planet", _):
            return True, -_BY_WEIGHT.index("lost")
        case ("discovered", *_):
            return False, -rank
        case ("battle", attacker, _, _, defenders):
            return viewer in (attacker, *defenders), -rank
        case ("conquered", seat, _, rival) | ("wormhole", seat, _, _, rival, _) | ("joined", seat, rival, *_):
            return viewer in (seat, rival), -rank
    is_a_rivals_own_affair = event[0] in ("colonized", "civilization") and event[1] != viewer
    return not is_a_rivals_own_affair, -rank


def _is_news(sight: Sight, event: Event) -> bool:
    if event[0] == "discovered":
        return event[1] == sight.viewer or event[3] == "planet"
    if event[0] == "effect":  # what agents do has no other event
        return event[2] in AGENTS and event[2] != "rogue_miners"
    return event[0] in _HEADLINES or (event[0] in _OWN_NEWS and event[1] == sight.viewer)
