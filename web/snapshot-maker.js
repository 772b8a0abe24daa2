// The worker that makes a snapshot. It answers its one message with "saved", or with what went wrong.
import { snapshotOf } from "./snapshot.js";

const LARGEST_HEAP = 30 * 2 ** 20; // Pyodide restores a snapshot into the memory that it starts with.
const INSTALL_AND_WARM_UP = `
import gc, importlib, os, site, zipfile

for wheel in os.scandir("/wheels"):
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(site.getsitepackages()[0])
importlib.invalidate_caches()
importlib.import_module("spacebase_web.warm_up").warm_up()
gc.collect()
gc.freeze()  # All this lives as long as the page does, so no collection need walk it again.
`;

// Streaming insists on WebAssembly's own type, which not every host knows.
WebAssembly.instantiateStreaming = async (response, imports) =>
  WebAssembly.instantiate(await (await response).arrayBuffer(), imports);

function filesUnder(FS, folder) {
  return FS.readdir(folder).flatMap((name) => {
    if (name === "." || name === "..") return [];
    const path = `${folder}/${name}`;
    return FS.isDir(FS.stat(path).mode) ? filesUnder(FS, path) : [[path, FS.readFile(path)]];
  });
}

async function make({ folder, version, interpreter, wheels }) {
  const { loadPyodide } = await import(interpreter);
  // With an empty `js`, code that asks the browser for something at import fails here, and cannot freeze it.
  const pyodide = await loadPyodide({ _makeSnapshot: true, jsglobals: {} });
  pyodide.FS.mkdir("/wheels");
  for (const [number, wheel] of wheels.entries()) {
    pyodide.FS.writeFile(`/wheels/${number}`, new Uint8Array(await (await fetch(wheel)).arrayBuffer()));
  }
  pyodide.runPython(INSTALL_AND_WARM_UP);
  const files = filesUnder(pyodide.FS, pyodide.runPython("site.getsitepackages()[0]"));
  if (pyodide._module.HEAP8.length > LARGEST_HEAP) throw new Error("Python's heap has outgrown a snapshot.");
  await snapshotOf(folder, version).save(pyodide.makeMemorySnapshot(), files);
}

onmessage = ({ data }) => make(data).then(() => postMessage("saved"), (error) => postMessage(String(error)));
