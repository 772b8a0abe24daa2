import pytest

from tests.storage.browser import Database, page_globals

# isort: split
from spacebase_web.shell import settings
from spacebase_web.shell.storage import logbook, rescue


@pytest.fixture
def database(monkeypatch):
    """In a fresh profile."""
    js = page_globals()
    monkeypatch.setattr(rescue, "js", js)
    monkeypatch.setattr(logbook, "js", js)
    monkeypatch.setattr(settings, "js", js)
    monkeypatch.setattr(settings, "site_address", lambda: "here/")
    return Database()
