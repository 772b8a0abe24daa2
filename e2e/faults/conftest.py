import pytest


@pytest.fixture
def page(new_page):
    """Without motion, a press need not wait for anything to settle."""
    return new_page(reduced_motion=True)
