"""What opens over the position editor: cards to search, a sector, dice, and saved games."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from spacebase_core.spacebase.cards import explain
from spacebase_core.spacebase.cards.model import DEPLOYED, RELAY, SECTORS, START, STATION, Card
from spacebase_core.spacebase.coach import Draft
from spacebase_core.spacebase.console import Place
from spacebase_core.spacebase.turn.miners import DICE
from spacebase_core.spacebase.words.speaker import Speaker

from ...kit.actions import change, do
from ...kit.markup import Child, Node, el, icon, unseen
from ...kit.widgets import button, icon_button
from ...shell.overlays import Sheet
from ...shell.screens.saved import standings
from ...shell.storage.summaries import Summary
from .. import symbols
from ..cards import faces, search
from .editing import Editing, Picker
from .editor_panels import die_button, die_buttons

MOST_FOUND = 20
MOST_GAMES = 30


def cards_sheet(draft: Draft, names: Sequence[str], picker: Picker) -> Sheet:
    found = _found(draft, picker)
    box = el(
        "input.input",
        type="search",
        id="card-search",
        value=picker.typed,
        placeholder="Name, sector or reward: ride, 7, 2 vp",
        autocomplete="off",
        autocapitalize="off",
        spellcheck="false",
        aria_label="Search the cards",
        autofocus=not picker.sector,
        data_autofocus=not picker.sector,
        change=change(Editing.on_search),
    )
    title = "Sector {sector} of {who:your} console" if picker.sector else "Add to {who:your} console"
    if picker.seat is None:
        title = "Add to the shipyard"
    content = el(
        "div.picker",
        picker.seat is not None and bool(picker.sector) and _sector(draft, picker.seat, picker.sector),
        el("div.picker-search", box, _status(picker, _count(len(found), picker))),
        el("ul.card-rows", [_result(draft, names, picker, card) for card in found[:MOST_FOUND]]),
    )
    speaker = Speaker(draft.table, names)
    return Sheet(speaker.say(title, who=picker.seat, sector=picker.sector), content, tall=True)


def dice_sheet(draft: Draft, picker: Picker) -> Sheet:
    held = draft.table.market if picker.seat is None else draft.table.consoles[picker.seat].dice
    kinds = [die_button(die, "Add a", do(Editing.on_add_die, die)) for die in DICE]
    status = _status(picker, "Press a die above to add it, or one below to remove it.")
    added = el("div.editor-row.rule", die_buttons(picker.seat, held) or el("p", "None yet."))
    return Sheet("Shy Plutonium dice", [el("div.editor-row", kinds), status, added])


def games_sheet(saves: Iterable[Summary]) -> Sheet:
    unfinished = [saved for saved in saves if saved.game == "spacebase" and not saved.over]
    rows = []
    # The editor leads to the coach, which a table of friends may have ruled out.
    for saved in [saved for saved in unfinished if not saved.is_sealed][:MOST_GAMES]:
        label = el("b", f"Turn {saved.turn}"), standings(saved)
        rows.append(el("li", el("button.card-row", label, do=do(Editing.on_open_game, saved.id))))
    note = (
        "The game itself stays as it is. For an earlier moment, or a finished game, step through it and press"
        " Edit this position."
    )
    games = el("ul.card-rows", rows) if rows else None
    sealed = any(saved.is_sealed for saved in unfinished) and el(
        "p", "A game between devices cannot be opened here while it runs."
    )
    none = not unfinished and el("p", "No game of Space Base is in progress.")
    return Sheet("Open a game", [games, sealed, none, el("p.muted", note)])


def _status(picker: Picker, otherwise: str) -> Node:
    if picker.refusal:
        message = el("p.chip.warning", icon("warning"), el("span", picker.refusal))
    elif picker.news:
        message = el("p.chip", icon("check"), el("span", picker.news))
    else:
        message = el("small", otherwise)
    return el("div.picker-status", message, role="status")


def _count(found: int, picker: Picker) -> str:
    if not found:
        return "No card fits that."
    if picker.seat is not None and not picker.typed:
        return "Add cards in the order they were bought: each deploys the one before."
    return f"The first {MOST_FOUND} of {found} cards." if found > MOST_FOUND else "Press a card to add it."


def _found(draft: Draft, picker: Picker) -> list[Card]:
    """Without a search, a sector offers its own cards. With one it offers any, since abilities move them."""
    table, typed = draft.table, picker.typed.strip()
    cards = [card for card in table.settings.cards.by_id.values() if card.deck != RELAY]
    if picker.seat is None:
        cards = [card for card in cards if card.level and card not in table.rows[card.level]]
    elif picker.sector:
        here = {place.card for place in table.consoles[picker.seat].places() if place.sector == picker.sector}
        cards = [card for card in cards if card not in here and (typed or picker.sector in card.sectors)]
    else:
        cards = [card for card in cards if card.deck != START]
    return sorted(
        (card for card in cards if not typed or search.matches(card, typed)),
        key=lambda card: (
            not search.is_named(card, typed),
            picker.sector not in card.sectors,
            card.is_colony,
            card.level,
            card.sector,
            card.cost,
        ),
    )


def _result(draft: Draft, names: Sequence[str], picker: Picker, card: Card) -> Node:
    owner, asks_sector = draft.owner_of(card), picker.asking_sector == card.id
    return _card_row(card, len(names), names[owner[0]] if owner else "", asks_sector=asks_sector)


@lru_cache(maxsize=512)
def _card_row(card: Card, players: int, owner: str, *, asks_sector: bool) -> Node:
    notes = ["Colony" if card.is_colony else f"Level {card.level}" if card.level else "Starting ship"]
    notes += [f"cost {card.cost}"] * (card.deck != START)
    if owner:
        notes.append(f"now with {owner}")
    if card.is_colony:
        sides = [el("span.side.colony", symbols.amount("vp", card.colony_vp))]
    else:
        sides = [faces.band(card.side(side), side, players) for side in (STATION, DEPLOYED)]
    sectors = (
        button(sector, do(Editing.on_add_card, card.id, sector), aria_label=f"Sector {sector}")
        for sector in card.sectors
    )
    return el(
        "li",
        el(
            "button.card-row",
            el("span.sector-mark", faces.sector_mark(card), aria_hidden=True),
            el("span.card-row-name", el("b", card.short_name), el("small", " · ".join(notes))),
            el("span.card-row-sides", sides, aria_hidden=True),
            unseen(f", {explain.sector_text(card)}. {explain.brief(card)}"),
            do=do(Editing.on_add_card, card.id),
        ),
        asks_sector and el("div.editor-row", el("span", "Which sector?"), sectors),
        key=card.id,
    )


def _sector(draft: Draft, seat: int, sector: int) -> Child:
    places = [place for place in draft.table.consoles[seat].places() if place.sector == sector]
    others = [
        button(other, do(Editing.on_swap, other), aria_label=f"Swap with sector {other}")
        for other in SECTORS
        if other != sector
    ]
    return [
        el("ul.card-rows", [_placed(draft, seat, place) for place in [*places[:1], *reversed(places[1:])]]),
        el("details", el("summary", "Swap with another sector"), el("div.editor-row", others)),
    ]


def _placed(draft: Draft, seat: int, place: Place) -> Node:
    card, side, _ = place
    console = draft.table.consoles[seat]
    charges, room = console.charges.get(card.id, 0), card.side(side).room(console.players)
    name = card.short_name
    less, more = (do(Editing.on_charges, card.id, n) for n in (max(charges - 1, 0), min(charges + 1, room)))
    stepper = [
        icon_button("minus", f"Take a charge off {name}", less),
        el("span", f"{charges} of {room} charged", role="status"),
        icon_button("plus", f"Put a charge on {name}", more),
    ]
    return el(
        "li.card-row.placed",
        el("span.card-row-name", el("b", name), el("small", "Stationed" if side == STATION else "Deployed")),
        not card.is_colony
        and el("span.card-row-sides", faces.band(card.side(side), side, console.players, charges)),
        draft.may_station(seat, place)
        and button("Station", do(Editing.on_add_card, card.id), kind="quiet", aria_label=f"Station {name}"),
        card.deck != RELAY and icon_button("trash", f"Remove {name}", do(Editing.on_remove_card, card.id)),
        room > 0 and el("div.stepper", stepper),
        key=card.id,
    )
