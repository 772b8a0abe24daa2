"""Text as editors and spreadsheets really save it."""

import codecs


def decode(data: bytes) -> str:
    """UTF-8 or UTF-16, with or without a byte order mark; failing those, Windows-1252."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    head = data[:200]
    if head.count(0) > len(head) // 3:
        little_endian = head[1::2].count(0) > head[::2].count(0)
        return data.decode("utf-16-le" if little_endian else "utf-16-be", errors="replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")
