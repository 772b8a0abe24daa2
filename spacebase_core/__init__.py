"""Rules, matches and bots for Space Base and InterSpace. See docs/api.md."""

from . import moved  # noqa: F401 - importing it keeps earlier releases' names working
from .shelf import BOTS, GAMES, bot, loads, new_game
from .table.decision import Decision, Event, Move, Option
from .table.errors import GameError
from .table.game import Bot, Game
from .table.seating import Seating

__all__ = [
    "BOTS",
    "GAMES",
    "Bot",
    "Decision",
    "Event",
    "Game",
    "GameError",
    "Move",
    "Option",
    "Seating",
    "bot",
    "loads",
    "new_game",
]
