"""Names to find things by.

Playwright matches a plain name anywhere in an element's, in any case, so "Battle" also finds a passing
"A battle is under way" on a machine slow enough to show it. Pass `exact=True`, or use `starting`.
"""

import re


def starting(words: str) -> re.Pattern[str]:
    """For a label that is followed by a hint or a figure."""
    return re.compile(rf"^{re.escape(words)}(?!\w)")
