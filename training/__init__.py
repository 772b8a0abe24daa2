"""Teaches admiral by self-play. `python -m training --help` says how."""

import os

# The other cores are busy with games, and one thread always adds in the same order.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
