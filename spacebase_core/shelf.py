"""The games and bots by name. Each is imported only when it is first asked for."""

from contextlib import suppress
from importlib import import_module
from random import SystemRandom
from typing import Any, cast

from .table import checks
from .table.assistance import Assistance, StandIn
from .table.decision import Option
from .table.errors import GameError
from .table.files.loading import open_save
from .table.files.save_format import SAVE
from .table.game import LARGEST_SEED, Bot, Game, thinking
from .table.importing import importing
from .table.puzzling import Puzzling
from .table.random_bot import RandomBot
from .table.rules import Json, Rules
from .table.thinking import Thought, without_progress

GAMES = ("spacebase", "interspace")
BOTS = ("random", "cadet", "captain", "admiral")


def new_game(game: str = "spacebase", players: int = 2, seed: int | None = None, **options: Any) -> Game[Any]:
    """Deal a game. Without a seed, one is drawn at random."""
    if seed is None:
        seed = SystemRandom().randrange(10**9)
    dealt = Game.start(rules_of(game), {"players": players, "seed": seed, **options})
    if options.get("cards"):  # here, and not in the rules, which also replay saves
        from .spacebase.cards.limits import check_limits

        check_limits(dealt.state.settings.cards.by_id.values())
    return dealt


def fewest_options(game: Game[Any]) -> Json:
    """That give the same deal. One option may change another's default, so the rules are asked."""
    chosen = everything = game.options
    for name in reversed(everything):
        fewer = {key: value for key, value in chosen.items() if key != name}
        with suppress(GameError):
            chosen = fewer if game.rules.check_options(fewer) == everything else chosen
    return chosen


def loads(source: str | bytes) -> Game[Any]:
    """Open a save made by `Game.dumps`."""
    return open_parsed(SAVE.parse(source))


def open_parsed(parsed: object) -> Game[Any]:
    save = SAVE.opened(parsed)
    return open_save(rules_of(save["game"]), save)


def bot(name: str, seed: int = 0) -> Bot:
    checks.one_of(name, "The bot", BOTS)
    checks.whole(seed, "The bot's seed", -LARGEST_SEED, LARGEST_SEED)
    return RandomBot(seed) if name == "random" else _BotOfEachGame(name, seed)


def rules_of(game: object) -> Rules[Any]:
    name = checks.one_of(game, "The game", GAMES)
    return cast("Rules[Any]", import_module(f"{__package__}.{name}.rules"))


def assistance_of(game: str) -> Assistance[Any]:
    return cast("Assistance[Any]", import_module(f"{__package__}.{game}.assistance"))


def stand_in_of(game: str) -> StandIn[Any]:
    return cast("StandIn[Any]", import_module(f"{__package__}.{game}.stand_in"))


def puzzling_of(game: str) -> Puzzling[Any]:
    return cast("Puzzling[Any]", import_module(f"{__package__}.{game}.puzzling"))


def _bots_of(game: str) -> Any:
    """It has BOTS, and may have MODULES to be imported for each, a step at a time."""
    return import_module(f"{__package__}.{game}.bots")


class _BotOfEachGame:
    """A bot is named before its game is known, so it meets that game's player at the first choice."""

    def __init__(self, name: str, seed: int) -> None:
        self._name = name
        self._seed = seed
        self._players: dict[str, Bot] = {}

    def choose(self, game: Game[Any]) -> Option:
        return self._player(game).choose(game)

    def think(self, game: Game[Any]) -> Thought[Option]:
        if game.name not in self._players:
            modules = getattr(_bots_of(game.name), "MODULES", {}).get(self._name, ())
            yield
            yield from without_progress(importing(*modules))
            self._player(game)
            yield
        return (yield from thinking(self._player(game), game))

    def _player(self, game: Game[Any]) -> Bot:
        if game.name not in self._players:
            self._players[game.name] = _bots_of(game.name).BOTS[self._name](self._seed)
        return self._players[game.name]
