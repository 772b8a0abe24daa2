import pytest

from harness.browser.together import PHONE, on_loopback


@pytest.fixture
def device(new_page):
    """Opens a phone that can be paired with another."""
    return lambda: on_loopback(new_page(viewport=PHONE, reduced_motion=True, service_workers="block"))
