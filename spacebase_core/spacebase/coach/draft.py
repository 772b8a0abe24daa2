"""A position being entered by hand. An edit either leaves it playable or raises GameError with the cause."""

import json
from collections.abc import Sequence
from typing import Any, Self, cast

from ...table import checks
from ...table.errors import GameError
from ...table.files.envelope import parse_json
from ...table.game import Game
from ...table.rules import Json, Rules
from ...table.seating import HUMAN, LONGEST_NAME
from ...table.story import joined
from .. import rules
from ..cards.model import DEPLOYED, LEVELS, RELAY, RESOURCES, START, STATION, VACANT, Card
from ..console import Console, Place
from ..saving import position
from ..saving.console_data import write_console
from ..settings import FEWEST_PLAYERS, MOST_PLAYERS, check_options, settings_of
from ..state import Settings, State
from ..turn import miners
from ..turn.shipyard import ROW_LENGTH, ships_on_sale
from ..vocabulary.options import DecisionKind
from ..words.speaker import die_name

OPTIONS = ("edition", "miners", "frontier", "turn_limit", "cards")
LARGEST_AMOUNT = 999
_PHASE_OF: dict[DecisionKind, str] = {
    "before_roll": "roll",
    "roll": "roll",
    "keep_dice": "take",
    "take": "take",
    "before_buy": "buy",
    "buy": "buy",
}
_KEPT_FROM_A_VIEW = (*position.KEYS, "round", "ending", "overtime")


