"""Patching brings a document in line with any new tree, whatever else has put elements into it."""

from random import Random
from xml.etree.ElementTree import Element, fromstring, tostring

import pytest

from spacebase_web.kit.markup import Late, el
from spacebase_web.kit.patch import Patcher
from tests.kit.document import Live

INTRUDERS = ("<font/>", "<div class='helper'><p/></div>", "<p/>")


def patch(element, old, new, focused=None):
    Patcher(element, old).show(new, focused)


def children(random, depth=3):
    if not depth:
        return random.choice("ab")
    return [
        el(selector, children(random, depth - 1), title=random.choice(["a", None]))
        for selector in ("p", "div.one", "span", "div.two")
        if random.random() < 0.8
    ]


def without_intruders(element):
    copy = Element(element.tag, dict(sorted(element.items())))
    copy.text = element.text
    copy.extend(without_intruders(child) for child in element if not child.get("foreign"))
    return copy


@pytest.mark.parametrize("intrusions", [0, 8])
def test_a_patched_document_shows_the_new_tree(intrusions):
    random, document = Random(intrusions), fromstring("<main/>")
    patcher = Patcher(Live(document), el("main"))
    for _ in range(200):
        ours = [element for element in document.iter() if not element.get("foreign")]
        for parent in random.choices(ours, k=intrusions):
            intruder = fromstring(random.choice(INTRUDERS))
            for element in intruder.iter():
                element.set("foreign", "yes")
            parent.insert(random.randint(0, len(parent)), intruder)
        new = el("main", children(random))
        patcher.show(new)
        assert tostring(without_intruders(document)) == tostring(without_intruders(fromstring(new.html)))


def test_a_field_is_kept_while_an_extension_has_its_button_beside_it():
    old, new = (el("main", el("p.field"), el("span", count)) for count in (1, 2))
    document = fromstring(old.html)
    field = document[0]
    document.insert(0, Element("grammar-helper"))
    patch(Live(document), old, new)
    assert (document[1], document[2].text) == (field, "2")


def test_an_element_that_a_translator_has_wrapped_is_drawn_afresh():
    old, new = (el("p", el("b", "You"), el("span", el("i", count))) for count in (1, 2))
    document = fromstring("<p><b>Du</b><font><span><i>1</i></span></font></p>")
    patch(Live(document), old, new)
    assert tostring(document, "unicode") == new.html


def test_an_element_that_a_translator_replaces_after_it_was_patched_is_found_again():
    first, second, third = (el("p", el("b", "You"), el("span", el("i", count))) for count in (1, 2, 3))
    document = fromstring(first.html)
    patcher = Patcher(Live(document), first)
    patcher.show(second)
    document[1] = fromstring("<span><i>zwei</i></span>")
    patcher.show(third)
    assert tostring(document, "unicode") == third.html


def test_late_contents_are_worked_out_and_drawn_after_the_rest_and_before_the_next_tree():
    asked = []

    def tree(count):
        return el("main", el("h1", count), Late(el("div"), lambda: asked.append(count) or el("p", count)))

    document = fromstring((first := tree(1)).html)
    patcher = Patcher(Live(document), first)

    def shown():
        return "".join(document.itertext()), document[1].get("aria-busy"), patcher.is_behind, asked

    patcher.show(tree(2))
    assert shown() == ("21", "true", True, [1])
    patcher.show(tree(3))
    assert shown() == ("32", "true", True, [1, 2])
    patcher.catch_up()
    assert shown() == ("33", None, False, [1, 2, 3])


def test_what_holds_the_focus_is_taken_away_before_anything_else_changes():
    old = el("main", el("h1", "Roll"), el("div", el("button", "Go", key=1), el("span")))
    new = el("main", el("h1", "Buy"), el("div", el("button", "End", key=2), el("span")))
    document, headings = fromstring(old.html), []

    class Watched(Live):
        def remove(self):
            headings.append(document[0].text)
            super().remove()

    patch(Watched(document), old, new, focused=document[1][0])
    assert (headings, document[0].text) == (["Roll"], "Buy")


def test_lines_that_come_and_go_at_the_ends_of_a_list_leave_the_others_in_place():
    old, new = (el("div", [el("p", word, key=word) for word in words]) for words in ("bcd", "abc"))
    document = fromstring(old.html)
    kept = document[:2]
    patch(Live(document), old, new)
    assert ([line.text for line in document], document[1:]) == (["a", "b", "c"], kept)
