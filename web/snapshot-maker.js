// The worker that makes a snapshot. It answers its one message with "saved", or with what went wrong.
import { snapshotOf } from "./snapshot.js";

const WARM_UP = `
import gc, importlib, pathlib, sys
from compression import zstd

sys.path += map(str, pathlib.Path("/wheels").iterdir())
for packed in pathlib.Path("/parts").glob("*.zst"):
    packed.with_suffix(".zip").write_bytes(zstd.decompress(packed.read_bytes()))
importlib.import_module("spacebase_web.warm_up").warm_up()
gc.collect()
gc.freeze()  # All this lives as long as the page does, so no collection need walk it again.
`;

// Streaming insists on WebAssembly's own type, which not every host knows.
WebAssembly.instantiateStreaming = async (response, imports) =>
  WebAssembly.instantiate(await (await response).arrayBuffer(), imports);

async function make({ folder, version, interpreter, files }) {
  const { addFile, loadPyodide, snapshotOfPyodide } = await import(interpreter);
  for (const [place, address] of files) addFile(place, new Uint8Array(await (await fetch(address)).arrayBuffer()));
  // With an empty `js`, code that asks the browser for something at import fails here, and cannot freeze it.
  const pyodide = await loadPyodide({ _makeSnapshot: true, jsglobals: {} });
  pyodide.runPython(WARM_UP);
  await snapshotOf(folder, version).save(snapshotOfPyodide(pyodide));
}

onmessage = ({ data }) => make(data).then(() => postMessage("saved"), (error) => postMessage(String(error)));
