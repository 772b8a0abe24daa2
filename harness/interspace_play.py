"""Random play of InterSpace, and what must hold at every decision of it."""

from collections import Counter
from random import Random

from spacebase_core import Game, Option
from spacebase_core.interspace.advanced.cards import CARDS
from spacebase_core.interspace.map.terrain import NULL_ENDS, Tile
from spacebase_core.interspace.model.state import Planet, State, Unit
from spacebase_core.interspace.saving.soundness import check_table
from spacebase_core.table.game import open_decision

SELF_HARM = ("lower", "scrap", "stance", "stay", "done", "hold")


def lively_choice(game: Game[State], random: Random) -> Option:
    """A random option, by verb first, that seldom gives up or takes its own side apart."""
    options = open_decision(game).options
    verbs = list(dict.fromkeys(option[0] for option in options))
    verb = random.choices(verbs, [1 if verb in SELF_HARM else 6 for verb in verbs])[0]
    return random.choice([option for option in options if option[0] == verb])


def check_counts(game: Game[State]) -> None:
    state = game.state
    check_table(state)
    aside = [Tile("wormhole", name) for name in NULL_ENDS.values() if name not in state.board.named]
    tiles = Counter([*state.board.tiles.values(), *state.box, *aside, *state.razed])
    assert tiles - Counter(Tile("null_space", tile.name) for tile in state.razed) == Counter(
        state.settings.tiles
    )
    holders: list[Unit | Planet] = [
        *state.units.values(),
        *state.planets.values(),
        *(lost.unit for lost in state.adrift),
    ]
    cards = Counter(card for holder in holders for card in holder.cards if card not in ("wonder", "stasis"))
    assert all(count <= CARDS[card].copies for card, count in (cards + Counter(state.deck)).items())
    for seat in range(game.players) if state.settings.limits else ():
        assert [found.kind for found in state.units_of(seat)].count("galaxy_station") <= 2
