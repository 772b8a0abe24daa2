"""Everything that the site takes from other projects, pinned by version and hash."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Pin:
    client: Literal["npm", "pip"]
    name: str
    version: str
    sha256: str

    def __str__(self) -> str:
        return f"{self.name} {self.version}"


PYODIDE = Pin("npm", "pyodide", "314.0.7", "66b7949e5a0cba2250b586d7e368bf12fb482800748d182c4618254b685ffaa0")
PYSCRIPT = Pin(
    "npm", "@pyscript/core", "0.7.31", "b2ca1a0c0956aebd990a7c8524cca1eb061444a8319a7264d2f31ef30bea276a"
)
MICROPIP = Pin(
    "pip", "micropip", "0.11.1", "768de165adb8e66906039d8fec4127a57f522dfdf8e6fbff877a4616941ecfd3"
)
DECODER = Pin(
    "pip", "charset-normalizer", "3.5.3", "96e268b0cbda016ac519513294fcd17032264085b600abaac58b93049477e132"
)
QR_WRITER = Pin("pip", "segno", "1.6.6", "28c7d081ed0cf935e0411293a465efd4d500704072cdb039778a2ab8736190c7")
QR_READER = Pin(
    "npm", "qr-scanner", "1.4.2", "c4320730bc62f77bd53905bad303cf6b257b4a125f6a8f1268c42e2f818a4aa1"
)
RATING = Pin("pip", "openskill", "6.2.0", "7c9cf8447181a5402793afe9230058ae1091ceb7fc0364b9ab3eb51e9eac1ac9")
FONT = Pin(
    "npm",
    "@fontsource-variable/exo-2",
    "5.3.0",
    "4c0c431c0e930217d1d4ba0ea65b588c11f671b987f3a4602d56f138c4783a98",
)

# The Python inside PYODIDE.
BROWSER_PYTHON = "3.14"
