"""What opens over the table: a card, a sector, a console, or a die on sale."""

from collections.abc import Sequence

from spacebase_core.spacebase.advice import buying
from spacebase_core.spacebase.assistance import HOLD, REMINDER
from spacebase_core.spacebase.cards import explain
from spacebase_core.spacebase.cards.model import DEPLOYED, FREE, RELAY, STATION, Ability, Card
from spacebase_core.spacebase.payout.odds import sector_chance
from spacebase_core.spacebase.turn import shipyard
from spacebase_core.spacebase.vocabulary.values import SideName
from spacebase_core.spacebase.words import cards as card_words
from spacebase_core.spacebase.words import purchases
from spacebase_core.spacebase.words.speaker import die_name
from spacebase_core.table.story import counted

from ...kit.actions import change, do
from ...kit.markup import Child, Node, el, icon
from ...kit.tabs import seat_tabs
from ...kit.widgets import button, switch
from ...shell.overlays import Sheet
from .. import symbols
from ..actions import Actions, choose
from ..cards import faces
from ..scene import Scene
from . import market
from .console import console, holdings, overview


def explanation(
    card: Card, players: int | None, sides: Sequence[SideName] = (STATION, DEPLOYED), *more: Child
) -> Node:
    """The card beside its whole text. Without a table size, linked squares are drawn for two players."""
    return el(
        "div.explanation",
        el("div.big-card", faces.face(card, players or 2)),
        el(
            "div.explanation-text",
            el("h3", card.name),
            el("p.muted", card_words.particulars(card)),
            el("p", explain.colony_text(card)) if card.is_colony else _side_texts(card, sides, players),
            card.note and el("p.card-note", icon("info"), el("span", card.note)),
            more,
        ),
    )


def card_sheet(scene: Scene, card_id: str) -> Sheet:
    card = scene.cards[card_id]
    is_on_sale = card in shipyard.cards_on_sale(scene.state) or card_id in scene.view["hand"]
    obstacle = is_on_sale and scene.is_own(scene.viewer) and scene.seen.live and card_id not in scene.offers
    content = [
        obstacle and _obstacle(buying.why_not(scene.state, scene.viewer, card)),
        explanation(card, scene.players),
    ]
    if change := is_on_sale and market.odds_change(scene, card):
        lines = market.change_lines(card, change, worded=True)
        content.append(el("div.expectations", el("span", "On average it would add"), lines))
    return Sheet(card.short_name, content)


def sector_sheet(scene: Scene, seat: int, sector: int) -> Sheet:
    data = scene.view["seats"][seat]
    stationed, stack = data["stationed"][str(sector)], data["deployed"].get(str(sector), [])
    chance = f"A die or the sum shows {sector} on {sector_chance(sector):.0%} of rolls."
    back = button("Back to the console", do(Actions.on_show_console, seat), symbol="back")
    content: Child = [
        el("p.muted", f"{scene.console_title(seat)}. {chance}"),
        stationed and _placed(scene, seat, scene.cards[stationed], STATION),
        el("h3.rule", f"{counted(len(stack), 'ship')} deployed" if stack else "Nothing is deployed here"),
        [_placed(scene, seat, scene.cards[card_id], DEPLOYED) for card_id in reversed(stack)],
        seat != scene.viewer and back,
    ]
    return Sheet(f"Sector {sector}", content)


def console_sheet(scene: Scene, seat: int) -> Sheet:
    tabs = seat_tabs(scene.names, range(scene.players), seat, change(Actions.on_show_console))
    purse = [symbols.amount(*held) for held in holdings(scene.view["seats"][seat]).items()]
    header = el("div.console-header", overview(scene, seat), el("div.purse", purse))
    return Sheet(
        scene.console_title(seat),
        [tabs, header, el("div", console(scene, seat), data_console=seat)],
        wide=True,
    )


def die_sheet(scene: Scene, space: int, die: str) -> Sheet:
    """In a live game the die may be bought, or slide along, while its sheet is open."""
    is_there = scene.view["market"][space] == die
    reason = is_there and scene.is_own(scene.viewer) and buying.why_not_die(scene.state, scene.viewer, space)
    obstacle = reason and _obstacle(reason)
    text = el("p", purchases.die_text(die, scene.players)), el("p.muted", purchases.DICE_SLIDE)
    return Sheet(f"A {die_name(die)}", [obstacle, text])


def _obstacle(reason: str, symbol: str = "lock") -> Node:
    return el("p.chip.warning.obstacle", icon(symbol), el("span", reason))


def _side_texts(card: Card, names: Sequence[SideName], players: int | None) -> list[Node]:
    """An ability's paragraph is not repeated, or its controls would lie below a phone's screen."""
    texts = {
        name: f"{explain.reward_text(card.side(name))} {explain.charge_text(card.side(name), players)}"
        for name in names
        if (name, card.deck) != (STATION, RELAY)
    }
    if card.deployed.ability and STATION in texts and texts[STATION] == texts.get(DEPLOYED):
        texts[DEPLOYED] = "The same."
    return [_side_text(name, text) for name, text in texts.items()]


def _side_text(name: SideName, text: str) -> Node:
    return el(
        "div.side-text",
        el("h4", icon(symbols.SIDE_COLOURS[name]), el("span", card_words.SIDE_TITLES[name])),
        el("p", text),
        classes=name,
    )


def _placed(scene: Scene, seat: int, card: Card, name: SideName) -> Node:
    side = card.side(name)
    sides = (STATION, DEPLOYED) if name == STATION else (DEPLOYED,)
    if side.ability is None:
        return explanation(card, scene.players, sides)
    charges = scene.view["seats"][seat]["charges"].get(card.id, 0)
    held = f"{charges} of {counted(side.room(scene.players), 'charge')}"
    more: list[Child] = [el("p.chip", icon("charge"), el("span", held))]
    if scene.is_own(seat) and scene.seen.live:
        more.append(
            _ability_controls(scene, card, side.ability, charged=charges >= side.price(scene.players))
        )
    return explanation(card, scene.players, sides, more)


def _ability_controls(scene: Scene, card: Card, ability: Ability, *, charged: bool) -> Child:
    lack = scene.lacks.get(card.id)
    order, control = scene.seen.orders.get(card.id), None
    if card.id in scene.usable:
        label = "Use it anyway" if lack else "Use it now"
        control = button(label, choose(("use", card.id)), symbol="charge", kind="primary", data_choice=True)
    elif charged:
        remind = change(Actions.on_order, card.id, REMINDER[0])
        control = switch("Stop for it at the next chance", remind, on=order == REMINDER)
    hold = change(Actions.on_order, card.id, HOLD[0])
    interrupts = ability.moment == FREE and ability.works(own_turn=False) and card.id not in scene.always_ask
    return [
        lack and _obstacle(lack.reason, "warning"),
        control,
        interrupts
        and switch("Pass on it in rivals' turns", hold, on=order == HOLD, hint="Until you next use it."),
        switch(
            "Always ask",
            change(Actions.on_always_ask, card.id),
            on=card.id in scene.always_ask,
            hint="Stop whenever this ability can be used, not only when it could matter.",
        ),
    ]
