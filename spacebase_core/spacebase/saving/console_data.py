"""A console to and from plain data: one entry of `seats` in a position, a view or a snapshot."""

from collections import Counter
from typing import Any

from ...table import checks
from ...table.errors import GameError
from ...table.rules import Json
from ..cards.model import RELAY, SECTORS, VACANT
from ..console import Console
from ..state import Settings
from ..turn.miners import DICE
from ..vocabulary.views import ConsoleView

KEYS = ("credits", "income", "vp", "stationed", "deployed", "charges")
MINERS_KEYS = ("tokens", "dice")
MOST_CARDS_IN_A_STACK = 2_000
_SECTORS_BY_KEY = {str(sector): sector for sector in SECTORS}


def write_console(console: Console, settings: Settings) -> ConsoleView:
    data: ConsoleView = {
        "credits": console.credits,
        "income": console.income,
        "vp": console.vp,
        "stationed": {str(sector): console.stationed[sector].id or None for sector in SECTORS},
        "deployed": {
            str(sector): [card.id for card in stack] for sector, stack in enumerate(console.deployed) if stack
        },
        "charges": dict(sorted(console.charges.items())),
    }
    if settings.miners:
        data |= {"tokens": console.tokens, "dice": list(console.dice)}
    return data


def read_console(data: object, settings: Settings, who: str) -> Console:
    """Whatever is left out stays as at the start: starting ships, nothing deployed, zero of everything."""
    found = checks.record(data, who, allowed=KEYS + MINERS_KEYS * settings.miners)
    console = Console(settings.players, settings.cards.starting)
    console.credits, console.income, console.vp, console.tokens = (
        checks.whole(found.get(key, 0), f"{who}'s {key}") for key in ("credits", "income", "vp", "tokens")
    )
    _read_sectors(console, found, settings, who)
    _read_charges(console, found.get("charges", {}), settings, who)
    dice = checks.listed(found.get("dice", ()), f"{who}'s dice")
    console.dice = tuple(checks.one_of(die, f"{who}'s die", DICE) for die in dice)
    return console


def _read_sectors(console: Console, found: Json, settings: Settings, who: str) -> None:
    for sector, card_id in _by_sector(found.get("stationed", {}), f"{who}'s stationed cards"):
        card = VACANT if card_id is None else settings.cards.find(card_id, f"{who}'s sector {sector}")
        if card.deck == RELAY:
            raise GameError(f"{who} has '{card.id}' stationed, but a relay has no station side.")
        console.stationed[sector] = card
    for sector, ids in _by_sector(found.get("deployed", {}), f"{who}'s deployed cards"):
        what = f"{who}'s stack in sector {sector}"
        if len(checks.listed(ids, what)) > MOST_CARDS_IN_A_STACK:
            raise GameError(f"{what} has more than {MOST_CARDS_IN_A_STACK:,} cards.")
        console.deployed[sector] = tuple(settings.cards.find(card_id, what) for card_id in ids)
        for card in console.deployed[sector]:
            if card.is_colony:
                raise GameError(f"{what} holds '{card.id}', but a colony is never deployed.")
    for card, copies in Counter(console.cards()).items():
        if copies > 1 and (card.station.ability or card.deployed.ability):
            raise GameError(f"{who} has '{card.id}' more than once.")
    console.rearranged()


def _read_charges(console: Console, charges: object, settings: Settings, who: str) -> None:
    owned = set(console.cards())
    for card_id, count in checks.mapping(charges, f"{who}'s charges").items():
        card = settings.cards.find(card_id, f"{who}'s charges")
        if card not in owned:
            raise GameError(f"{who} has charges on '{card.id}', which is not on that console.")
        room = console.empty_squares(card.id) if card.id in console.squared else 0
        if checks.whole(count, f"{who}'s charges on '{card.id}'") > room:
            raise GameError(f"{who} has {count} charges on '{card.id}', which has squares for {room}.")
        if count:
            console.change_charges(card.id, count)


def _by_sector(data: object, what: str) -> list[tuple[int, Any]]:
    found = checks.mapping(data, what)
    for key in found:
        if key not in _SECTORS_BY_KEY:
            checks.one_of(key, f"A sector in {what}", _SECTORS_BY_KEY)  # which refuses it
    return [(_SECTORS_BY_KEY[key], value) for key, value in found.items()]
