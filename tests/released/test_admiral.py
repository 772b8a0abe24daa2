"""Admiral's parts, called as a program written for the first release calls them."""

import pytest

from spacebase_core import bot, new_game
from spacebase_core.spacebase.admiral.features import BLOCK_SIZES, seat_blocks
from spacebase_core.spacebase.admiral.fleet import FEATURES, SECTOR_FEATURES, Fleet, fleet_of
from spacebase_core.spacebase.admiral.foresight import Foresight, blindfolded
from spacebase_core.spacebase.admiral.habits import hauls_of
from spacebase_core.spacebase.admiral.hauls import UNIT, amounts
from spacebase_core.spacebase.admiral.judge import rate_options, win_chances
from spacebase_core.spacebase.admiral.network import WEIGHTS_FILE, Network, shipped_network
from spacebase_core.spacebase.admiral.search import Search
from spacebase_core.table.thinking import finished
from tests.spacebase.helpers import position


@pytest.fixture
def game():
    """At a buy, where only the colony wins."""
    seats = {"vp": 38}, {"vp": 37, "credits": 7}
    return position(*seats, active=1, rolls=[(1, 2)], colonies=["frisch-outpost"]).until(1, "buy").game


def test_a_network_is_made_from_bytes_and_judges_seat_blocks():
    game = new_game(players=3, seed=1)
    seats = seat_blocks(game.state)
    assert [tuple(map(len, blocks)) for blocks in seats] == [BLOCK_SIZES] * 3
    chances = Network(WEIGHTS_FILE.read_bytes()).chances(seats)
    assert chances == shipped_network().chances(seats) == win_chances(game)
    assert shipped_network().chances(seats[::-1]) == pytest.approx(chances[::-1])


def test_the_weights_of_another_network_are_refused_with_the_reason():
    with pytest.raises(ValueError, match="another network: 241,202 bytes"):
        Network(bytes(241_202))


@pytest.mark.parametrize("thorough", [True, False])
def test_a_search_rates_each_option(game, thorough):
    chances = finished(Search(shipped_network(), game.state, thorough=thorough).rate())
    best = game.decision.options[chances.index(max(chances))]
    assert best == rate_options(game)[0].option == bot("admiral").choose(game) == ("buy", "frisch-outpost", 1)


def test_foresight_judges_a_position(game):
    assert Foresight(shipped_network(), 1).judge(blindfolded(game.state)) == win_chances(game)[1]


def test_fleets_and_hauls_need_no_edition():
    state = position({}, rolls=[(3, 4)]).roll().game.state
    console = state.consoles[0]
    ships = Fleet(tuple(console.stationed), tuple(console.deployed), 2)
    assert ships.features == fleet_of(console).features
    assert (len(ships.features), len(ships.sectors[0])) == (FEATURES, SECTOR_FEATURES)
    assert [amounts(haul)[0] for haul in hauls_of(state, 0, state.decision.options)] == [2 * UNIT, 3 * UNIT]
