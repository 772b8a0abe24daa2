// Runs job.py on given.zip with the browser's own Python, and writes made.zip. node.py puts this script in a
// scratch folder, beside Pyodide's files.
import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "./pyodide.mjs";

// Without debug ranges, a traceback still gives the line, but not the columns.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
for (const name of ["job.py", "given.zip"]) pyodide.FS.writeFile(name, readFileSync(name));
try {
  pyodide.runPython(`
from zipfile import ZipFile
import job

with ZipFile("given.zip") as given, ZipFile("made.zip", "w") as made:
    for path, content in job.run({path: given.read(path) for path in given.namelist()}).items():
        made.writestr(path, content)
`);
} catch (error) {
  console.error(error.message); // Node would quote a whole line of minified code.
  process.exit(1);
}
writeFileSync("made.zip", pyodide.FS.readFile("made.zip"));
