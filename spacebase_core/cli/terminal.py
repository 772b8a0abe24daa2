"""Keeps text that came from a file, or from a file's name, from acting on the terminal."""

import sys
import unicodedata

JOINERS = "\u200c\u200d"  # some scripts and emoji need them
# Controls, direction marks, halves of characters and line breaks.
UNSAFE_CATEGORIES = ("Cc", "Cf", "Cs", "Zl", "Zp")


def printable(text: str) -> str:
    """One line, in which whatever a terminal would obey is spelt out, as in '\\x1b'."""
    return "".join(ascii(letter)[1:-1] if _is_unsafe(letter) else letter for letter in text)


def warn(message: str) -> None:
    print(f"spacebase: {printable(message)}", file=sys.stderr)


def _is_unsafe(letter: str) -> bool:
    return unicodedata.category(letter) in UNSAFE_CATEGORIES and letter not in JOINERS
