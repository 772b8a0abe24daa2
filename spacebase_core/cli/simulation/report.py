"""The result of a match, as data and as text."""

from fractions import Fraction
from math import sqrt
from typing import Any

from ...spacebase.cards.model import Card
from .match import Match
from .tally import Tally

Z_95 = 1.96


def interval(wins: float, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for a win rate."""
    middle = wins + Z_95**2 / 2
    spread = Z_95 * sqrt(wins * (games - wins) / games + Z_95**2 / 4)
    return max(0.0, (middle - spread) / (games + Z_95**2)), min(1.0, (middle + spread) / (games + Z_95**2))


def cards_for_sale(match: Match) -> list[Card]:
    cards = match.deal(0)[0].state.settings.cards
    return [card for deck in (*cards.ships.values(), cards.colonies) for card in deck]


def summary(match: Match, tally: Tally) -> dict[str, Any]:
    finished = tally.games - tally.unfinished
    result: dict[str, Any] = {
        "game": match.game,
        "bots": list(match.bots),
        "seed": match.seed,
        "games": tally.games,
        "unfinished": tally.unfinished,
        "wins": [_plain(wins) for wins in tally.wins],
        "shared": tally.shared,
        "drawn": tally.drawn,
        "mean_turns": tally.turns / finished if finished else None,
    }
    if match.count_cards:
        result["cards"] = [
            {
                "id": card.id,
                "deck": card.deck,
                "cost": card.cost,
                "offered": tally.offered[card.id],
                "bought": tally.bought[card.id],
                "buy_rate": tally.buy_rate(card.id),
                "win_rate": tally.buyers_win_rate(card.id),
            }
            for card in cards_for_sale(match)
        ]
    return result


def as_text(result: dict[str, Any]) -> str:
    games = result["games"]
    title = f"{games:,} game{'s' * (games != 1)} of {result['game']}, seed {result['seed']}, seats rotated"
    lines = [title, "", f"{'Bot':12}{'Wins':>9}{'Rate':>8}  95% interval"]
    for name, wins in zip(result["bots"], result["wins"], strict=True):
        low, high = interval(wins, games)
        lines.append(f"{name:12}{round(wins, 2):>9}{wins / games:>8.1%}  {low:.1%} to {high:.1%}")
    lines += ["", "Shared: {shared}. Drawn: {drawn}. Unfinished: {unfinished}.".format_map(result)]
    if result["mean_turns"] is not None:
        lines.append(f"Turns a game: {result['mean_turns']:.1f}.")
    if "cards" in result:
        lines += ["", *_card_table(result["cards"])]
    return "\n".join(lines)


def _card_table(cards: list[dict[str, Any]]) -> list[str]:
    width = max((len(card["id"]) for card in cards), default=0) + 2
    counts = f"{'Cost':>5}{'Offered':>9}{'Bought':>8}"
    lines = [f"{'Card':{width}}{'Deck':6}{counts}{'Buy rate':>10}{'Win rate':>10}"]
    for card in cards:
        rates = [card["buy_rate"], card["win_rate"]]
        buy_rate, win_rate = ("-" if rate is None else f"{rate:.1%}" for rate in rates)
        counts = f"{card['cost']:>5}{card['offered']:>9}{card['bought']:>8}"
        lines.append(f"{card['id']:{width}}{card['deck']:6}{counts}{buy_rate:>10}{win_rate:>10}")
    return lines


def _plain(wins: Fraction) -> int | float:
    return wins.numerator if wins.denominator == 1 else float(wins)
