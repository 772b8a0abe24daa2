"""Scripts for the browser's own Python, which node.py runs. Each has a `run` from files to files."""
