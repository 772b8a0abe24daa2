"""A card set that no bot was tuned or trained on."""

import csv
import io
from importlib.resources import files

from spacebase_core.table.chance import shuffled

MOVING_TOGETHER = (("sector",), ("deployed_reward", "deployed_squares", "deployed_ability"))


def remixed_cards(seed: int) -> str:
    """The base ships, with the sectors and the deployed sides dealt afresh within each level."""
    base = files("spacebase_core.spacebase.cards").joinpath("base.csv").read_text(encoding="utf-8")
    rows = list(csv.DictReader(io.StringIO(base)))
    table = io.StringIO()
    writer = csv.DictWriter(table, list(rows[0]))
    writer.writeheader()
    for level in "123":
        ships = [row for row in rows if row["deck"] == level]
        for columns in MOVING_TOGETHER:
            parts = [{column: ship[column] for column in columns} for ship in ships]
            for ship, part in zip(ships, shuffled(parts, seed, f"{level}/{columns[0]}"), strict=True):
                ship.update(part)
        writer.writerows(ships)
    return table.getvalue()
