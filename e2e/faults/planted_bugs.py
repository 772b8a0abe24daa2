"""Bugs that strike games of certain seeds. Tests add them to a copy of the site, and to CPython."""

from importlib import import_module

IN_A_PERSONS_MOVE, IN_A_BOTS_MOVE, IN_A_BOT, IN_ADVICE, IN_DRAWING, AFTER_DRAWING = range(901, 907)
GAMES = ("spacebase", "interspace")
LAST_GOOD_TURN = 3


class PlantedError(Exception):
    pass


def plant(owner, name, strikes):
    """After the real work, so that whatever it changed must be put back."""
    original = getattr(owner, name)

    def faulty(*arguments):
        is_struck = strikes(*arguments)
        result = original(*arguments)
        if is_struck:
            raise PlantedError(name)
        return result

    setattr(owner, name, faulty)


def is_late(state, seed):
    return state.seed == seed and state.turn > LAST_GOOD_TURN


def plant_in_the_rules():
    def strikes_move(state, _):
        return is_late(state, IN_A_BOTS_MOVE if state.decision.seat else IN_A_PERSONS_MOVE)

    for game in GAMES:
        plant(import_module(f"spacebase_core.{game}.rules"), "apply", strikes_move)
    shelf = import_module("spacebase_core.shelf")
    plant(shelf._BotOfEachGame, "_player", lambda _, game: is_late(game.state, IN_A_BOT))


def plant_in_the_page():
    def strikes_table(seed):
        return lambda table, *_: is_late((vars(table).get("_app") or table.app).screen.match.game.state, seed)

    for game in GAMES:
        page = import_module(f"spacebase_web.{game}.page")
        assistance = import_module(f"spacebase_core.{game}.assistance")
        plant(assistance, "answer", lambda situation: is_late(situation.game.state, IN_ADVICE))
        plant(page.table, "view", strikes_table(IN_DRAWING))
        plant(page.table, "_decorate", strikes_table(AFTER_DRAWING))
