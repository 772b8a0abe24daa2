// A short cut for return visits: Python's memory as it is once the page's code is imported, with copies of
// the many small files that a start reads.
// It is made on the device and lies in the offline copy's cache, so it goes when its version does.

const STALLED_WORKER_MS = 180_000; // Pyodide meets some failures by hanging.
// Saved games and the next version have the first claim on storage.
const ROOM_TO_MAKE = 200e6;
const ROOM_TO_KEEP = 50e6;

/** The place for this version's snapshot. `folder` is the site's address. */
export function snapshotOf(folder, version) {
  const cacheName = `spacebase ${folder} ${version}`; // as in sw.js
  const address = `${folder}snapshot`;
  // Python notes at its start what the browser can do, so a browser update needs a new snapshot too.
  const usable = `${version} ${navigator.userAgent}`;
  const failedToday = `failed on ${new Date().toDateString()}`;

  // Opening the cache would bring it back if its version had just been removed.
  const ownCache = async () => ((await caches.has(cacheName)) ? caches.open(cacheName) : null);
  const discard = async () => (await ownCache())?.delete(address);
  const exists = async () => (await storedLabel()) === usable;

  /** The label is on the request, because an unread response would hold on to its storage. */
  async function storedLabel() {
    const requests = await (await ownCache())?.keys(address);
    return requests?.[0]?.headers.get("Label");
  }

  async function put(label, response) {
    await (await ownCache())?.put(new Request(address, { headers: { Label: label } }), response);
  }

  /** For `unpack`. Null if it is missing or damaged. */
  async function read() {
    try {
      const response = await caches.match(address, { cacheName });
      const bytes = await (await response.blob()).arrayBuffer(); // Chromium reads a blob in half the time.
      if ((await sha256(bytes)) === response.headers.get("SHA-256")) return bytes;
    } catch {}
    return null;
  }

  async function save(contents) {
    const bytes = await pack(contents);
    await put(usable, new Response(bytes, { headers: { "SHA-256": await sha256(bytes) } }));
  }

  /** So that one that does not work here costs a retry once a day, not at every visit. */
  async function giveUp() {
    await discard();
    await put(failedToday, new Response()).catch(() => {});
  }

  async function make(recipe) {
    const worker = new Worker(new URL("snapshot-maker.js", import.meta.url), { type: "module" });
    worker.postMessage({ folder, version, ...recipe });
    let patience;
    const outcome = await new Promise((resolve) => {
      worker.onmessage = worker.onerror = resolve;
      patience = setTimeout(resolve, STALLED_WORKER_MS, {});
    });
    clearTimeout(patience);
    worker.terminate();
    if (outcome.data === "saved") return;
    await giveUp();
    throw new Error(outcome.data ?? "The worker did not finish.");
  }

  /** One tab at a time, so that the next finds the work done. Makes way if storage has run short. */
  function makeIfWanted(recipe) {
    return navigator.locks.request(address, async () => {
      const { quota, usage } = await navigator.storage.estimate();
      if (quota - usage < ROOM_TO_KEEP) await discard();
      const isSettled = [usable, failedToday].includes(await storedLabel());
      if (quota - usage >= ROOM_TO_MAKE && !isSettled) await make(recipe);
    });
  }

  return { exists, read, save, discard, giveUp, makeIfWanted };
}

async function sha256(bytes) {
  return new Uint8Array(await crypto.subtle.digest("SHA-256", bytes)).join();
}

/** The length of a JSON index, the index, the header, the runs of memory and the files. */
function pack({ header, size, runs, files }) {
  const lengths = (pieces) => Array.from(pieces, ([place, bytes]) => [place, bytes.length]);
  const index = new Blob([JSON.stringify({ header: header.length, size, runs: lengths(runs), files: lengths(files) })]);
  const contents = [...runs, ...files].map(([, bytes]) => bytes);
  return new Blob([Uint32Array.of(index.size), index, header, ...contents]).arrayBuffer();
}

export function unpack(buffer) {
  const bytes = new Uint8Array(buffer);
  let offset = 0;
  const take = (length) => bytes.subarray(offset, (offset += length));
  const [indexLength] = new Uint32Array(take(Uint32Array.BYTES_PER_ELEMENT).slice().buffer);
  const { header, size, runs, files } = JSON.parse(new TextDecoder().decode(take(indexLength)));
  // What outlives the start is copied, or it would keep the whole alive.
  return {
    header: take(header).slice(),
    size,
    runs: runs.map(([start, length]) => [start, take(length)]),
    files: new Map(files.map(([path, length]) => [path, take(length).slice()])),
  };
}
