"""Controls that look and behave alike on every screen."""

from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from typing import Any

from .actions import Action, Change, Value
from .markup import Child, Node, el, icon


def button(label: Child, do: Action, *, symbol: str = "", kind: str = "", **attributes: Any) -> Node:
    """`kind` is 'primary', 'quiet' or 'danger'."""
    return el("button.button", symbol and icon(symbol), el("span", label), classes=kind, do=do, **attributes)


def link(
    label: Child, route: str, *, symbol: str = "", kind: str = "", do: Action | None = None, **attributes: Any
) -> Node:
    """Looks like a button, and leads to another screen."""
    content = symbol and icon(symbol), el("span", label)
    return el("a.button", content, href=f"#/{route}", classes=kind, do=do, **attributes)


def icon_button(symbol: str, label: str, do: Action, *, shortcut: str = "", **attributes: Any) -> Node:
    return el(
        "button.icon-button",
        icon(symbol),
        el("span.icon-label", label),
        aria_label=label,
        title=f"{label} ({shortcut})" if shortcut else label,
        aria_keyshortcuts=shortcut or None,
        do=do,
        **attributes,
    )


def file_button(label: str, change: Change[Any], accept: str, *, kind: str = "") -> Node:
    """The action is called with the chosen file."""
    picker = el("input.file-input", type="file", accept=accept, change=change)
    return el("label.button", icon("import"), el("span", label), picker, el("span.file-ring"), classes=kind)


def switch(label: Child, change: Change[bool], *, on: bool, hint: str = "") -> Node:
    box = el("input", type="checkbox", role="switch", checked=on, toggle=change)
    return el("label.switch", _field_text(label, hint), box)


def segmented(
    label: str, change: Change[Value], choices: Mapping[Value, str], chosen: object, *, hint: str = ""
) -> Node:
    """A row of radio buttons."""
    name = "-".join(map(str, (change.action.name, *change.action.arguments)))
    radios = []
    for value, text in choices.items():
        radio = el("input", type="radio", name=name, checked=value == chosen, do=change.action.given(value))
        radios.append(el("label", radio, el("span", text)))
    group = el("div.segmented", radios, role="radiogroup", aria_label=label)
    return el("div.field.segmented-field", _field_text(label, hint), group)


def select(label: str, change: Change[str], choices: Mapping[str, str], chosen: str) -> Node:
    options = [el("option", text, value=value, selected=value == chosen) for value, text in choices.items()]
    return el("select.input", options, aria_label=label, change=change, value=chosen)


def text_field(label: str, change: Change[str], value: str, *, hint: str = "", **attributes: Any) -> Node:
    """The action is called at every keystroke."""
    box = el("input.input", type="text", value=value, change=change, autocomplete="off", **attributes)
    return el("label.field", _field_text(label, hint), box)


def paste_field(
    label: str, change: Change[str], value: str, do: Action, verb: str, **attributes: Any
) -> Node:
    """For a code or a link. Enter, or the button beside it, runs `do`."""
    box = el(
        "input.input",
        type="text",
        value=value,
        change=change,
        aria_label=label,
        placeholder=label,
        autocomplete="off",
        autocapitalize="off",
        spellcheck="false",
        enterkeyhint="go",
        **attributes,
    )
    return el("form.paste-field", box, button(verb, do, type="submit"))


def _field_text(label: Child, hint: str) -> Node:
    return el("span.field-text", el("span.field-label", label), hint and el("small", hint))


def hotkey(key: str, do: Action) -> Node:
    """For an action that has no control on show."""
    return el("span", do=do, aria_keyshortcuts=key, hidden=True)


def suggestion(text: Child, offer: Node | None = None, **attributes: Any) -> Node:
    return el("div.suggestion", icon("info"), el("p", text), offer, **attributes)


def panel(title: str, *content: Child, kind: str = "") -> Node:
    return el("section.panel", el("h2", title), content, classes=kind, key=title)


def data_table(caption: str, headings: Iterable[Child], rows: Iterable[Iterable[Child]]) -> Node:
    """The first cell of each row is its heading."""
    body = [
        el("tr", el("th", first, scope="row"), [el("td", cell) for cell in rest]) for first, *rest in rows
    ]
    head = el("tr", [el("th", heading, scope="col") for heading in headings])
    table = el("table.data", el("caption.unseen", caption), el("thead", head), el("tbody", body))
    return el("div.table-scroll", table, tabindex=0, role="group", aria_label=caption)


@cache
def emblem(seat: int) -> Node:
    """A seat's shape in its colour."""
    return el("span.emblem", icon(f"seat-{seat}"), classes=f"seat-{seat}")


@lru_cache(maxsize=128)
def player(seat: int, name: str) -> Node:
    return el("span.player", emblem(seat), el("bdi.player-name", name))
