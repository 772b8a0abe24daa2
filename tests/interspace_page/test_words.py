"""The game's own words are explained where they are met."""

import re
from random import Random

import pytest

from harness.interspace_play import lively_choice
from spacebase_core import new_game
from spacebase_core.interspace.words.glossary import GLOSSARY, marked, terms_in
from tests.interspace_page.battles import fighting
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


# What a newcomer could not guess: the terms that the rulebook defines, and those of its cards.
JARGON = (
    "IOU", "VP", "industry", "tech", "civilization", "ore", "goods", "support", "region", "stack", "cargo",
    "warship", "shield", "zone", "screen", "retreat", "truce", "penetration", "bombard", "conque", "coloniz",
    "breakthrough", "objective", "refit", "infest", "grid", "jam", "nova", "missile", "null space", "stasis",
)  # fmt: skip


def questions_asked():
    for seed, rules in enumerate(("basic", "standard", "advanced")):
        game, chance = new_game("interspace", seed=seed, rules=rules, turn_limit=4), Random(seed)
        while game.decision:
            yield game
            game.apply(lively_choice(game, chance))
    for seed in range(12):
        yield from (game for game in fighting(seed) if game.decision)
    for game in card_positions().values():
        for _ in range(5):
            if game.decision:
                yield game
                game.apply(game.decision.options[-1])


def test_every_word_of_the_game_that_a_question_or_its_panels_use_is_explained_by_one_press():
    met, seen = set(), set()
    for game in questions_asked():
        sort = (game.decision.kind, *sorted({option[0] for option in game.decision.options}))
        if sort not in seen:
            seen.add(sort)
            table = Table(game, asked=True)
            table.device.uncover()
            screen = table.draw()
            said = " ".join(texts(part) for name in ("question", "is-dock") for part in parts(screen, name))
            sheet = table.sheet("explain_words")
            explained = [
                GLOSSARY[text_of(entry.children[0])] for entry in parts(sheet, "is-glossary")[0].children
            ]
            for stem in JARGON:
                for word in re.findall(rf"\b{stem}(?! station)[a-z]*(?: \w+)?", said, re.IGNORECASE):
                    assert any(re.search(term.forms, f"{word} ", re.IGNORECASE) for term in explained), (
                        word,
                        sort,
                    )
                    met.add(stem)
    assert len(met) > 0.8 * len(JARGON)


def texts(node):
    return node if isinstance(node, str) else " ".join(map(texts, node.children))


def test_a_sheet_ends_with_the_meanings_of_its_words():
    sheet = Table(card_positions()["economy"], people=1).sheet("show_player", 1)
    assert "The warships that stay to cover a retreat" in text_of(parts(sheet, "is-glossary")[0])
