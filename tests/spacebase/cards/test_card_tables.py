"""Reading and writing card tables, however a spreadsheet saved them."""

import csv
import io
import re
import zipfile

import pytest

from harness.card_tables import able_ship, card_table, left_out, ship
from spacebase_core import Game, GameError, loads, new_game
from spacebase_core.spacebase import rules
from spacebase_core.spacebase.cards.sheets import check_size, normalised, read_file, read_sheet
from spacebase_core.spacebase.effects import EFFECTS
from tests.spacebase.helpers import deal, position

HEADER = (
    "id,deck,name,class,cost,sector,station_reward,station_squares,station_ability,"
    "deployed_reward,deployed_squares,deployed_ability,note\n"
)
TABLE = HEADER + (
    'jahn,1,Jähn – refit,"Scout, light",3,8+,2 credits / hard way: 8 credits,,,claim L2 L1,,,a; b\n'
    "tug,2,Tug,,9,6,1 credit,linked 4/3/2/2,blue: swap 5 and 8,,2,green: buy 1 into 7-12,\n"
    "haven,colony,Haven,,12,2,4 vp once,,,,,,\n"
    "ride,out,,,,,,,,,,,\n"
)
ROWS = list(csv.reader(io.StringIO(TABLE)))
TEXT_COLUMNS = (2, 3, 12)


def saved(rows=ROWS, **dialect):
    output = io.StringIO()
    csv.writer(output, **{"lineterminator": "\n", **dialect}).writerows(rows)
    return output.getvalue()


def each_cell(change, skip=()):
    return saved([cell if index in skip else change(cell) for index, cell in enumerate(row)] for row in ROWS)


def refusal(source):
    with pytest.raises(GameError) as raised:
        normalised(source)
    return str(raised.value)


SAME_CARDS = {
    "as exported": TABLE,
    "UTF-8 bytes": TABLE.encode(),
    "semicolons": saved(delimiter=";"),
    "tabs": saved(delimiter="\t"),
    "a sep line": "sep=;\r\n" + saved(delimiter=";"),
    "a BOM": TABLE.encode("utf-8-sig"),
    "a BOM in text": "\ufeff" + TABLE,
    "UTF-16": saved(delimiter="\t", lineterminator="\r\n").encode("utf-16"),
    "UTF-16 without a BOM": TABLE.encode("utf-16-be"),
    "Windows-1252": TABLE.encode("cp1252"),
    "decomposed accents": TABLE.replace("ä", "a\u0308"),
    "CRLF": saved(lineterminator="\r\n"),
    "CR": saved(lineterminator="\r"),
    "no last line end": TABLE.rstrip(),
    "every cell quoted": saved(quoting=csv.QUOTE_ALL),
    "capitals": each_cell(str.upper, TEXT_COLUMNS),
    "headers as words": HEADER.replace("_", " ").title() + saved(ROWS[1:]),
    "stray spaces": each_cell(lambda cell: f" {cell.replace(' ', '  ')} "),
    "spaces outside quotes": TABLE.replace(',"Scout, light",', ', "Scout, light" ,'),
    "non-breaking spaces": each_cell(lambda cell: cell.replace(" ", "\xa0") + "\xa0\u200b"),
    "an en dash in a range": TABLE.replace("7-12", "7–12"),
    "empty rows": "\n,,,\n" + TABLE.replace("\n", "\n\n , ,\n"),
    "empty columns": saved(["", *row[:4], "", *row[4:], ""] for row in ROWS),
    "empty cells dropped": re.sub(",+\n", "\n", TABLE),
    "a title": saved([["My cards, by name, cost and sector"], ["Version", "2"], [], *ROWS], delimiter=";"),
    "columns reordered": saved(row[::-1] for row in ROWS),
    "a repeated header": saved([*ROWS[:2], ROWS[0], *ROWS[2:]]),
    "decimal points": each_cell(lambda cell: f"{cell}.0" if cell.isdigit() else cell),
    "decimal commas": each_cell(lambda cell: f"{cell},00" if cell.isdigit() else cell),
}


@pytest.mark.parametrize("form", SAME_CARDS)
def test_files_as_spreadsheets_save_them_give_the_same_cards(form):
    assert normalised(SAME_CARDS[form]) == TABLE


def test_columns_that_no_card_uses_may_be_missing():
    assert normalised("id,deck\nride,out\n") == HEADER + "ride,out,,,,,,,,,,,\n"
    short = "id,deck,name,cost,sector,station_reward\nskiff,1,Skiff,2,3,1 vp\n"
    assert normalised(short) == HEADER + "skiff,1,Skiff,,2,3,1 vp,,,,,,\n"


@pytest.mark.parametrize("kind", EFFECTS)
def test_every_wording_is_read_and_written_back(kind):
    example = EFFECTS[kind].phrase.example
    is_route = kind in ("arrow", "arrows", "diagonal", "any")
    table = card_table(ship("x", example) if is_route else able_ship("x", f"blue: {example}"))
    assert normalised(table) == table


