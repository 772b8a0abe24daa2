"""The panels of the position editor."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from spacebase_core.spacebase.cards.model import RESOURCES, Card
from spacebase_core.spacebase.coach import Draft
from spacebase_core.spacebase.saving.console_data import write_console
from spacebase_core.spacebase.settings import EDITIONS, FEWEST_PLAYERS, MOST_PLAYERS
from spacebase_core.spacebase.turn.miners import PRICES
from spacebase_core.spacebase.turn.shipyard import ROW_LENGTH
from spacebase_core.spacebase.words.speaker import die_name

from ...kit.actions import Action, Change, change, do
from ...kit.markup import Child, Node, el, icon, unseen
from ...kit.tabs import seat_tabs
from ...kit.widgets import button, icon_button, panel, segmented, select, switch
from ...shell.play.dealing import PLAYER_KINDS
from ...shell.screens.setup import name_box
from .. import symbols
from ..cards import faces
from ..panels.console import console_to_edit
from .editing import NUMBER_LABELS, Editing

PHASES = {"roll": "To roll", "take": "Dice rolled", "buy": "To buy"}
PHASE_HINTS = {
    "roll": "The turn is about to begin.",
    "take": "Enter what players had before these dice paid them.",
    "buy": "The dice have paid everyone.",
}
ENDINGS = {"": "Not yet", "ending": "Last round", "overtime": "Tie-break"}
ABOUT_COLONIES = (
    "A colony leaves when you add it to a console. Press one to take it off sale, or put it back."
)
OTHER_CARDS = "This position keeps the cards that it was made with, which are not those now in use."


class Form(NamedTuple):
    draft: Draft
    names: Sequence[str]
    seat: int  # whose console is on show
    typed: Mapping[str, str]  # by number field
    at_fault: Collection[str]
    own_cards: str


def seat(form: Form) -> Node:
    draft, shown = form.draft, form.seat
    settings, console = draft.table.settings, draft.table.consoles[shown]
    seats = len(form.names)
    add = seats < MOST_PLAYERS and icon_button("plus", "Add a player", do(Editing.on_add_seat))
    who = [
        name_box("Name", change(Editing.on_name), draft.names[shown], form.names[shown]),
        select("Who plays on from here", change(Editing.on_player), PLAYER_KINDS, draft.players[shown]),
        icon_button(
            "trash", "Remove this player", do(Editing.on_remove_seat), disabled=seats == FEWEST_PLAYERS
        ),
    ]
    steppers = [_stepper(form, name, getattr(console, name)) for name in RESOURCES[: 3 + settings.miners]]
    return panel(
        "Players, in seating order",
        seat_tabs(form.names, range(seats), shown, change(Editing.on_pick_seat), add),
        el("div.editor-seat", el("div.editor-who", who), el("div.steppers", steppers), key=shown),
        console_to_edit(write_console(console, settings), settings.cards.by_id, shown, settings.players),
        el(
            "div.editor-row",
            button("Add cards", do(Editing.on_pick_cards, shown), symbol="search"),
            el("small", "Or press a sector to change its cards and charges."),
        ),
        settings.miners and _dice_row(shown, console.dice),
        kind="editor-players",
    )


def turn(form: Form) -> Node:
    draft, table = form.draft, form.draft.table
    ending = "overtime" if table.overtime else "ending" if table.ending else ""
    return panel(
        "This turn",
        _whose(form, "Whose turn", change(Editing.on_active), table.active),
        segmented("How far", change(Editing.on_phase), PHASES, draft.phase, hint=PHASE_HINTS[draft.phase]),
        draft.phase == "take"
        and [
            _faces(draft, 0),
            _faces(draft, 1),
            _whose(form, "Next to be paid", change(Editing.on_taker), draft.taker),
        ],
        _whose(form, "Who went first", change(Editing.on_first), table.first),
        _stepper(form, "round", table.round),
        _labelled("The end", select("The end", change(Editing.on_ending), ENDINGS, ending)),
    )


def on_sale(form: Form) -> Node:
    table, players = form.draft.table, len(form.names)

    def ship(card: Card) -> Node:
        return faces.card_button(card, players, do(Editing.on_for_sale, card.id, False), "Remove ")

    rows = [
        el(
            "div.yard-cards",
            map(ship, row),
            [el("span.gap") for _ in range(ROW_LENGTH - len(row))],
            role="group",
            aria_label=f"Level {level} ships",
        )
        for level, row in table.rows.items()
        if row
    ]
    colonies = []
    for card in table.settings.cards.colonies:
        if not form.draft.owner_of(card):
            is_left = card in table.colonies
            toggle = do(Editing.on_for_sale, card.id, not is_left)
            colonies.append(faces.card_button(card, players, toggle, "On sale: ", aria_pressed=is_left))
    about_ships = "Press a ship to remove it." if rows else "Gaps are filled at random if you play on."
    add = button("Add ships", do(Editing.on_pick_cards, None), symbol="search")
    return panel(
        "On sale",
        bool(rows) and el("div.editor-yard", rows, data_arrows=True),
        el("div.editor-row", add, el("small", about_ships)),
        el(
            "div.editor-yard.colony-row",
            el("div.yard-cards", colonies),
            role="group",
            aria_label="Colonies",
            data_arrows=True,
        ),
        el("small", ABOUT_COLONIES),
        table.settings.miners and _dice_row(None, table.market),
        kind="editor-sale",
    )


def options(form: Form) -> Node:
    chosen, editions = form.draft.options, {year: str(year) for year in EDITIONS}
    hint = "" if chosen["cards"] in (None, form.own_cards) else OTHER_CARDS
    return panel(
        "Options",
        segmented("Edition", change(Editing.on_option, "edition"), editions, chosen["edition"]),
        switch("Miners of Shy Pluto", change(Editing.on_option, "miners"), on=chosen["miners"]),
        switch("Frontier fleet", change(Editing.on_option, "frontier"), on=chosen["frontier"]),
        bool(form.own_cards or chosen["cards"])
        and switch("Your own cards", change(Editing.on_option, "cards"), on=bool(chosen["cards"]), hint=hint),
        _stepper(form, "turn_limit", chosen["turn_limit"] or 0),
    )


def die_buttons(owner: int | None, dice: Sequence[str | None]) -> list[Node]:
    """A seat's Shy Plutonium dice, or the market's. A press removes one."""
    buttons = []
    for index, die in enumerate(dice):
        if die:
            price = owner is None and symbols.amount("tokens", PRICES[index])
            buttons.append(die_button(die, "Remove the", do(Editing.on_remove_die, owner, index), price))
    return buttons


def die_button(die: str, verb: str, action: Action, price: Child = None) -> Node:
    face = el("span", symbols.plutonium(die), aria_hidden=True)
    return el("button.die-space", face, unseen(f"{verb} {die_name(die)}"), price, do=action)


def _dice_row(owner: int | None, dice: Sequence[str | None]) -> Node:
    label = "Add dice to the market" if owner is None else "Add dice"
    add = button(label, do(Editing.on_pick_dice, owner), symbol="mine")
    return el("div.editor-row", add, die_buttons(owner, dice))


def _stepper(form: Form, field: str, number: int) -> Node:
    label, least = NUMBER_LABELS[field], int(field == "round")
    box = el(
        "input.input",
        type="text",
        inputmode="numeric",
        autocomplete="off",
        # Zero is shown as a placeholder, so that typing need not begin by deleting it.
        value=form.typed.get(field, number or ""),
        placeholder="None" if field == "turn_limit" else least,
        aria_label=label,
        aria_invalid=field in form.at_fault,
        change=change(Editing.on_number, field),
    )
    less = icon_button("minus", f"{label}: one less", do(Editing.on_number, field, max(number - 1, least)))
    more = icon_button("plus", f"{label}: one more", do(Editing.on_number, field, number + 1))
    symbol = field in RESOURCES and icon(symbols.RESOURCE_ICONS[field])
    return _labelled([symbol, el("span", label)], el("div.stepper", less, box, more))


def _labelled(label: Child, control: Node) -> Node:
    return el("div.field", el("span.field-label", label, aria_hidden=True), control)


def _whose(form: Form, label: str, pick: Change[str], chosen: int) -> Node:
    seats = {str(seat): name for seat, name in enumerate(form.names)}
    return el("div", _labelled(label, select(label, pick, seats, str(chosen))), key=(label, *form.names))


def _faces(draft: Draft, die: int) -> Node:
    radios = []
    for face in range(1, 7):
        action, is_up = do(Editing.on_face, die, face), draft.dice[die] == face
        radio = el("input", type="radio", name=f"die-{die}", checked=is_up, aria_label=face, do=action)
        radios.append(el("label", radio, el("span", symbols.die(face))))
    return el("div.segmented.faces", radios, role="radiogroup", aria_label=("First die", "Second die")[die])
