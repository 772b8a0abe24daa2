"""Where the camera looks, with a window of a phone's size and no browser."""

from types import SimpleNamespace

from spacebase_core import new_game
from tests.interspace_page.tables import Table, unit


def phone(viewer=None):
    """One long region, with the two home worlds far apart."""
    hexes = {f"0:{q},0": "empty" for q in range(1, 12)} | {"0:0,0": "Home 1", "0:12,0": "Home 2"}
    position = {"hexes": hexes, "step": "movement", "units": [unit(0, "scout", "0:0,0")]}
    view = Table(new_game("interspace", players=2, seed=1, position=position), viewer=viewer).view
    world = SimpleNamespace(style=SimpleNamespace())
    view.camera.attach(SimpleNamespace(clientWidth=390, clientHeight=470, querySelector=lambda _: world))
    view.view(None)
    view.frame(afresh=True)
    return view, world.style


def sees(view, place):
    return abs(view.layout.at(place)[0] - view.camera.x) * view.camera.scale < 390 / 2


def test_a_guest_opens_on_their_own_home_world_and_comes_back_to_it_from_the_overview():
    view, _ = phone(viewer=1)
    assert (sees(view, "0:0,0"), sees(view, "0:12,0")) == (False, True)
    view.on_show_all()
    assert (sees(view, "0:0,0"), sees(view, "0:12,0")) == (True, True)
    view.on_show_all()
    assert (sees(view, "0:0,0"), sees(view, "0:12,0")) == (False, True)


def test_the_hexes_stay_under_the_finger_when_the_question_gains_a_row():
    view, style = phone()
    before = style.cssText.partition(";")[0]
    view.camera.window.clientHeight -= 50
    view.frame(afresh=True)
    assert style.cssText.partition(";")[0] == before