@pytest.mark.parametrize(
    ("everyday", "ours"),
    [
        *((f"3 {word}", "3 vp") for word in ("victory points", "Victory Point", "points", "pts")),
        *((f"3 {word}", "3 credits") for word in ("gold", "money", "coins", "cash")),
        ("2 tokens + opponents lose 4 points", "2 patrol tokens + opponents lose 4 vp"),
        ("5 victory points once", "5 vp once"),
    ],
)
def test_everyday_words_are_read_as_ours(everyday, ours):
    deck = "colony" if ours.endswith("once") else 1
    assert normalised(card_table(ship("x", everyday, deck=deck))) == card_table(ship("x", ours, deck=deck))


def test_a_known_id_replaces_a_card_a_new_id_adds_one_and_out_leaves_one_out():
    cards = [ship("tuan", "9 vp", sector=4), ship("skiff"), ship("raft"), {"id": "ride", "deck": "out"}]
    assert deal(cards=cards).view["decks"]["1"] == 48 + 2 - 1 - 6 - 2
    assert position({"stationed": {7: "tuan"}}, rolls=[(3, 4)], cards=cards).roll().take_sum().seat().vp == 9
    with pytest.raises(GameError, match="unknown card 'ride'"):
        position(shipyard=["ride"], cards=cards)


def test_relays_and_starting_ships_can_be_left_out():
    cards = [{"id": card_id, "deck": "out"} for card_id in ("monitor-relay-7", "scobee")]
    console = deal(6, cards=cards, light_speed=True).seat()
    assert (console.stationed["7"], console.deployed) == (None, {"8": ["monitor-relay-8"]})


def test_the_order_of_the_rows_does_not_change_the_deal():
    cards = [ship(f"own-{number}") for number in range(30)]
    assert deal(cards=cards).view == deal(cards=cards[::-1]).view


def test_a_save_carries_its_cards():
    table = position({"stationed": {7: "skiff"}}, rolls=[(3, 4)], cards=[ship("skiff", "9 vp")]).roll()
    resumed = loads(table.game.dumps())
    resumed.apply(("sum", 7))
    assert resumed.scores == [9, 0]


@pytest.mark.parametrize(
    ("change", "column", "cause"),
    [
        ({"id": ""}, "id", "plain letters"),
        ({"id": "my ship"}, "id", "not 'my ship'"),
        ({"id": "FIRST"}, "id", "'first' is already the id of row 2"),
        ({"deck": "out"}, "id", "no built-in card 'x'"),
        ({"deck": "4"}, "deck", "not '4'"),
        ({"name": ""}, "name", "no name"),
        ({"name": "n" * 81}, "name", "longer than 80"),
        ({"name": "J\ufffdhn"}, "name", "cannot be read"),
        ({"cost": ""}, "cost", "whole number"),
        ({"cost": "-1"}, "cost", "not '-1'"),
        ({"cost": "2.5"}, "cost", "not '2.5'"),
        ({"cost": "1.000"}, "cost", "not '1.000'"),
        ({"sector": "13"}, "sector", "1 to 12"),
        ({"deck": "start", "cost": "", "sector": "5"}, "sector", "the starting ship 'atkov'"),
        ({"deck": "start", "cost": "", "sector": "5+"}, "sector", "variable sector"),
        ({"deck": "colony", "station_reward": "3 vp"}, "station_reward", "'5 vp once'"),
        ({"station_reward": "3 credtis"}, "station_reward", "Did you mean something like '3 credits'"),
        ({"station_reward": "3 dollars"}, "station_reward", "'3 credits', '1 income' or '2 vp'"),
        ({"station_reward": "1000 vp"}, "station_reward", "1 to 999"),
        ({"station_reward": "win"}, "station_reward", "cannot be part of a reward"),
        ({"deployed_reward": "arrow left + arrow right"}, "deployed_reward", "only one arrow"),
        ({"deployed_reward": "1 vp / hard way:"}, "deployed_reward", "needs a reward"),
        ({"station_squares": "04/03/2002"}, "station_squares", "linked 4/3/2/2"),
        ({"station_squares": "1"}, "station_ability", "squares need an ability"),
        ({"station_ability": "blue: win"}, "station_squares", "needs squares"),
        ({"station_ability": "reroll"}, "station_ability", "blue, red or green"),
        ({"station_ability": "red: reroll"}, "station_ability", "cannot be red"),
        ({"station_ability": "blue: reroll + buy 1"}, "station_ability", "only with plain gains"),
        ({"station_ability": "blue: swap 5 and 13"}, "station_ability", "outside 1 to 12"),
    ],
)
def test_a_bad_cell_is_refused_with_its_row_column_and_cause(change, column, cause):
    message = refusal(card_table(ship("first"), ship("x") | change))
    assert message.startswith(f"Row 3, column {column}: ")
    assert cause in message


