"""Unpacks what a start needs of the standard library, which boot.js has put here.

The build makes this Python's `sitecustomize`, which runs first of all. Nothing else can be imported yet, so
it uses Zstandard's C module.
"""

import gc
import sys

from _zstd import ZstdDecompressor

ARCHIVE = "/parts/python.zip"

gc.disable()  # until main.py has the first screen up: a start makes many objects and little garbage
with open("/parts/python.zst", "rb") as packed, open(ARCHIVE, "wb") as archive:
    archive.write(ZstdDecompressor().decompress(packed.read()))
sys.path.insert(0, ARCHIVE)