class Draft:
    """`table` holds the consoles, the cards on sale and the progress of the game. It has no decks."""

    def __init__(self, players: int = 2, position: Json | None = None, **options: Any) -> None:
        checks.record(options, "The draft", allowed=OPTIONS)
        self._lay_out(players, options, position or {})
        self.names = [""] * players  # as typed
        self.players = [HUMAN, *["captain"] * (players - 1)]  # who would play on

    @classmethod
    def of(cls, game: Game[State]) -> Self:
        """What a spectator sees of a game, gone back if need be to the start of a phase."""
        if game.over:
            raise GameError("That game is over. Step through it to pick a moment.")
        turn = game.turn
        while not _starts_a_phase(game.state) and game.move_count > game.earliest_move:
            if (earlier := game.at(game.move_count - 1)).turn != turn:
                break
            game = earlier
        state = game.state
        layout = {key: value for key, value in game.view(None).items() if key in _KEPT_FROM_A_VIEW}
        layout["phase"] = _PHASE_OF.get(state.asked.kind, "buy" if state.dice else "roll")
        if layout["phase"] == "take":
            layout |= {"rolls": [state.dice], "taker": state.asked.seat}
        options = game.options
        draft = cls(game.players, layout, **{name: options[name] for name in OPTIONS})
        if game.seating:
            draft.names, draft.players = list(game.seating.names), list(game.seating.players)
        return draft

    @classmethod
    def loads(cls, text: str) -> Self:
        keys = ("options", "position", "names", "players", "dice")
        data = checks.record(parse_json(text, "The draft"), "The draft", required=keys)
        typed = checks.listed(data["names"], "'names'")
        names = [checks.text(name, "A name", LONGEST_NAME) for name in typed]
        options = checks.record(data["options"], "'options'", allowed=OPTIONS)
        draft = cls(len(names), checks.mapping(data["position"], "'position'"), **options)
        draft.names = names
        players = checks.listed(data["players"], "'players'", len(names))
        draft.players = [checks.text(who, "A seat") for who in players]
        draft.dice = [checks.whole(face, "A die", 0, 6) for face in checks.listed(data["dice"], "'dice'", 2)]
        return draft

    def dumps(self) -> str:
        parts = {"names": self.names, "players": self.players, "dice": self.dice}
        return json.dumps({"options": self.options, "position": self.position(), **parts})

    def position(self) -> Json:
        """For `new_game`. With nothing entered in the shipyard or the market, the seed deals them."""
        table = self.table
        turns_this_round = table.settings.seats_from[table.first].index(table.active)
        layout: Json = {
            "active": table.active,
            "first": table.first,
            "turn": (table.round - 1) * len(table.consoles) + turns_this_round + 1,
            "round": table.round,
            "ending": table.ending,
            "overtime": table.overtime,
            "phase": self.phase,
            "taker": self.taker,
            "seats": [write_console(console, table.settings) for console in table.consoles],
            "colonies": [card.id for card in table.colonies],
        }
        if ships := ships_on_sale(table):
            layout["shipyard"] = [card.id for card in ships]
        if any(table.market):
            layout["market"] = list(table.market)
        if self.phase == "take" and all(self.dice):
            layout["rolls"] = [self.dice[:]]
        return layout

    def problems(self) -> list[str]:
        """What is still missing, or contradicts the rest."""
        table, limit = self.table, self.options["turn_limit"]
        lacks_dice = self.phase == "take" and not all(self.dice)
        lacks_ships = self.phase == "buy" and not ships_on_sale(table)
        is_too_late = limit and table.round > limit
        faults = {
            "The dice are rolled, so choose the face of each.": lacks_dice,
            "It is time to buy, so add the ships that are on sale.": lacks_ships,
            f"It is round {table.round}, but the game ends after round {limit}.": is_too_late,
        }
        return [text for text, applies in faults.items() if applies]

    def game(self, seed: int = 0, *, deal: bool = True) -> Game[State]:
        """The seed gives the decks and the dice to come. Without `deal`, only what was entered is on sale."""
        if problems := self.problems():
            raise GameError(" ".join(problems))
        layout = self.position() if deal else _nothing_on_sale(self.options) | self.position()
        given = {"players": len(self.names), "seed": seed, "position": layout, **self.options}
        return Game.start(cast("Rules[State]", rules), given)

    def set_option(self, name: str, value: object) -> None:
        options = self.options | {checks.one_of(name, "The option", OPTIONS): value}
        settings = settings_of(check_options({"players": len(self.names), "seed": 0, **options}))
        lost = [card.short_name for card in self._cards_entered() if card.id not in settings.cards.by_id]
        if lost:
            raise GameError(f"That would take {joined(lost)} out of the game. Remove such cards first.")
        if not settings.miners and any(console.tokens or console.dice for console in self.table.consoles):
            raise GameError(
                "Patrol tokens and Shy Plutonium dice need Miners of Shy Pluto. Remove them first."
            )
        layout, known = self.position(), self.table.settings.cards.by_id
        layout["seats"] = [write_console(console, settings) for console in self.table.consoles]
        colonies = [card.id for card in settings.cards.colonies]
        layout["colonies"] = [card for card in colonies if card in layout["colonies"] or card not in known]
        if not settings.miners:
            layout.pop("market", None)
        self._lay_out_again(options, layout)

    def add_seat(self) -> None:
        if len(self.names) == MOST_PLAYERS:
            raise GameError(f"Space Base seats at most {MOST_PLAYERS}.")
        self._reseat([*range(len(self.names)), None])

    def remove_seat(self, seat: int) -> None:
        if len(self.names) == FEWEST_PLAYERS:
            raise GameError(f"Space Base needs at least {FEWEST_PLAYERS} players.")
        self._reseat([other for other in range(len(self.names)) if other != seat])

    def set_amount(self, seat: int, resource: str, amount: int) -> None:
        checks.one_of(resource, "The resource", RESOURCES if self.options["miners"] else RESOURCES[:3])
        setattr(self.table.consoles[seat], resource, checks.whole(amount, "The amount", 0, LARGEST_AMOUNT))

    def set_turn(self, active: int) -> None:
        self.table.active = self.taker = checks.whole(active, "The seat", 0, len(self.names) - 1)

    def set_charges(self, seat: int, card_id: str, count: int) -> None:
        console = self.table.consoles[seat]
        room = console.squared[card_id].room(console.players) if card_id in console.squared else 0
        checks.whole(count, f"The charges on {self._card(card_id).short_name}", 0, room)
        console.change_charges(card_id, count - console.charges.get(card_id, 0))

    def owner_of(self, card: Card) -> tuple[int, Place] | None:
        """The seat and place of a card of which there is only one."""
        if card.deck in (START, RELAY):
            return None
        places = (
            (seat, place) for seat, console in enumerate(self.table.consoles) for place in console.places()
        )
        return next(((seat, place) for seat, place in places if place.card is card), None)

    def add_card(self, seat: int, card_id: str, sector: int) -> Card | None:
        """Station a card, taken from wherever it was, and return the ship that this deploys.

        Where a colony has closed the sector a ship is deployed at once, so the order of entry is free.
        """
        card, console = self._card(card_id), self.table.consoles[seat]
        stationed = console.stationed[checks.whole(sector, "The sector", 1, 12)]
        if card.deck == RELAY:
            raise GameError("Relays come by themselves with six or seven players.")
        if card.is_colony and stationed.is_colony and stationed is not card:
            raise GameError(f"{stationed.short_name} has already closed sector {sector}.")
        for place in [place for place in console.places() if place.card is card]:
            self._lift(console, place)
        self._withdraw(card)
        if console.is_closed(sector):
            console.deployed[sector] += (card,)
            console.rearranged()
            return card
        replaced = console.station(card, sector)
        return None if replaced is VACANT else replaced

    def may_station(self, seat: int, place: Place) -> bool:
        """Whether a deployed ship could be stationed in its sector instead."""
        card, side, sector = place
        return side == DEPLOYED and card.deck != RELAY and not self.table.consoles[seat].is_closed(sector)

    def remove_card(self, seat: int, card_id: str, sector: int) -> None:
        """The ship that it had deployed is stationed again, and a colony goes back on sale."""
        card, console = self._card(card_id), self.table.consoles[seat]
        places = [place for place in console.places() if (place.card, place.sector) == (card, sector)]
        if not places:
            raise GameError(f"{card.short_name} is not in sector {sector} of that console.")
        self._lift(console, places[0])
        if card.is_colony:
            self.put_on_sale(card_id)

    def swap_sectors(self, seat: int, one: int, other: int) -> None:
        self.table.consoles[seat].swap(one, other)

    def put_on_sale(self, card_id: str) -> None:
        card, table = self._card(card_id), self.table
        if not (card.level or card.is_colony):
            raise GameError(f"{card.short_name} is never on sale.")
        if card.level and len({*table.rows[card.level], card}) > ROW_LENGTH:
            raise GameError(
                f"The shipyard already has its {ROW_LENGTH} level {card.level} ships. Remove one first."
            )
        self._withdraw(card)
        if card.is_colony:
            on_sale = (*table.colonies, card)
            table.colonies = tuple(colony for colony in table.settings.cards.colonies if colony in on_sale)
        else:
            table.rows[card.level] += (card,)

    def take_off_sale(self, card_id: str) -> None:
        table = self.table
        table.colonies = tuple(card for card in table.colonies if card.id != card_id)
        table.rows = {
            level: tuple(card for card in table.rows[level] if card.id != card_id) for level in LEVELS
        }

    def add_die(self, seat: int | None, die: str) -> None:
        """A Shy Plutonium die for a seat, or for the market's first empty space."""
        if not self.options["miners"]:
            raise GameError("Shy Plutonium dice need Miners of Shy Pluto.")
        if checks.one_of(die, "The die", miners.DICE) not in position.spare_dice(self.table):
            raise GameError(
                f"Every {die_name(die)} is already on the table: the box has {miners.DICE[die].copies}."
            )
        if seat is not None:
            self.table.consoles[seat].dice += (die,)
        elif None in self.table.market:
            self._set_space(self.table.market.index(None), die)
        else:
            raise GameError(f"The market's {len(miners.PRICES)} spaces are full. Remove a die first.")

    def remove_die(self, seat: int | None, index: int) -> None:
        if seat is None:
            self._set_space(index, None)
        else:
            console = self.table.consoles[seat]
            console.dice = console.dice[:index] + console.dice[index + 1 :]

    def _lay_out(self, players: int, options: Json, layout: Json) -> None:
        checked = check_options({"players": players, "seed": 0, **options})
        table = State(settings_of(checked), 0)
        position.lay_out(table, _nothing_on_sale(checked) | layout)
        table.decks, table.bag = {}, ()
        table.ending = layout.get("ending", False)  # laying out may have set it, from a score that can change
        if "seats" not in layout:
            for console in table.consoles:
                _fit_relays(console, table.settings)
        self.table = table
        self.options = {name: checked[name] for name in OPTIONS}
        self.phase: str = layout.get("phase", "roll")
        self.taker = layout.get("taker", table.active)  # the first seat that the dice have yet to pay
        self.dice = list((layout.get("rolls") or [(0, 0)])[0])  # 0 until a face is chosen

    def _lay_out_again(self, options: Json, layout: Json) -> None:
        dice = self.dice
        self._lay_out(len(layout["seats"]), options, layout)
        self.dice = dice

    def _reseat(self, old_seats: Sequence[int | None]) -> None:
        """None is a newcomer."""
        table, players = self.table, len(old_seats)
        settings = settings_of(check_options({"players": players, "seed": 0, **self.options}))
        layout = self.position()
        leaving = [console for seat, console in enumerate(table.consoles) if seat not in old_seats]
        layout["colonies"] += [card.id for console in leaving for card in console.stationed if card.is_colony]
        layout["seats"] = []
        for seat in old_seats:
            console = (
                Console(players, settings.cards.starting) if seat is None else table.consoles[seat].copy()
            )
            console.players = players
            _fit_relays(console, settings)
            layout["seats"].append(write_console(console, settings))
        for key in ("active", "first", "taker"):
            # What belonged to a seat that leaves passes to the next.
            layout[key] = old_seats.index(layout[key]) if layout[key] in old_seats else layout[key] % players
        self._lay_out_again(self.options, layout)
        self.names = ["" if seat is None else self.names[seat] for seat in old_seats]
        self.players = ["captain" if seat is None else self.players[seat] for seat in old_seats]

    def _card(self, card_id: str) -> Card:
        return self.table.settings.cards.find(card_id, "The edit")

    def _cards_entered(self) -> list[Card]:
        owned = [place.card for console in self.table.consoles for place in console.places()]
        return list(dict.fromkeys([*owned, *ships_on_sale(self.table)]))

    def _withdraw(self, card: Card) -> None:
        self.take_off_sale(card.id)
        if owner := self.owner_of(card):
            self._lift(self.table.consoles[owner[0]], owner[1])

    def _set_space(self, space: int, die: str | None) -> None:
        self.table.market = (*self.table.market[:space], die, *self.table.market[space + 1 :])

    @staticmethod
    def _lift(console: Console, place: Place) -> None:
        stack = list(console.deployed[place.sector])
        if place.side == STATION:
            ships = [card for card in stack if card.deck != RELAY]
            console.stationed[place.sector] = ships[-1] if ships else VACANT
        leaving = place.card if place.side == DEPLOYED else console.stationed[place.sector]
        if leaving is not VACANT:
            stack.remove(leaving)
        console.deployed[place.sector] = tuple(stack)
        console.rearranged()


def _nothing_on_sale(options: Json) -> Json:
    return {"shipyard": [], "market": []} if options["miners"] else {"shipyard": []}


def _fit_relays(console: Console, settings: Settings) -> None:
    """Exactly the relays that a table of this size has."""
    relays = {relay.id for relay in settings.cards.relays}
    console.deployed = [
        tuple(card for card in stack if card.deck != RELAY or card.id in relays) for stack in console.deployed
    ]
    owned = {place.card.id for place in console.places()}
    for relay in settings.cards.relays:
        if relay.id not in owned:
            console.deployed[relay.sector] = (relay, *console.deployed[relay.sector])
    console.rearranged()


def _starts_a_phase(state: State) -> bool:
    half_done = state.set_dice or state.shift or state.bonus_dice
    return bool(state.decision and state.decision.kind in _PHASE_OF and not half_done)