@pytest.mark.parametrize(
    ("source", "start"),
    [
        (TABLE.replace("station_reward", "station_rewrd"), "Row 1, column G: 'station_rewrd' is not a known"),
        (
            TABLE.replace("id,deck", "idd,dekc"),
            "Row 1, column A: 'idd' is not a known column. Did you mean 'id'",
        ),
        (TABLE.replace("class", "name"), "Row 1, column D: the header names 'name' twice"),
        (saved(row[1:] for row in ROWS), "Row 1, column id: the header lacks"),
        (saved(row[:4] + row[5:] for row in ROWS), "Row 2, column cost: this card needs it"),
        (saved(ROWS[1:]), "Row 1 should be a header"),
        (saved([ROWS[2], ROWS[0], ROWS[1]]), "Row 1, column deck: this card is above the header"),
        (TABLE.replace("a; b", "a, b"), "Row 2, column N: 'b' is in a column that has no header"),
        (TABLE.replace("Tug", '"Tug'), "Row 3, column C: a quotation mark"),
        (TABLE.replace("a; b", '"a').replace("once,,,,,,", 'once,,,,,,b"'), "Row 2, column M: a quotation"),
        (" \n", "The file is empty"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "The file is a workbook (.xls)"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "The file is not text"),
        (None, "A card table is text or bytes"),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_a_bad_layout_is_refused_with_its_place_and_cause(source, start):
    assert refusal(source).startswith(start)


def test_rows_are_numbered_as_the_spreadsheet_shows_them():
    rows = [["Title"], [], ROWS[0], [*ROWS[1][:-1], "two\nlines"], [], ["bad", "9"]]
    assert refusal("sep=;\n" + saved(rows, delimiter=";")).startswith("Row 6, column deck")


def test_a_workbook_is_refused_with_what_to_do():
    workbook = io.BytesIO()
    with zipfile.ZipFile(workbook, "w") as archive:
        archive.writestr("xl/workbook.xml", TABLE)
    assert re.search(r"\.xlsx, \.ods.*Save it as CSV", refusal(workbook.getvalue()))


def test_past_1_mb_a_file_is_refused_without_being_opened(tmp_path, monkeypatch):
    check_size(1_000_000)
    path = tmp_path / "cards.csv"
    path.write_bytes(b"x" * 1_000_001)
    assert "over 1 MB" in refusal(path.read_bytes())
    monkeypatch.setattr(type(path), "open", None)
    with pytest.raises(GameError, match="over 1 MB"):
        read_file(path)


def test_past_2000_cards_a_file_is_refused_before_any_card_is_read():
    cards = [ship(f"own-{number}") for number in range(2000)]
    assert len(read_sheet(card_table(*cards))) == 2000
    assert (
        refusal(card_table(ship("bad", "?"), *cards))
        == "Row 2002: a card table may hold at most 2,000 cards."
    )


@pytest.mark.parametrize(
    ("row", "room", "limit"),
    [
        ({"deck": "colony", "station": "1 vp once"}, 100 - 12, "100 colonies"),
        ({"deck": "relay", "deployed": "1 vp", "cost": ""}, 24 - 2, "24 relays"),
    ],
)
def test_a_set_that_would_crowd_the_table_is_not_dealt_but_its_old_saves_replay(row, room, limit):
    cards = [ship(f"own-{number}", **row) for number in range(room + 1)]
    assert not deal(6, cards=cards[:room]).game.over
    with pytest.raises(GameError, match=f"at most {limit}"):
        deal(6, cards=cards)
    old = Game.start(rules, {"players": 6, "seed": 1, "cards": card_table(*cards)})
    old.apply(old.decision.options[0])
    opened = loads(old.dumps())
    assert (opened.earliest_move, opened.dumps()) == (0, old.dumps())


def test_a_set_with_which_no_game_could_end_is_refused():
    no_ships = left_out("1", "2", "3")
    poor = [*no_ships, *left_out("colony", but=("friedman-colony", "koopmans-colony", "kantorovich-colony"))]
    with pytest.raises(GameError, match=r"No game with these cards could end.*only 39 of the 40"):
        new_game(cards=card_table(*poor))
    for enough in (no_ships, [*poor, ship("x", "", "hard way: 1 vp")], [*poor, able_ship("x", "blue: win")]):
        assert not deal(cards=enough).game.over


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)", "'=1", "''-1", "a;=1+1", "'Tis", "Plain-1"])
def test_text_is_exported_so_that_no_formula_runs_and_comes_back_unchanged(name):
    typed = re.sub("^'(?='*[=-])", "''", name)
    exported = normalised(card_table(ship("x", **dict.fromkeys(("name", "class", "note"), typed))))
    for separator in ",;":
        cells = exported.splitlines()[1].split(separator)
        assert not [cell for cell in cells if cell.startswith(tuple("=+-@"))]
    card = read_sheet(exported)["x"]
    assert (card.name, card.ship_class, card.note) == (name, name, name)
    assert normalised(exported) == exported


def test_no_control_character_survives_in_a_card_or_a_message():
    noisy = "\x1b[31mRed\x07\r\nalert\x9b\u202e"
    assert read_sheet(card_table(ship("x", name=noisy)))["x"].name == "[31mRed alert"
    assert refusal(card_table(ship("x", noisy))).isprintable()
