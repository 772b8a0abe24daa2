"""Opens a card table that the player has chosen, with a decoder that no other visit need download."""

from typing import Any

from spacebase_core.spacebase.cards import sheets
from spacebase_core.table.files.text_files import Decoded

from ...kit.browser import read_file
from ...shell import parts


async def open_card_file(file: Any) -> Decoded:
    sheets.check_size(file.size)
    await parts.fetch("decoder", title="The reader of card tables")
    return sheets.table_text(await read_file(file))
