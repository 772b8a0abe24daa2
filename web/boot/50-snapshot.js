// The short cut for return visits. snapshot.js keeps it.

const PYODIDE_SCRIPTS = ["pyodide.js", "pyodide.asm.js"]; // which interpreter.js imports
// The worker that makes a snapshot imports straight from the wheels, and so does a page that starts from it.
const wheelFiles = plan.wheels.map((path) => [`/wheels/${fileName(path)}`, path]);

// While this is held, the browser keeps the machine code that it makes with the offline copy.
let compiledForNextVisit;

async function ownSnapshot() {
  const { snapshotOf } = await import(absolute(plan.snapshot));
  return snapshotOf(absolute("."), version);
}

/**
 * The browser keeps machine code from visit to visit only for a response that it is handed untouched. So the
 * offline copy checks this file, as "reload" asks it to.
 */
const compileWasm = () => WebAssembly.compileStreaming(fetchForReal(wasmFile, { cache: "reload" }));

/** Null if there is no snapshot. All is asked for at once, and each step of the start waits for its own. */
async function gatherForSnapshot() {
  const module = compileWasm();
  module.catch(() => {}); // Only a start from the snapshot minds.
  const files = downloadInTurn([...pyodideFiles, ...plan.wheels, plan.main].filter((path) => path !== wasmFile));
  const [loading, interpreter] = await Promise.all([
    ownSnapshot().then((snapshot) => snapshot.beginLoading()),
    import(absolute(plan.interpreter)),
    ...PYODIDE_SCRIPTS.map((name) => import(new URL(name, absolute(plan.interpreter)))),
  ]);
  return loading && { ...loading, module, interpreter, files };
}

async function startFromSnapshot(styled) {
  const gathered = isFromOfflineCopy && (await gatherForSnapshot().catch(() => null));
  if (!gathered) return false;
  const { contents, module, interpreter, files } = gathered;
  flags.start = "snapshot";
  serveFromMemory(files.set(absolute(wasmFile), null));
  replaceWhileBooting(WebAssembly, "instantiateStreaming", () => async (_, imports) => ({
    module: await module,
    instance: await WebAssembly.instantiate(await module, imports),
  }));
  watchPython(Promise.resolve());
  for (const [place, path] of wheelFiles) interpreter.addFile(place, download(path));
  // A damaged one has been discarded, so a fresh page starts plainly and makes another.
  const sound = contents.then((found) => found ?? new Promise(() => location.reload()));
  const [python] = await Promise.all([interpreter.restorePyodide(sound), styled, module.then(takeAllPartsInHand)]);
  await python.runPythonAsync(await (await fetch(plan.main)).text());
  return true;
}

async function giveUpSnapshot() {
  await (await ownSnapshot()).giveUp();
  flags.snapshot = "unavailable";
}

async function keepSnapshot() {
  try {
    const snapshot = await ownSnapshot();
    const partFiles = Object.values(plan.parts).map(({ path }) => [`/parts/${fileName(path)}`, path]);
    const files = [...wheelFiles, ...partFiles].map(([place, path]) => [place, absolute(path)]);
    if (flags.start === "plain") compiledForNextVisit ??= await compileWasm();
    await snapshot.makeIfWanted(absolute(plan.interpreter), files);
    flags.snapshot = (await snapshot.exists()) ? "ready" : "unavailable";
  } catch (error) {
    console.warn("No snapshot was made, so the next visit will start as this one did.", error);
    flags.snapshot = "unavailable";
  }
}
