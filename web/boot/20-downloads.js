// Downloads, each checked against the size and hash in the boot plan.

const STALLED_DOWNLOAD_MS = 30_000;

const fileName = (path) => path.split("/").pop();
const later = [...Object.values(plan.parts), plan.qr_reader];
const described = { ...plan.files, ...Object.fromEntries(later.map((file) => [file.path, file])) };
const downloads = new Map(); // by path, the promise of its bytes
const awaited = new Map(); // by path, how many bytes have come of each file that the start waits for
const downloadWatchdog = watchdog(STALLED_DOWNLOAD_MS, "The download has stalled. Check your connection.");

async function hasHash(bytes, sha256) {
  if (!crypto.subtle) return true; // Browsers do not offer hashes over plain HTTP.
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") === sha256;
}

function noteArrival(path, received) {
  if (!awaited.has(path)) return;
  awaited.set(path, Math.max(awaited.get(path), Math.min(received, described[path].size)));
  const sum = (sizes) => [...sizes].reduce((total, size) => total + size, 0);
  const downloaded = sum(awaited.values()) / sum(Array.from(awaited.keys(), (each) => described[each].size));
  showProgress({ downloaded });
  if (downloaded < 1) downloadWatchdog.feed();
  else downloadWatchdog.rest();
}

async function attemptDownload(path, cache) {
  const { size, sha256 } = described[path];
  const bytes = new Uint8Array(size);
  let received = 0;
  let response;
  try {
    response = await fetchForReal(path, { cache });
    const reader = response.body.getReader();
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      if (received + piece.value.length <= size) bytes.set(piece.value, received);
      noteArrival(path, (received += piece.value.length));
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

/** Once, however many ask. After a failure, the next to ask tries again. */
function download(path) {
  if (!downloads.has(path)) {
    // A bad copy may be stuck in a cache, so the second attempt goes past them all.
    const bytes = attemptDownload(path, "default").catch(() => attemptDownload(path, "reload"));
    bytes.catch(() => downloads.delete(path));
    downloads.set(path, bytes);
  }
  return downloads.get(path);
}

/** Downloads the groups one after another, so that Python can start on the first while the next arrives. */
function downloadInTurn(...groups) {
  const files = new Map();
  let turn = Promise.resolve();
  for (const paths of groups) {
    const before = turn;
    for (const path of paths) {
      awaited.set(path, awaited.get(path) ?? 0);
      const bytes = before.then(() => download(path)).catch(failForGood);
      bytes.then(({ length }) => noteArrival(path, length)); // in case it came before it was awaited
      files.set(absolute(path), bytes);
    }
    turn = Promise.all(paths.map((path) => files.get(absolute(path))));
  }
  downloadWatchdog.feed();
  return files;
}
