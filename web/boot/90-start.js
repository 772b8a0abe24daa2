// The order of a start.

const UPDATE_BEFORE_RETRY_MS = 20_000;
const QUIET_MS = 500;

const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

async function addStylesheet() {
  // The offline copy checks what the browser loads from it.
  if (!isFromOfflineCopy) await download(plan.stylesheet);
  return new Promise((resolve, reject) => {
    const onerror = () => reject(new BootError("The game's stylesheet could not be loaded."));
    const link = { rel: "stylesheet", href: plan.stylesheet, onload: resolve, onerror };
    document.head.append(Object.assign(document.createElement("link"), link));
  });
}

async function start() {
  if (location.protocol === "file:") {
    throw new BootError("It was opened as a file, but needs a web server. Run “spacebase play” to get one.");
  }
  if (typeof WebAssembly !== "object") {
    throw new BootError("This browser has no WebAssembly, or has it switched off. The game needs it.");
  }
  try {
    window.indexedDB.databases().catch(() => {}); // The browser wakes its storage while Python starts.
  } catch {}
  const fetchAhead = (action) => partsNamedIn(action).forEach(download);
  const styled = addStylesheet().then(() => showStill(fetchAhead));
  styled.catch(failWith);
  if (!(await startFromSnapshot(styled))) await startPlainly(styled);
}

/** May follow a failure: a slow start that gets there in the end still counts. */
function ready() {
  booting.abort();
  awaited.clear();
  element("boot").remove();
  flags.state = "ready";
  handOverFromStill();
  quiet.then(keepOfflineCopy);
}

/** Resolves once the first screen is up and has asked for no part for a moment. The background waits for it. */
const quiet = new Promise((resolve) => booting.signal.addEventListener("abort", resolve)).then(async () => {
  do await pause(QUIET_MS);
  while (performance.now() - partAskedAt < QUIET_MS);
});

async function retry() {
  element("boot-retry").textContent = "Retrying…";
  // If the offline copy is itself the broken version, only a newer one can help.
  await Promise.race([installUpdate().catch(() => {}), pause(UPDATE_BEFORE_RETRY_MS)]);
  location.reload();
}

window.spacebaseBoot = { ready, fail, quiet, download, takePart, takePartAtOnce }; // for Python
flags.state = "loading"; // index.html may have given up waiting for this script.
element("boot-retry").onclick = retry;
addEventListener("spacebase:storage-full", () => giveUpSnapshot().catch(() => {})); // Saved games come first.
addEventListener("online", () => flags.state === "failed" && retry(), { signal: booting.signal });
start().catch(failWith);
