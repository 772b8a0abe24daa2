// The short cut for return visits. snapshot.js keeps it.

const PYODIDE_SCRIPTS = ["pyodide.js", "pyodide.asm.js"]; // which interpreter.js imports
// The worker that makes a snapshot imports straight from the wheels, and so does a page that starts from it.
const wheelFiles = plan.wheels.map((path) => [`/wheels/${fileName(path)}`, path]);
const readAtStart = [...pyodideFiles.filter((path) => path !== wasmFile), ...plan.wheels, plan.main];
// The snapshot carries these, because one long read costs much less than twenty short ones.
const carried = [...readAtStart, ...partPaths];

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

/** Null if it is missing or damaged. */
async function readSnapshot() {
  const reader = new Worker(new URL("snapshot-reader.js", absolute(plan.snapshot)), { type: "module" });
  reader.postMessage({ folder: absolute("."), version });
  const answer = new Promise((onmessage, onerror) => Object.assign(reader, { onmessage, onerror }));
  const { data } = await answer.finally(() => reader.terminate());
  return data && (await import(absolute(plan.snapshot))).unpack(data);
}

/** A fresh page then starts plainly, and makes another. */
async function discardAndReload() {
  await (await ownSnapshot()).discard();
  return new Promise(() => location.reload());
}

/** Null if there is no snapshot. All is asked for at once, and each step of the start waits for its own. */
async function gatherForSnapshot() {
  const [module, contents] = [compileWasm(), readSnapshot()];
  Promise.allSettled([module, contents]); // Only a start from the snapshot minds if they fail.
  const [exists, interpreter] = await Promise.all([
    ownSnapshot().then((snapshot) => snapshot.exists()),
    import(absolute(plan.interpreter)),
    ...PYODIDE_SCRIPTS.map((name) => import(new URL(name, absolute(plan.interpreter)))),
  ]);
  return exists && { contents, module, interpreter };
}

async function startFromSnapshot(styled) {
  const gathered = isFromOfflineCopy && (await gatherForSnapshot().catch(() => null));
  if (!gathered) return false;
  const { contents, module, interpreter } = gathered;
  flags.start = "snapshot";
  const sound = contents.then((found) => found ?? discardAndReload()).catch(failForGood);
  for (const path of carried) downloads.set(path, sound.then(({ files }) => files.get(path)));
  serveFromMemory(downloadInTurn(readAtStart).set(absolute(wasmFile), null));
  replaceWhileBooting(WebAssembly, "instantiateStreaming", () => async (_, imports) => ({
    module: await module,
    instance: await WebAssembly.instantiate(await module, imports),
  }));
  watchPython(Promise.resolve());
  for (const [place, path] of wheelFiles) interpreter.addFile(place, download(path));
  putAllPartsInHand(interpreter);
  const [python] = await Promise.all([interpreter.restorePyodide(sound), styled]);
  await python.runPythonAsync(new TextDecoder().decode(await download(plan.main)));
  return true;
}

async function giveUpSnapshot() {
  await (await ownSnapshot()).giveUp();
  flags.snapshot = "unavailable";
}

async function keepSnapshot() {
  try {
    const snapshot = await ownSnapshot();
    const places = [["/main.py", plan.main], ...wheelFiles, ...partPaths.map((path) => [placeOfPart(path), path])];
    if (flags.start === "plain") await (compiledForNextVisit ??= compileWasm());
    await snapshot.makeIfWanted({ interpreter: absolute(plan.interpreter), carried, places });
    flags.snapshot = (await snapshot.exists()) ? "ready" : "unavailable";
  } catch (error) {
    console.warn("No snapshot was made, so the next visit will start as this one did.", error);
    flags.snapshot = "unavailable";
  }
}
