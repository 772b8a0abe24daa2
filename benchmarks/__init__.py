"""Measures of speed, strength and endurance. Each runs as `python -m benchmarks.NAME`."""

from pathlib import Path

# So that NAME is found whichever folder it is filed in.
__path__ += [str(Path(__file__).with_name(folder)) for folder in ("page", "spacebase", "interspace")]
