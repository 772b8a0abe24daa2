"""The game's own words are explained where they are met."""

import pytest

from spacebase_core.interspace.words.glossary import GLOSSARY, marked, terms_in
from tests.interspace_page.tables import Table, card_positions, parts, text_of


def test_a_term_is_marked_where_it_is_first_met_and_the_text_is_kept_whole():
    text = "Shields and a screen cost no IOUs, but more shields do."
    assert "".join(words for words, _ in marked(text)) == text
    assert [piece for piece in marked(text) if piece[1]] == [
        ("Shields", "Shield"),
        ("screen", "Screen"),
        ("IOUs", "IOU"),
    ]


def test_part_of_another_word_or_of_a_units_name_is_no_term():
    assert terms_in("More scores before the region station's Techies") == []


@pytest.mark.parametrize("name", GLOSSARY)
def test_each_term_is_found_by_its_own_name(name):
    assert terms_in(name) == [name]


def test_a_word_opens_its_meaning_and_leads_back_to_the_sheet_that_it_was_in():
    table = Table(card_positions()["economy"])
    table.app.sheet = atlas = object()
    sheet = table.sheet("define", "IOU")
    assert "Industrial Output Unit" in text_of(sheet)
    assert "See also: Industry" in text_of(sheet)
    table.app.sheet = None
    table.view.on_leave_words()
    assert table.app.sheet is atlas


def test_the_question_explains_its_words_in_place():
    question = parts(Table(card_positions()["economy"]).draw(), "question")[0]
    assert [text_of(term) for term in parts(question, "is-term")] == ["IOUs"]
