"""Gathers the licence of everything the site serves, and lists them for licences.html."""

from dataclasses import dataclass
from html import escape
from pathlib import Path

from .files import Files
from .pins import BROWSER_PYTHON, DECODER, FONT, MICROPIP, PYODIDE, PYSCRIPT, QR_READER, QR_WRITER, RATING
from .sources import project_licence, project_version


@dataclass(frozen=True)
class Licence:
    component: str
    version: str
    name: str
    text: bytes

    @property
    def path(self) -> str:
        return f"licences/{self.component.lower().replace(' ', '-')}.txt"


def gather_licences(
    web: Path, pyscript: Files, micropip: Files, decoder: Files, font: Files
) -> list[Licence]:
    # Pyodide's package holds no licence text. It is under the same unaltered MPL as micropip.
    mozilla = micropip[f"micropip-{MICROPIP.version}.dist-info/licenses/LICENSE"]
    python = (web / "licences/python.txt").read_bytes()
    packaging = micropip["micropip/_vendored/packaging/LICENSE.BSD"]
    decoder_licence = decoder[f"charset_normalizer-{DECODER.version}.dist-info/licenses/LICENSE"]
    return [
        Licence("This game", project_version(), "MIT License", project_licence()),
        Licence("Python", BROWSER_PYTHON, "Python Software Foundation License", python),
        Licence("Pyodide", PYODIDE.version, "Mozilla Public License 2.0", mozilla),
        Licence("PyScript", PYSCRIPT.version, "Apache License 2.0", pyscript["LICENSE"]),
        Licence("micropip", MICROPIP.version, "Mozilla Public License 2.0", mozilla),
        Licence("packaging", "in micropip", "BSD 2-Clause License", packaging),
        Licence(DECODER.name, DECODER.version, "MIT License", decoder_licence),
        Licence("Exo 2", FONT.version, "SIL Open Font License 1.1", font["LICENSE"]),
    ]


def qr_licences(writer: Files, reader: Files, pyscript: Files) -> list[Licence]:
    writer_licence = writer[f"segno-{QR_WRITER.version}.dist-info/licenses/LICENSE"]
    return [
        Licence("Segno", QR_WRITER.version, "BSD 3-Clause License", writer_licence),
        Licence("QR Scanner", QR_READER.version, "MIT License", reader["LICENSE"]),
        # The scanner's package holds no text for it. It is under the same unaltered licence as PyScript.
        Licence("jsQR", "in QR Scanner", "Apache License 2.0", pyscript["LICENSE"]),
    ]


def rating_licence(openskill: Files) -> Licence:
    text = openskill[f"openskill-{RATING.version}.dist-info/licenses/LICENSE"]
    return Licence("OpenSkill", RATING.version, "MIT License", text)


def licence_rows(licences: list[Licence]) -> str:
    return "\n".join(
        f'<tr><th scope="row">{escape(licence.component)}</th><td>{escape(licence.version)}</td>'
        f'<td><a href="{licence.path}">{escape(licence.name)}</a></td></tr>'
        for licence in licences
    )
