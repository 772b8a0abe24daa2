// The module that PyScript takes for Pyodide. It lies beside Pyodide's files, whose .mjs names the build
// changes to .js.
import createPyodideModule from "./pyodide.asm.js";
import { loadPyodide as loadStockPyodide } from "./pyodide.js";

export { version } from "./pyodide.js";

export function loadPyodide(options) {
  return loadStockPyodide({ ...options, createPyodideModule });
}
