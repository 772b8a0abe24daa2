"""What the controls of the position editor do to the position."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from spacebase_core import GameError
from spacebase_core.spacebase.cards.model import RESOURCES
from spacebase_core.spacebase.coach import Draft
from spacebase_core.spacebase.coach.draft import LARGEST_AMOUNT
from spacebase_core.table import checks
from spacebase_core.table.story import joined

from ...kit.browser import find
from ...shell.app import App, Screen
from ...shell.play import dealing
from ..actions import ConsoleActions
from . import drafts

NUMBER_LABELS = {
    "credits": "Credits",
    "income": "Income",
    "vp": "VP",
    "tokens": "Patrol tokens",
    "round": "Round",
    "turn_limit": "Round limit",
}


class Picker:
    """What an open sheet adds to, and how far the search has got."""

    def __init__(self, seat: int | None, sector: int) -> None:
        self.seat = seat  # None: what is on sale
        self.sector = sector  # 0: whichever the card names
        self.typed = ""
        self.asking_sector = ""  # a card that may go to several
        self.news = ""
        self.refusal = ""


class Editing(Screen, ConsoleActions):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._draft = drafts.kept(app)
        self._seat = self._draft.taker
        self._typed: dict[str, str] = {}  # by number field: its text, which may be no number yet
        self._picker = Picker(None, 0)
        self._last_typed_in = ""
        self._refusals = 0  # a switch that was refused must be drawn anew, to spring back

    @abstractmethod
    def on_pick_cards(self, seat: int | None, sector: int = 0) -> None: ...
    @abstractmethod
    def on_pick_dice(self, seat: int | None) -> None: ...

    async def on_open_game(self, save_id: str) -> None:
        self.app.on_close_sheet()
        self._replace(Draft.of((await self.app.transfers.unsealed_match(save_id)).game))

    def on_pick_seat(self, seat: int) -> None:
        self._seat, self._typed = seat, {}

    def on_add_seat(self) -> None:
        with self._editing() as draft:
            draft.add_seat()
        self.on_pick_seat(len(draft.names) - 1)

    def on_remove_seat(self) -> None:
        with self._editing() as draft:
            draft.remove_seat(self._seat)
        self._typed = {}

    def on_name(self, name: str) -> None:
        with self._editing(f"name/{self._seat}") as draft:
            draft.names[self._seat] = name

    def on_player(self, player: str) -> None:
        with self._editing() as draft:
            draft.players[self._seat] = player

    def on_number(self, field: str, typed: int | str) -> None:
        """From a stepper's buttons, or from its text box at every keystroke."""
        self._typed[field] = str(typed)
        if field in self._faults():
            return
        number = _read(field, str(typed))
        with self._editing(f"{field}/{self._seat}") as draft:
            if field in RESOURCES:
                draft.set_amount(self._seat, field, number)
            elif field == "round":
                draft.table.round = number
            else:
                draft.set_option("turn_limit", number or None)

    def on_active(self, seat: str) -> None:
        with self._editing() as draft:
            draft.set_turn(int(seat))

    def on_first(self, seat: str) -> None:
        with self._editing() as draft:
            draft.table.first = int(seat)

    def on_taker(self, seat: str) -> None:
        with self._editing() as draft:
            draft.taker = int(seat)

    def on_phase(self, phase: str) -> None:
        with self._editing() as draft:
            draft.phase = phase

    def on_ending(self, stage: str) -> None:
        with self._editing() as draft:
            draft.table.ending, draft.table.overtime = stage != "", stage == "overtime"

    def on_face(self, die: int, face: int) -> None:
        with self._editing() as draft:
            draft.dice[die] = face

    def on_option(self, name: str, value: object) -> None:
        if name == "cards":
            value = self.app.settings["own_cards"] if value else None
        try:
            with self._editing() as draft:
                draft.set_option(name, value)
        except GameError:
            self._refusals += 1
            raise

    def on_show_sector(self, seat: int, sector: int) -> None:
        self.on_pick_cards(seat, sector)

    def on_search(self, typed: str) -> None:
        self._picker.typed, self._picker.asking_sector = typed, ""

    def on_add_card(self, card_id: str, sector: int = 0) -> None:
        picker, card = self._picker, self._draft.table.settings.cards.by_id[card_id]
        sector = sector or picker.sector or (0 if card.variable else card.sector)
        if picker.seat is not None and not sector:
            picker.asking_sector = card_id
            return
        with self._editing(in_sheet=True) as draft:
            if picker.seat is None:
                draft.put_on_sale(card_id)
                picker.news = f"{card.short_name} is in the shipyard."
            else:
                deployed = draft.add_card(picker.seat, card_id, sector)
                stationed = [f"{card.short_name} is stationed"] * (deployed is not card)
                tucked = [f"{deployed.short_name} is deployed"] if deployed else []
                picker.news = f"Sector {sector}: {joined(stationed + tucked)}."
            if picker.typed:  # ready for the next name, with a phone's keyboard still up
                self.app.renderer.focus(find("#card-search"))
            picker.typed = picker.asking_sector = ""

    def on_remove_card(self, card_id: str) -> None:
        with self._editing(in_sheet=True) as draft:
            draft.remove_card(self._seat, card_id, self._picker.sector)

    def on_charges(self, card_id: str, count: int) -> None:
        with self._editing(in_sheet=True) as draft:
            draft.set_charges(self._seat, card_id, count)

    def on_swap(self, other: int) -> None:
        with self._editing(in_sheet=True) as draft:
            draft.swap_sectors(self._seat, self._picker.sector, other)
            self._picker.news = f"Sectors {self._picker.sector} and {other} are swapped."

    def on_for_sale(self, card_id: str, wanted: bool) -> None:
        with self._editing() as draft:
            (draft.put_on_sale if wanted else draft.take_off_sale)(card_id)

    def on_add_die(self, die: str) -> None:
        with self._editing(in_sheet=True) as draft:
            draft.add_die(self._picker.seat, die)

    def on_remove_die(self, seat: int | None, index: int) -> None:
        with self._editing() as draft:
            draft.remove_die(seat, index)

    @contextmanager
    def _editing(self, typing_in: str = "", *, in_sheet: bool = False) -> Iterator[Draft]:
        """Keeps the change. A run of changes to one field is undone as one."""
        self._picker.news = self._picker.refusal = ""
        try:
            yield self._draft
        except GameError as error:
            if not in_sheet:
                raise
            self._picker.refusal = str(error)  # a notice would lie behind the sheet
        drafts.keep(self.app, self._draft, undoable=not typing_in or typing_in != self._last_typed_in)
        self._last_typed_in = typing_in

    def _replace(self, draft: Draft) -> None:
        self._draft, self._last_typed_in = draft, ""
        self.on_pick_seat(draft.taker)
        drafts.keep(self.app, draft)

    def _names(self) -> Sequence[str]:
        return dealing.seat_names(self._draft.players, self.app.settings["name"], self._draft.names)

    def _faults(self) -> dict[str, str]:
        """By field, why what is typed there will not do."""
        faults = {}
        for field, typed in self._typed.items():
            try:
                _read(field, typed)
            except GameError as error:
                faults[field] = str(error)
        return faults


def _read(field: str, typed: str) -> int:
    """An empty box is the least that it may hold."""
    label, least = NUMBER_LABELS[field], int(field == "round")
    number = dealing.read_number(label, typed) if typed.strip() else least
    return checks.whole(number, label, least, LARGEST_AMOUNT)
