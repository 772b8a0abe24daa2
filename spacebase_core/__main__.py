"""Lets `python -m spacebase_core` stand in for the `spacebase` command."""

import sys

from spacebase_core.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
