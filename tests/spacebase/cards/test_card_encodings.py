"""A card table reads as it was typed, however short it is and whatever its names."""

import subprocess
import sys
from itertools import product

import pytest

from spacebase_core import GameError
from spacebase_core.spacebase.cards.sheets import normalised, read_sheet, table_text
from spacebase_core.table.files.text_files import decode

WESTERN = ("X", "é", "Tuân", "ÉÀÜ", "Œuvre™", "€5 ½", "L’Étoile…", "éÀ" * 150, "!!!???", "coding: cp1252")
ANY_SCRIPT = (*WESTERN, "Союз", "宇宙船" * 20, "🚀🚀", "بطاقاتي", "Việt Nam", "Ã©")
LAYOUTS = (
    "id,deck,note\nride,out,{}\n",
    "id,deck,name,cost,sector,station_reward\nx,1,{},3,2,1 vp\n",
    "{}\t\t\t\nid\tdeck\nride\tout\n",
)


def tables(names):
    # Only an even number of bytes can pass for UTF-16, so each table comes in both lengths.
    return [layout.format(name) + end for layout, name, end in product(LAYOUTS, names, ("", "\n"))]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_unicode_reads_as_typed_with_no_note(encoding):
    for table in tables(ANY_SCRIPT):
        assert table_text(table.encode(encoding)) == (table, "")


def test_windows_1252_reads_as_typed_with_a_note_unless_it_is_plain_ascii():
    for table in tables(WESTERN):
        text, note = table_text(table.encode("cp1252"))
        assert text == decode(table.encode("cp1252")) == table
        assert ("read as Windows-1252" in note, "CSV UTF-8" in note) == (not table.isascii(),) * 2


@pytest.mark.parametrize("end", ["", "\n"])
def test_a_letter_that_windows_1252_lacks_is_refused_in_a_card_and_passed_over_in_a_title(end):
    with pytest.raises(GameError, match=r"Row 2, column name: .* save as CSV UTF-8"):
        normalised((LAYOUTS[1].format("Comète") + end).encode("mac_roman"))
    assert read_sheet((LAYOUTS[2].format("Comète") + end).encode("mac_roman")) == {"ride": None}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_a_file_that_is_padded_with_nulls_reads_as_typed(encoding):
    table = LAYOUTS[0].format("Tuân")
    assert table_text(table.encode(encoding).ljust(512, b"\0")).text == table


def test_playing_with_own_cards_and_saving_do_not_load_the_decoder():
    script = r"""
import sys, spacebase_core as core, spacebase_core.cli.main
core.loads(core.new_game(cards="id,deck\nride,out").dumps().encode("utf-16"))
sys.exit("charset_normalizer" in sys.modules)
"""
    assert subprocess.call([sys.executable, "-c", script]) == 0
