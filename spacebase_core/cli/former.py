"""Each command's `add_parser` of the first release. See `spacebase_core.moved`."""

from functools import partial

from .main import add_command

add_build, add_cards, add_play, add_replay, add_simulate = (
    partial(add_command, name) for name in ("build", "cards", "play", "replay", "simulate")
)
