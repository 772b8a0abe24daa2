"""Data files that come with the package."""

from pkgutil import get_data


def shipped_beside(module: str, name: str) -> bytes:
    """By way of the module's loader, because the page imports from archives."""
    content = get_data(module, name)
    assert content is not None
    return content
