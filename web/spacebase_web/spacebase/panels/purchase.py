"""A card or die that has been picked but not yet bought: what it does, and what buying it would cost."""

from spacebase_core.spacebase.cards import explain
from spacebase_core.spacebase.cards.model import DEPLOYED, STATION, Card
from spacebase_core.spacebase.vocabulary.options import Decision
from spacebase_core.spacebase.words import purchases

from ...kit.markup import Child, el, icon
from ..scene import Scene
from . import market
from .answers import Answer


def purchase_detail(scene: Scene, decision: Decision) -> Child:
    if scene.picked_die:
        return el("p", purchases.DIE_IN_BRIEF)
    card, options = scene.cards[scene.picked_card], scene.placings
    change = market.odds_change(scene, card, options[0][2]) if len(options) == 1 else None
    chips = [
        el("span.chip", is_warning and icon("warning"), el("span", text), classes={"warning": is_warning})
        for text, is_warning in purchases.consequences(scene.state, decision, options)
    ]
    odds = change and el("span.chip.odds-chip", market.change_lines(card, change, worded=True))
    return el("div.purchase", el("p.consequences", chips, odds), el("p.card-brief", _brief(card)))


def _brief(card: Card) -> Child:
    """A phone has room for four lines, so what both sides share is said once."""
    if card.is_colony:
        return icon("colony"), explain.brief(card)
    own, deployed = explain.brief(card, STATION), explain.brief(card, DEPLOYED)
    blue, red = icon("blue"), icon("red")
    if own == deployed:
        return el("span.when", blue, red, "Your roll, and once deployed:"), f" {own}"
    return (
        el("span.when", blue, "Your roll:"),
        f" {own} ",
        el("span.when", red, "Once deployed:"),
        f" {deployed}",
    )


def purchase_answers(scene: Scene) -> list[Answer]:
    if len(scene.placings) > 1:
        details = {each: el("span.wordy", purchases.placing(scene.state, each)) for each in scene.placings}
        return [Answer(f"Sector {each[2]}", (each,), detail, "compact") for each, detail in details.items()]
    option = scene.picked_die or scene.placings[0]
    label, price = purchases.confirmation(scene.state, option)
    return [Answer(label, (option,), price, "primary")]
