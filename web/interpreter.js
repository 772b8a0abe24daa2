// The module that PyScript takes for Pyodide. It lies beside Pyodide's files, whose .mjs names the build
// changes to .js.
import createPyodideModule from "./pyodide.asm.js";
import { loadPyodide as loadStockPyodide } from "./pyodide.js";

export { version } from "./pyodide.js";

export function loadPyodide(options) {
  return loadStockPyodide({ indexURL: new URL(".", import.meta.url).href, ...options, createPyodideModule });
}

/** Python as it was when the snapshot was made, with the same packages installed. */
export async function restorePyodide({ memory, files }) {
  const pyodide = await loadPyodide({ _loadSnapshot: memory, stderr: console.error });
  const folders = new Set(files.map(([path]) => pyodide.PATH.dirname(path)));
  for (const folder of folders) pyodide.FS.mkdirTree(folder);
  for (const [path, content] of files) pyodide.FS.writeFile(path, content, { canOwn: true });
  pyodide.runPython("import random; random.seed()"); // or else every visit would draw the same numbers
  return pyodide;
}
