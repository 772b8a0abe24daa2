import pytest

from tests.fuzz import browserless  # noqa: F401

# isort: split
from spacebase_web.shell.work.slicer import Slicer


@pytest.fixture
def think(monkeypatch):
    """Does the work that the page would do in slices, and gives the table as it is then drawn."""
    started, start = [], Slicer.start
    monkeypatch.setattr(Slicer, "start", lambda self, *work: (started.append(self), start(self, *work)))
    monkeypatch.setattr("spacebase_web.shell.work.slicer.now", lambda: 0.0)
    monkeypatch.setattr("spacebase_web.shell.work.worker.now", lambda: 0.0)

    def finish(table=None):
        drawn = table and table.draw()
        while started:
            slicer = started.pop()
            for _ in ("the steps", "what follows them"):
                slicer._tick()
            drawn = table and table.draw()
        return drawn

    return finish
