// Starting Python. The plain start goes through PyScript, which has micropip install the wheels.

const STALLED_START_MS = 90_000;
const UNUSED_PLUGINS =
  ["codemirror", "deprecations-manager", "donkey", "error", "py-editor", "py-game", "py-terminal"];

const fetchForReal = fetch.bind(window);
const isScript = (path) => path.endsWith(".js");
// What Pyodide itself reads. A build without Node has no part called "python".
const firstPart = plan.parts.python ? [plan.parts.python.path] : [];
const wasmFile = Object.keys(plan.files).find((path) => path.endsWith(".wasm"));
const pyodideFiles = Object.keys(plan.files).filter((path) => /\.(wasm|zip|json)$/.test(path));

function replaceWhileBooting(owner, name, wrap) {
  const original = owner[name];
  owner[name] = wrap(original.bind(owner));
  booting.signal.addEventListener("abort", () => (owner[name] = original));
}

/** Pyodide and micropip fetch their own files. They get the checked copies, not a second download. */
function serveFromMemory(files) {
  replaceWhileBooting(window, "fetch", (fetchOtherwise) => async (resource, options) => {
    const url = absolute(resource.url ?? resource);
    if (!files.has(url)) return fetchOtherwise(resource, options);
    // WebAssembly insists on its own type, which not every host knows.
    const headers = url.endsWith(".wasm") ? { "Content-Type": "application/wasm" } : {};
    return new Response(await files.get(url), { headers });
  });
  booting.signal.addEventListener("abort", () => {
    files.clear();
    for (const path of [...Object.keys(plan.files), ...firstPart]) downloads.delete(path);
  });
}

/** PyScript opens databases that we never use, and would not start if storage were blocked or full. */
function keepPyScriptOutOfStorage() {
  const answer = (result) => {
    const request = { result };
    queueMicrotask(() => request.onsuccess({ target: request }));
    return request;
  };
  const emptyStore = new Proxy({}, { get: () => () => answer([]) });
  const emptyDatabase = { transaction: () => ({ objectStore: () => emptyStore }), close() {} };
  const install = (value) => Object.defineProperty(window, "indexedDB", { value, configurable: true });
  let real;
  try {
    real = indexedDB;
  } catch {} // The game finds out for itself, and warns.
  const isPyScripts = (name) => name.startsWith("IDBMap/");
  install({ open: (name, ...rest) => (isPyScripts(name) ? answer(emptyDatabase) : real.open(name, ...rest)) });
  booting.signal.addEventListener("abort", () => install(real));
}

/** PyScript and Pyodide have no error callback: left alone, they would log a failure and hang. */
function watchPython(downloaded) {
  const listen = (type, listener) => addEventListener(type, listener, whileBooting);
  const startWatchdog = watchdog(STALLED_START_MS, "Python is taking too long to start.");
  listen("unhandledrejection", (event) => failWith(event.reason));
  listen("py:done", () => fail("The game's Python code stopped early. The browser's console says why."));
  listen("py:progress", ({ detail }) => detail in STAGES && showProgress({ stage: detail }));
  replaceWhileBooting(WebAssembly, "instantiateStreaming", (instantiate) => (...args) => {
    const instance = instantiate(...args);
    instance.catch((error) => fail("This browser cannot run the game's WebAssembly. Update it.", error));
    return instance;
  });
  downloaded.then(startWatchdog.feed);
}

function startPyScript() {
  const plugins = UNUSED_PLUGINS.map((plugin) => `!${plugin}`);
  const config = {
    interpreter: absolute(plan.interpreter),
    packages: plan.wheels.map(absolute),
    packages_cache: "never", // The service worker is the only cache, so versions cannot mix.
    plugins,
  };
  const script = Object.assign(document.createElement("script"), { type: "py", src: plan.main });
  script.setAttribute("config", JSON.stringify(config));
  script.setAttribute("target", "#boot"); // Otherwise PyScript adds an output element to the page.
  // PyScript loads plugins for MicroPython too, used or not.
  const microPythonConfig = document.createElement("mpy-config");
  microPythonConfig.textContent = JSON.stringify({ plugins });
  document.head.append(script, microPythonConfig);
  return import(absolute(plan.pyscript));
}

async function startPlainly(styled) {
  flags.start = "plain";
  const scripts = Object.keys(plan.files).filter(isScript);
  const packages = Object.keys(plan.files).filter((path) => /\.(whl|py)$/.test(path));
  const files = downloadInTurn(
    [...scripts, ...pyodideFiles],
    firstPart,
    [...packages, ...partsNamedIn(`home ${location.search}${location.hash}`)],
  );
  const arrived = (paths) => Promise.all(paths.map((path) => files.get(absolute(path))));
  serveFromMemory(files);
  keepPyScriptOutOfStorage();
  watchPython(Promise.all(files.values()));
  await Promise.all([arrived(scripts), styled]);
  const interpreter = await import(absolute(plan.interpreter));
  if (isFromOfflineCopy) putAllPartsInHand(interpreter);
  for (const path of firstPart) interpreter.addFile(placeOfPart(path), files.get(absolute(path)));
  await startPyScript();
}
