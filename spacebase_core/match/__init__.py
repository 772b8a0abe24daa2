"""Who plays a game: people, bots and the assistant, with undo, standing orders, and what screens show."""

from ..table.assistance import Preferences
from .device import Controls, Device
from .drivers import BotError
from .match import Match
from .opening import load_match
from .seat_view import SeatView

__all__ = ["BotError", "Controls", "Device", "Match", "Preferences", "SeatView", "load_match"]
