// The module that PyScript takes for Pyodide. It lies beside Pyodide's files, whose .mjs names the build
// changes to .js.
import createPyodideModule from "./pyodide.asm.js";
import { loadPyodide as loadStockPyodide } from "./pyodide.js";

export { version } from "./pyodide.js";

const PAGE_BYTES = 4096;

const files = new Map();
let untouchedMemory; // as WebAssembly itself fills it, kept only for making a snapshot

/** For Python to find when it starts. The content may be a promise, and null for no file after all. */
export function addFile(path, content) {
  files.set(path, content);
}

async function fsInit(FS) {
  for (const [path, promised] of files) {
    const content = await promised;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    if (content) FS.writeFile(path, content, { canOwn: true });
  }
  files.clear();
}

/** Pyodide would compile a wrapper for each of some 270 functions of OpenGL, which the page never calls. */
function createWithoutOpenGL(settings) {
  const nowhere = new WebAssembly.Global({ value: "i32", mutable: true });
  const get = (addresses, name) => (name.startsWith("emscripten_gl") ? nowhere : addresses[name]);
  const instantiateWasm = (imports, done) =>
    settings.instantiateWasm({ ...imports, "GOT.func": new Proxy(imports["GOT.func"], { get }) }, done);
  return createPyodideModule({ ...settings, instantiateWasm });
}

export function loadPyodide(options) {
  const indexURL = new URL(".", import.meta.url).href;
  return loadStockPyodide({ indexURL, createPyodideModule: createWithoutOpenGL, ...options, fsInit });
}

/** With an empty `js`, code that asks the browser for something at import fails, and cannot freeze it. */
export function loadPyodideForSnapshot() {
  const keepMemory = (module) => (untouchedMemory = module.HEAPU8.slice());
  const create = (settings) => createWithoutOpenGL({ ...settings, preRun: [keepMemory, ...settings.preRun] });
  return loadPyodide({ _makeSnapshot: true, jsglobals: {}, createPyodideModule: create });
}

/** Python as it was when the snapshot was made. It is set up while the snapshot is still being read. */
export async function restorePyodide(snapshot) {
  // Pyodide would copy the memory once more, and into no more than the 30 MiB that it starts with.
  async function createRestored(settings) {
    const module = await createWithoutOpenGL(settings);
    const { header, size, runs } = await snapshot;
    if (size > module.HEAPU8.length) module.growMemory(size);
    for (const [start, bytes] of runs) module.HEAPU8.set(bytes, start);
    module.API.restoreSnapshot = module.API.restoreSnapshot.bind(null, header);
    return module;
  }
  const options = { _loadSnapshot: new Uint8Array(), createPyodideModule: createRestored, stderr: console.error };
  const pyodide = await loadPyodide(options);
  pyodide.runPython("import random; random.seed()"); // or else every visit would draw the same numbers
  return pyodide;
}

/** What restorePyodide takes: Pyodide's own header, and the runs of memory that Python has changed. */
export function snapshotOfPyodide(pyodide) {
  const whole = pyodide.makeMemorySnapshot();
  const size = pyodide._module.HEAPU8.length;
  const memory = whole.subarray(-size);
  const isChanged = (page) =>
    memory.subarray(page, page + PAGE_BYTES).some((byte, index) => byte !== (untouchedMemory[page + index] ?? 0));
  const runs = [];
  let start = 0;
  for (let page = 0; page <= size; page += PAGE_BYTES) {
    if (isChanged(page)) continue;
    if (page > start) runs.push([start, memory.subarray(start, page)]);
    start = page + PAGE_BYTES;
  }
  return { header: whole.subarray(0, -size), size, runs };
}
