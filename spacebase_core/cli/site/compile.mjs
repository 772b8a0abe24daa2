// Compiles sources.zip to compiled.zip with the browser's own Python. bytecode.py puts this script in a
// scratch folder, beside Pyodide's files.
import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "./pyodide.mjs";

// Without debug ranges, a traceback still gives the line, but not the columns.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
pyodide.FS.writeFile("/sources.zip", readFileSync("sources.zip"));
pyodide.runPython(`
import marshal
from importlib.util import MAGIC_NUMBER, source_hash
from zipfile import ZipFile

UNCHECKED_HASH = (1).to_bytes(4, "little")  # PEP 552: import never compares it with the source
AS_WRITTEN = ("spacebase", "pyodide/", "_pyodide/")  # The rest lose docstrings and asserts, as under -OO.

with ZipFile("/sources.zip") as sources, ZipFile("/compiled.zip", "w") as compiled:
    for path in sources.namelist():
        source = sources.read(path)
        try:
            level = 0 if path.startswith(AS_WRITTEN) else 2
            code = compile(source, path, "exec", dont_inherit=True, optimize=level)
        except SyntaxError:
            continue  # It stays source, and fails with its own message if the page imports it.
        compiled.writestr(path, MAGIC_NUMBER + UNCHECKED_HASH + source_hash(source) + marshal.dumps(code))
`);
writeFileSync("compiled.zip", pyodide.FS.readFile("/compiled.zip"));
