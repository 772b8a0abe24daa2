// The worker that makes a snapshot. It answers its one message with "saved", or with what went wrong.
import { snapshotOf } from "./snapshot.js";

const WARM_UP = `
import ast, gc, importlib, pathlib, sys

from pyodide.code import CodeRunner

sys.path += map(str, pathlib.Path("/wheels").iterdir())
importlib.import_module("spacebase_web.warm_up").warm_up()
# Every start compiles this script. Doing it often has Chromium make machine code of Python's compiler too,
# and it stores machine code for the next visit only when it has made another megabyte.
for _ in range(200):
    CodeRunner(pathlib.Path("/main.py").read_text(), flags=ast.PyCF_ALLOW_TOP_LEVEL_AWAIT).compile()
gc.collect()
gc.freeze()  # All this lives as long as the page does, so no collection need walk it again.
`;

// Streaming insists on WebAssembly's own type, which not every host knows.
WebAssembly.instantiateStreaming = async (response, imports) =>
  WebAssembly.instantiate(await (await response).arrayBuffer(), imports);

async function make({ folder, version, interpreter, carried, places }) {
  const { addFile, loadPyodideForSnapshot, snapshotOfPyodide } = await import(interpreter);
  const files = new Map();
  for (const path of carried) {
    const response = await fetch(folder + path, { cache: "reload" }); // which has the offline copy check it
    if (!response.ok) throw new Error(`${path} is missing`);
    files.set(path, new Uint8Array(await response.arrayBuffer()));
  }
  for (const [place, path] of places) addFile(place, files.get(path));
  const pyodide = await loadPyodideForSnapshot();
  pyodide.runPython(WARM_UP);
  await snapshotOf(folder, version).save({ ...snapshotOfPyodide(pyodide), files });
}

onmessage = ({ data }) => make(data).then(() => postMessage("saved"), (error) => postMessage(String(error)));
