// Keeps a whole version of the site for offline play. The build puts SITE above this line: the version,
// and the hash of every file.
//
// A new version takes over only when all its files are stored. Open pages are never reloaded: they go on
// finding their own files in the older cache, which stays until they have closed.

const SCOPE = self.registration.scope;
// An address holds no space, so no other copy's names begin like this, even one in a sub-folder.
const CACHE_PREFIX = `spacebase ${SCOPE} `;
const CACHE_NAME = CACHE_PREFIX + SITE.version;

const address = (path) => new URL(path, SCOPE).href;
const stored = (path) => caches.match(address(path), { cacheName: CACHE_NAME });

async function otherVersions() {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE_NAME);
}

async function findInOtherVersions(path) {
  for (const cacheName of await otherVersions()) {
    const response = await caches.match(address(path), { cacheName });
    if (response) return response;
  }
}

async function sha256(bytes) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Stores the response if it is the right file, and says whether it was. */
async function store(path, response) {
  const bytes = response?.ok && (await response.arrayBuffer().catch(() => null));
  if (!bytes) return false;
  const hash = await sha256(bytes);
  // Some hosts rewrite HTML on the way, so a page is known by the version written in it.
  const isOurs = path.endsWith(".html")
    ? new TextDecoder().decode(bytes).includes(SITE.version)
    : hash === SITE.files[path].sha256;
  if (!isOurs) return false;
  // A fresh Response, because one that came through a redirect cannot answer a navigation.
  const copy = new Response(bytes, { headers: response.headers });
  copy.headers.set("SHA-256", hash);
  // WebAssembly insists on its own type, which not every host knows.
  if (path.endsWith(".wasm")) copy.headers.set("Content-Type", "application/wasm");
  await (await caches.open(CACHE_NAME)).put(address(path), copy);
  return true;
}

/** Whether the file is there, and still as it was stored. */
async function isIntact(path) {
  try {
    const response = await stored(path);
    return (await sha256(await response.arrayBuffer())) === response.headers.get("SHA-256");
  } catch {
    return false;
  }
}

async function mend(path) {
  const isStored =
    (await isIntact(path)) ||
    (await store(path, await findInOtherVersions(path))) ||
    (await store(path, await fetch(address(path)))) ||
    (await store(path, await fetch(address(path), { cache: "reload" })));
  if (!isStored) throw new Error(`${path} is missing, damaged or from another version`);
}

function storeWholeSite() {
  return Promise.all(Object.keys(SITE.files).map(mend));
}

async function removeOtherVersions() {
  const names = await otherVersions();
  const pages = await self.clients.matchAll({ type: "window" });
  if (pages.length > 1 || self.registration.installing || self.registration.waiting) return;
  await Promise.all(names.map((name) => caches.delete(name)));
}

async function answer(path, request) {
  const isListed = Object.hasOwn(SITE.files, path);
  // What boot.js fetches it checks itself, unless it asks with "reload".
  const isCheckedByPage = request.destination === "" && request.cache !== "reload";
  if (isListed && !isCheckedByPage) await mend(path).catch(() => {});
  return (await (isListed ? stored(path) : findInOtherVersions(path)).catch(() => undefined)) ?? fetch(request);
}

/** A page has started. Mend whatever is evicted or damaged, tidy up, and tell the page where it stands. */
async function report(pageVersion, port) {
  const isComplete = await storeWholeSite().then(() => true, () => false);
  if (isComplete && pageVersion === SITE.version) await removeOtherVersions();
  port.postMessage({ version: SITE.version, isComplete });
}

self.addEventListener("install", (event) => event.waitUntil(storeWholeSite().then(() => self.skipWaiting())));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", (event) => event.waitUntil(report(event.data.version, event.ports[0])));

self.addEventListener("fetch", (event) => {
  const [url] = event.request.url.split(/[?#]/);
  if (event.request.method !== "GET" || !url.startsWith(SCOPE)) return;
  const name = url.slice(SCOPE.length) || "index";
  // Some hosts send a page to an address without ".html".
  const path = Object.hasOwn(SITE.files, `${name}.html`) ? `${name}.html` : name;
  // Anything else under this folder belongs to someone else.
  if (Object.hasOwn(SITE.files, path) || path.startsWith("assets/")) event.respondWith(answer(path, event.request));
});
