"""Finds this project's own files, whether it is installed from a wheel or run from a checkout."""

import importlib.metadata
import tomllib
from pathlib import Path

from .errors import SiteError

CORE = Path(__file__).resolve().parents[2]
IS_CHECKOUT = not (CORE / "web").is_dir()
WEB = CORE.parent / "web" if IS_CHECKOUT else CORE / "web"
DISTRIBUTION = "spacebase-core"


def project_version() -> str:
    if IS_CHECKOUT:
        return str(tomllib.loads((CORE.parent / "pyproject.toml").read_text("utf-8"))["project"]["version"])
    return importlib.metadata.version(DISTRIBUTION)


def project_licence() -> bytes:
    if IS_CHECKOUT:
        return (CORE.parent / "LICENSE").read_bytes()
    text = importlib.metadata.distribution(DISTRIBUTION).read_text("licenses/LICENSE")
    if text is None:
        raise SiteError(f"the installed {DISTRIBUTION} has lost its LICENSE file. Install it again.")
    return text.encode()
