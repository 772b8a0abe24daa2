"""A card or die that has been picked but not yet bought: what it does, and what buying it would cost."""

from spacebase_core import Option
from spacebase_core.spacebase.advice.buying import Purchase, purchase_of
from spacebase_core.spacebase.cards import explain
from spacebase_core.spacebase.cards.model import DEPLOYED, STATION
from spacebase_core.spacebase.turn.miners import PRICES
from spacebase_core.spacebase.words.speaker import die_name
from spacebase_core.table.story import counted

from ...kit.markup import Child, el, icon
from ..scene import Scene
from . import market
from .answers import Answer


def purchase_title(scene: Scene) -> str:
    card, options = scene.cards[scene.selected], scene.offers[scene.selected]
    where = f"for sector {options[0][2]}" if len(options) == 1 else "for which sector"
    return f"{options[0][0].title()} {card.short_name} {where}?"


def consequences(scene: Scene) -> list[tuple[str, bool]]:
    """Each in a few words, and whether it is a warning."""
    options = scene.offers[scene.selected]
    ahead = purchase_of(scene.state, options[0])
    found = [(f"Wastes {counted(ahead.wasted, 'credit')}", True)] if ahead.wasted else []
    if not ahead.wasted:
        found.append((_price(scene, ahead), False))
    if len(options) == 1:
        found += _placing(ahead)
    if ahead.card.is_colony:
        found.append(
            (f"Closes {f'sector {ahead.sector}' if len(options) == 1 else 'the sector'} for good", True)
        )
    if ahead.ends_game:
        found.append(("Makes this the last round", True))
    if scene.surely_last_round and scene.kind == "buy" and not ahead.card.is_colony:
        found.append(("You have had your last roll", True))
    return found


def _price(scene: Scene, ahead: Purchase) -> str:
    if not ahead.paid:
        return "Free"
    if scene.kind == "buy":
        return "Wastes no credits"
    return f"Costs {ahead.paid} of your {counted(scene.mine['credits'], 'credit')}"


def purchase_detail(scene: Scene) -> Child:
    card, options = scene.cards[scene.selected], scene.offers[scene.selected]
    sides = (
        [("colony", explain.brief(card))]
        if card.is_colony
        else [
            ("blue", f"Your roll: {explain.brief(card, STATION)}"),
            ("red", f"Once deployed: {explain.brief(card, DEPLOYED)}"),
        ]
    )
    change = market.odds_change(scene, card, options[0][2]) if len(options) == 1 else None
    return [
        el(
            "p.consequences",
            [
                el(
                    "span.chip",
                    is_warning and icon("warning"),
                    el("span", text),
                    classes={"warning": is_warning},
                )
                for text, is_warning in consequences(scene)
            ],
            change and el("span.chip.odds-chip", market.change_lines(card, change, worded=True)),
        ),
        el("p.card-brief", [el("span", icon(symbol), el("span", f"{text} ")) for symbol, text in sides]),
    ]


def purchase_answers(scene: Scene) -> list[Answer]:
    options = scene.offers[scene.selected]
    if len(options) > 1:
        return [_sector_answer(scene, option) for option in options]
    paid = purchase_of(scene.state, options[0]).paid
    price = f"spend {counted(paid, 'credit')}" if paid else "free"
    return [Answer(options[0][0].title(), (options[0],), price, "primary")]


def die_title(scene: Scene, space: int) -> str:
    return f"Buy this {die_name(scene.view['market'][space])}?"


def die_answer(option: Option) -> Answer:
    return Answer("Buy", (option,), f"spend {counted(PRICES[option[1]], 'patrol token')}", "primary")


def _sector_answer(scene: Scene, option: Option) -> Answer:
    placing = ", ".join(text[0].lower() + text[1:] for text, _ in _placing(purchase_of(scene.state, option)))
    return Answer(f"Sector {option[2]}", (option,), el("span.wordy", placing), "compact")


def _placing(ahead: Purchase) -> list[tuple[str, bool]]:
    found = [(f"Deploys {ahead.deploys.short_name}", False)] if ahead.deploys else []
    return found + [(f"Loses {counted(ahead.charges_lost, 'charge')}", True)] * bool(ahead.charges_lost)
