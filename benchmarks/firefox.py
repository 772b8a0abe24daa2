"""The tour of `benchmarks.browsers`, in Firefox alone.

python -m benchmarks.firefox [--screenshots DIR]
"""

import sys

from benchmarks.browsers.__main__ import main

if __name__ == "__main__":
    main([*sys.argv[1:], "--only", "firefox"])
