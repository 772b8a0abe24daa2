// Downloads and checks the game's files, starts PyScript on them, and then sets up the offline copy and the
// snapshot from which later visits start.
// It is a classic script because a module would not run from file://, and so could not say what is wrong.
//
// On <body> it sets data-state (loading, ready, failed), data-start (plain, snapshot), data-offline and
// data-snapshot (ready, unavailable), and data-update="ready", with a spacebase:update event, once a reload
// would bring a newer version.
(() => {
  "use strict";
  if (window.spacebaseTooOld) return; // index.html has said so.

  const STALLED_DOWNLOAD_MS = 30_000;
  const STALLED_START_MS = 90_000;
  const UPDATE_BEFORE_RETRY_MS = 20_000;
  const DOWNLOADED_PERCENT = 70;
  const STAGES = {
    "Loading interpreter": [75, "Starting Python…"],
    "Loaded interpreter": [88, "Installing the rules…"],
    "Loaded Pyodide": [96, "Setting the table…"],
  };
  const UNUSED_PLUGINS =
    ["codemirror", "deprecations-manager", "donkey", "error", "py-editor", "py-game", "py-terminal"];

  const element = (id) => document.getElementById(id);
  const absolute = (path) => new URL(path, document.baseURI).href;
  const fileName = (path) => path.split("/").pop();
  const megabytes = (bytes) => (bytes / 1e6).toFixed(1);
  const flags = document.body.dataset;
  const plan = JSON.parse(element("boot-plan").textContent);
  const version = document.querySelector("meta[name=site-version]").content;
  const booting = new AbortController();
  let watchdog;

  /** A failure whose message is written for the player. */
  class BootError extends Error {}

  // The loading screen

  function showProgress(percent, status) {
    if (flags.state !== "loading") return;
    element("boot-progress").value = percent;
    if (status) element("boot-status").textContent = status;
  }

  function expectProgressWithin(milliseconds, cause) {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => fail(cause), milliseconds);
  }

  function fail(cause, details) {
    if (flags.state !== "loading") return; // The first cause is the real one.
    clearTimeout(watchdog);
    if (flags.start !== "snapshot") return showFailure(cause, details);
    // The plain start needs a fresh page, because this one may have left listeners behind.
    giveUpSnapshot().then(() => location.reload(), () => showFailure(cause, details));
  }

  function showFailure(cause, details) {
    flags.state = "failed";
    element("boot-cause").textContent = cause;
    element("boot-trace").textContent = details ?? "";
    element("boot-details").hidden = !details;
    element("boot-retry").focus();
  }

  function failWith(error) {
    if (error instanceof BootError) return fail(error.message);
    const lastLine = String(error?.message ?? error).trim().split("\n").pop();
    fail(`Python could not be started: ${lastLine}`, error?.stack);
  }

  /** May follow a failure: a slow start that gets there in the end still counts. */
  function ready() {
    clearTimeout(watchdog);
    booting.abort();
    element("boot").remove();
    flags.state = "ready";
    keepOfflineCopy();
  }

  async function retry() {
    element("boot-retry").textContent = "Retrying…";
    // If the offline copy is itself the broken version, only a newer one can help.
    const patience = new Promise((resolve) => setTimeout(resolve, UPDATE_BEFORE_RETRY_MS));
    await Promise.race([installUpdate().catch(() => {}), patience]);
    location.reload();
  }

  // Downloads

  async function hasHash(bytes, sha256) {
    if (!crypto.subtle) return true; // Browsers do not offer hashes over plain HTTP.
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
    return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") === sha256;
  }

  async function download(path, cache, onProgress) {
    const { size, sha256 } = plan.files[path];
    const bytes = new Uint8Array(size);
    let received = 0;
    let response;
    try {
      response = await fetch(path, { cache });
      const reader = response.body.getReader();
      for (let part = await reader.read(); !part.done; part = await reader.read()) {
        if (received + part.value.length <= size) bytes.set(part.value, received);
        onProgress((received += part.value.length));
      }
    } catch {
      throw new BootError(`The file ${fileName(path)} could not be downloaded. Check your connection.`);
    }
    if (!response.ok) {
      throw new BootError(`The file ${fileName(path)} is missing: the server answered ${response.status}.`);
    }
    if (received !== size || !(await hasHash(bytes, sha256))) {
      throw new BootError(`The file ${fileName(path)} arrived damaged.`);
    }
    return bytes;
  }

  async function downloadAll(paths) {
    const sum = (sizes) => sizes.reduce((total, size) => total + size, 0);
    const total = sum(paths.map((path) => plan.files[path].size));
    const received = {};
    const onProgress = () => {
      if (flags.state !== "loading") return;
      const done = Math.min(sum(Object.values(received)), total);
      showProgress((DOWNLOADED_PERCENT * done) / total);
      element("boot-amount").textContent = `${megabytes(done)} of ${megabytes(total)} MB`;
      expectProgressWithin(STALLED_DOWNLOAD_MS, "The download has stalled. Check your connection.");
    };
    onProgress();
    const downloads = paths.map(async (path) => {
      const attempt = (cache) => download(path, cache, (size) => onProgress((received[path] = size)));
      // A bad copy may be stuck in a cache, so the second attempt goes past them all.
      return [absolute(path), await attempt("default").catch(() => attempt("reload"))];
    });
    return new Map(await Promise.all(downloads));
  }

  // Python

  function replaceWhileBooting(owner, name, wrap) {
    const original = owner[name];
    owner[name] = wrap(original.bind(owner));
    booting.signal.addEventListener("abort", () => (owner[name] = original));
  }

  /** Pyodide and micropip fetch their own files. They get the checked copies, not a second download. */
  function serveFromMemory(files) {
    replaceWhileBooting(window, "fetch", (fetchForReal) => async (resource, options) => {
      const url = absolute(resource.url ?? resource);
      if (!files.has(url)) return fetchForReal(resource, options);
      // WebAssembly insists on its own type, which not every host knows.
      const headers = url.endsWith(".wasm") ? { "Content-Type": "application/wasm" } : {};
      return new Response(files.get(url), { headers });
    });
    booting.signal.addEventListener("abort", () => files.clear());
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
  function watchPython() {
    const listen = (type, listener) => addEventListener(type, listener, { signal: booting.signal });
    const expectStart = () => expectProgressWithin(STALLED_START_MS, "Python is taking too long to start.");
    listen("unhandledrejection", (event) => failWith(event.reason));
    listen("py:done", () => fail("The game's Python code stopped early. The browser's console says why."));
    listen("py:progress", ({ detail }) => {
      if (detail in STAGES) showProgress(...STAGES[detail]);
      expectStart();
    });
    replaceWhileBooting(WebAssembly, "instantiateStreaming", (instantiate) => (...args) => {
      const instance = instantiate(...args);
      instance.catch((error) => fail("This browser cannot run the game's WebAssembly. Update it.", error));
      return instance;
    });
    expectStart();
  }

  function addStylesheet() {
    return new Promise((resolve, reject) => {
      const onerror = () => reject(new BootError("The game's stylesheet could not be loaded."));
      const link = { rel: "stylesheet", href: plan.stylesheet, onload: resolve, onerror };
      document.head.append(Object.assign(document.createElement("link"), link));
    });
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

  async function start() {
    if (location.protocol === "file:") {
      throw new BootError("It was opened as a file, but needs a web server. Run “spacebase play” to get one.");
    }
    if (typeof WebAssembly !== "object") {
      throw new BootError("This browser has no WebAssembly, or has it switched off. The game needs it.");
    }
    if (!(await startFromSnapshot())) await startPlainly();
  }

  async function startPlainly() {
    flags.start = "plain";
    serveFromMemory(await downloadAll(Object.keys(plan.files)));
    await addStylesheet();
    element("boot-amount").textContent = "";
    keepPyScriptOutOfStorage();
    watchPython();
    await startPyScript();
  }

  // The snapshot

  async function ownSnapshot() {
    const { snapshotOf } = await import(absolute(plan.snapshot));
    return snapshotOf(absolute("."), version);
  }

  /** Null on a first visit, after Shift+Reload, and if anything is amiss with the snapshot. */
  async function gatherSnapshot() {
    const snapshot = navigator.serviceWorker.controller && (await ownSnapshot());
    if (!(await snapshot?.exists())) return null;
    // It has the wheels installed, which leaves PyScript and micropip nothing to do.
    const needed = Object.keys(plan.files).filter((path) => !/\.(whl|js|css)$/.test(path));
    const [contents, files, interpreter] =
      await Promise.all([snapshot.load(), downloadAll(needed), import(absolute(plan.interpreter))]);
    return contents && { contents, files, interpreter };
  }

  async function startFromSnapshot() {
    const gathered = await gatherSnapshot().catch(() => null);
    if (!gathered) return false;
    const { contents, files, interpreter } = gathered;
    flags.start = "snapshot";
    element("boot-amount").textContent = "";
    showProgress(...STAGES["Loading interpreter"]);
    serveFromMemory(files);
    watchPython();
    const [python] = await Promise.all([interpreter.restorePyodide(contents), addStylesheet()]);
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
      await snapshot.makeIfWanted(absolute(plan.interpreter), plan.wheels.map(absolute));
      flags.snapshot = (await snapshot.exists()) ? "ready" : "unavailable";
    } catch (error) {
      console.warn("No snapshot was made, so the next visit will start as this one did.", error);
      flags.snapshot = "unavailable";
    }
  }

  // The offline copy

  /** Resolves when a worker that is on its way in has taken over or failed. */
  function settled(worker) {
    return new Promise((resolve) => {
      const check = () => (!worker || ["activated", "redundant"].includes(worker.state)) && resolve();
      worker?.addEventListener("statechange", check);
      check();
    });
  }

  async function installUpdate() {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    await settled(registration.installing ?? registration.waiting);
  }

  async function reportOfflineCopy(worker) {
    const { port1, port2 } = new MessageChannel();
    worker.postMessage({ version }, [port2]);
    const { data: copy } = await new Promise((resolve) => (port1.onmessage = resolve));
    flags.offline = copy.isComplete ? "ready" : "unavailable";
    if (copy.version !== version) {
      flags.update = "ready";
      dispatchEvent(new Event("spacebase:update"));
    } else if (copy.isComplete) {
      keepSnapshot();
    }
  }

  async function keepOfflineCopy() {
    try {
      const registration = await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" });
      navigator.serviceWorker.oncontrollerchange = () => reportOfflineCopy(registration.active);
      if (!registration.active) await settled(registration.installing ?? registration.waiting);
      await settled(registration.active);
      await reportOfflineCopy(registration.active);
      registration.update().catch(() => {}); // Failing is normal when offline.
    } catch {
      flags.offline = "unavailable"; // Plain HTTP, blocked storage or a lost connection: play goes on.
    }
    addEventListener("online", keepOfflineCopy, { once: true });
  }

  window.spacebaseBoot = { ready, fail }; // for main.py
  flags.state = "loading"; // index.html may have given up waiting for this script.
  element("boot-retry").onclick = retry;
  addEventListener("spacebase:storage-full", () => giveUpSnapshot().catch(() => {})); // Saved games come first.
  addEventListener("online", () => flags.state === "failed" && retry(), { signal: booting.signal });
  start().catch(failWith);
})();
