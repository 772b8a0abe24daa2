"""Compresses each file with Zstandard, which the browser's Python has and the builder's may not."""

from importlib import import_module

LEVEL = 19


def run(files: dict[str, bytes]) -> dict[str, bytes]:
    zstd = import_module("compression.zstd")
    options = {zstd.CompressionParameter.compression_level: LEVEL, zstd.CompressionParameter.checksum_flag: 1}
    return {path: zstd.compress(content, options=options) for path, content in files.items()}
