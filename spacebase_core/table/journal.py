"""Long lists that cost the same to add to, copy, cut and save however long they grow.

A journal's older entries lie in pages that never change. Copies share them, and each keeps its JSON text.
In that text every page stands between tabs, which JSON takes for space, so a reader can leave it unparsed.
"""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from typing import Any, Generic, TypeVar

T = TypeVar("T")

PAGE_LENGTH = 48
FENCE = "\t"

compact = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
scalar_text = lru_cache(maxsize=1024, typed=True)(compact)
"""For keys and plain values, which every save writes again."""


class Page(Generic[T]):
    def __init__(self, entries: Sequence[T]) -> None:
        self.entries = entries

    @cached_property
    def text(self) -> str:
        return compact(self.entries)[1:-1]


class _UnreadPage(Page[T]):
    def __init__(self, text: str, read: Callable[[str], Sequence[T]]) -> None:
        self.text, self._read = text, read

    @cached_property
    def entries(self) -> Sequence[T]:  # type: ignore[override]
        return self._read(f"[{self.text}]")


class Journal(Generic[T]):
    __slots__ = ("pages", "recent")

    def __init__(self, entries: Iterable[T] = (), pages: tuple[Page[T], ...] = ()) -> None:
        self.pages = pages
        self.recent = list(entries)  # the last entry is always here, so it can be replaced
        if len(self.recent) > PAGE_LENGTH:
            self.close_pages()

    @classmethod
    def partly_read(
        cls, outlined: Sequence[Any], texts: Sequence[str], read: Callable[[str], Sequence[T]]
    ) -> "Journal[T]":
        """From a list of `outline`. `read` turns the text of a JSON list into checked entries."""
        pages = tuple(
            _UnreadPage(texts[number], read) for number in outlined if texts and type(number) is int
        )
        return cls(read(compact(outlined[len(pages) :])), pages)

    def __len__(self) -> int:
        return len(self.pages) * PAGE_LENGTH + len(self.recent)

    def __getitem__(self, index: int) -> T:
        page, place = divmod(index % len(self), PAGE_LENGTH)
        if page < len(self.pages):
            return self.pages[page].entries[place]
        return self.recent[place + (page - len(self.pages)) * PAGE_LENGTH]

    def __iter__(self) -> Iterator[T]:
        return self.since(0)

    def since(self, first: int) -> Iterator[T]:
        for page in self.pages[first // PAGE_LENGTH :]:
            yield from page.entries[first % PAGE_LENGTH :]
            first += PAGE_LENGTH - first % PAGE_LENGTH
        yield from self.recent[first - len(self.pages) * PAGE_LENGTH :]

    def backwards(self) -> Iterator[T]:
        yield from reversed(self.recent)
        for page in reversed(self.pages):
            yield from reversed(page.entries)

    def add(self, entry: T) -> None:
        self.recent.append(entry)
        self.close_pages()

    def close_pages(self) -> None:
        recent = self.recent
        if ends := range(PAGE_LENGTH, len(recent), PAGE_LENGTH):
            self.pages += tuple([Page(recent[end - PAGE_LENGTH : end]) for end in ends])
            self.recent = recent[ends[-1] :]

    def copy(self) -> "Journal[T]":
        return Journal(self.recent, self.pages)

    def cut(self, length: int) -> "Journal[T]":
        """A copy of the first entries."""
        kept = min(max(length - 1, 0) // PAGE_LENGTH, len(self.pages))
        rest = self.pages[kept].entries if kept < len(self.pages) else self.recent
        return Journal(rest[: length - kept * PAGE_LENGTH], self.pages[:kept])


class Written(str):
    """Text that is JSON already."""

    __slots__ = ()


def write(value: object) -> str:
    """JSON for plain data, in which the values of a dict may also be journals or `Written`."""
    return "".join(_pieces(value))


def outline(text: str) -> tuple[str, list[str]]:
    """What `write` gave, with a number in place of each page; and the pages' texts, by number."""
    parts = text.split(FENCE)
    pages = parts[1::2]
    parts[1::2] = map(str, range(len(pages)))
    return "".join(parts), pages


def _pieces(value: object) -> Iterator[str]:
    if isinstance(value, Journal):
        yield "["
        for page in value.pages:
            yield from (FENCE, page.text, FENCE + ",")
        yield compact(value.recent)[1:]
    elif isinstance(value, dict) and any(isinstance(entry, Journal | Written) for entry in value.values()):
        for index, (key, entry) in enumerate(value.items()):
            yield f"{',' if index else '{'}{scalar_text(key)}:"
            yield from (entry,) if type(entry) is Written else _pieces(entry)
        yield "}"
    else:
        yield value if isinstance(value, Written) else compact(value)
