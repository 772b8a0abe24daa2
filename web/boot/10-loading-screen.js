// The build joins this folder's files, in one scope, into boot.js. It downloads and checks the game's files,
// starts Python on them, and then sets up the offline copy and the snapshot from which later visits start.
// It is a classic script because a module would not run from file://, and so could not say what is wrong.
//
// On <body> it sets data-state (loading, ready, failed), data-start (plain, snapshot), data-offline and
// data-snapshot (ready, unavailable), and data-update="ready", with a spacebase:update event, once a reload
// would bring a newer version.

const DOWNLOAD_PERCENT = 70;
// By PyScript's name for each: the share of the bar that is then done besides, and what comes next.
const STAGES = {
  "Loaded interpreter": [14, "Installing the rules…"],
  "Loaded Pyodide": [22, "Setting the table…"],
};

const element = (id) => document.getElementById(id);
const absolute = (path) => new URL(path, document.baseURI).href;
const flags = document.body.dataset;
const plan = JSON.parse(element("boot-plan").textContent);
const version = document.querySelector("meta[name=site-version]").content;
const isFromOfflineCopy = Boolean(navigator.serviceWorker?.controller); // not after Shift+Reload
const booting = new AbortController();
const whileBooting = { signal: booting.signal };
const progress = { downloaded: 0, stage: undefined };

/** A failure whose message is written for the player. */
class BootError extends Error {}

function showProgress(news) {
  if (flags.state !== "loading") return;
  const { downloaded, stage } = Object.assign(progress, news);
  const [started, status] = STAGES[stage] ?? [0, downloaded < 1 ? "Loading the game…" : "Starting Python…"];
  const percent = Math.floor(DOWNLOAD_PERCENT * downloaded + started);
  if (percent === element("boot-progress").value) return;
  element("boot-progress").value = percent;
  element("boot-amount").textContent = `${percent}%`;
  if (element("boot-status").textContent !== status) element("boot-status").textContent = status;
}

/** Fails the start, unless it is fed again in time or put to rest. */
function watchdog(milliseconds, cause) {
  let timer;
  const rest = () => clearTimeout(timer);
  booting.signal.addEventListener("abort", rest);
  return { rest, feed: () => (rest(), (timer = setTimeout(() => fail(cause), milliseconds))) };
}

function fail(cause, details) {
  if (flags.state !== "loading") return; // The first cause is the real one.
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

/** Whoever waits for what has failed waits for good: the player is told here. */
const failForGood = (error) => new Promise(() => failWith(error));
