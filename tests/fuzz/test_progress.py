"""Whatever is left of damaged progress can be rated, and shown on every screen."""

import json
from datetime import date
from unittest.mock import Mock

from spacebase_core.progress.entries import (
    ADMIRALS_DAYS,
    DAYS,
    GAMES,
    REVIEWS,
    Day,
    Outcome,
    Played,
    Reviewed,
)
from spacebase_core.table.thinking import finished
from tests.fuzz.browserless import check_is_all_text
from tests.fuzz.damage import damage, seeded

# isort: split
from spacebase_web.shell.progress import records
from spacebase_web.shell.progress.calendar import DailyDeals
from spacebase_web.shell.progress.rating import course_in_steps
from spacebase_web.shell.storage.ledgers import sound_lines, take_in
from spacebase_web.shell.storage.logbook import Logbook

OUTCOME = Outcome((41, 30), (0,))
ENTRIES = {
    GAMES: ("spacebase/1", Played(1, "spacebase", ("<img>", "Vega"), ("human", "cadet"), OUTCOME, True, "a")),
    REVIEWS: ("spacebase/1", Reviewed(120)),
    DAYS: ("2027-01-31", Day(1, OUTCOME, "hint", "a")),
    ADMIRALS_DAYS: ("2027-01-31", OUTCOME),
}


def rated_at_once(app, game):
    return Mock(outcome=finished(course_in_steps(game, app.logbook.entries(GAMES))))


def test_damaged_progress(monkeypatch):
    monkeypatch.setattr(records, "Rater", rated_at_once)
    random, losses = seeded("progress"), set()
    for _ in range(150):
        data = {ledger.name: json.loads(ledger.line(*pair)) for ledger, pair in ENTRIES.items()}
        damage(data, random)
        lines, lost = sound_lines({name: [json.dumps(line)] for name, line in data.items()})
        app = Mock(logbook=Logbook("here/"), store=Mock(summaries={}, newest_first=list))
        take_in(app.logbook, lines)
        check_is_all_text(records.Records(app, "spacebase").view(), DailyDeals(app, date(2027, 1, 31)).view())
        losses.add(bool(lost))
    assert losses == {True, False}
