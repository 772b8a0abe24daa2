import pytest

from tests.storage.conftest import database  # noqa: F401

# isort: split
from spacebase_web.shell.storage.logbook import Logbook


@pytest.fixture
def book(database):  # noqa: F811
    """Of a fresh profile."""
    return Logbook("here/")
