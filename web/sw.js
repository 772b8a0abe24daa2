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

async function ownCacheNames() {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
}

async function findInAnyVersion(path) {
  for (const cacheName of await ownCacheNames()) {
    const response = await caches.match(address(path), { cacheName });
    if (response) return response;
  }
}

async function belongsToThisVersion(path, bytes) {
  // Some hosts rewrite HTML on the way, so a page is known by the version written in it.
  if (path.endsWith(".html")) return new TextDecoder().decode(bytes).includes(SITE.version);
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") === SITE.files[path].sha256;
}

/** Stores the response if it is the right file, and says whether it was. */
async function store(path, response) {
  if (!response?.ok) return false;
  const bytes = await response.arrayBuffer();
  if (!(await belongsToThisVersion(path, bytes))) return false;
  // A fresh Response, because one that came through a redirect cannot answer a navigation.
  const cache = await caches.open(CACHE_NAME);
  await cache.put(address(path), new Response(bytes, { headers: response.headers }));
  return true;
}

async function storeIfMissing(path) {
  const isStored =
    (await caches.match(address(path), { cacheName: CACHE_NAME })) ||
    (await store(path, await findInAnyVersion(path))) ||
    (await store(path, await fetch(address(path)))) ||
    (await store(path, await fetch(address(path), { cache: "reload" })));
  if (!isStored) throw new Error(`${path} is missing, damaged or from another version`);
}

function storeWholeSite() {
  return Promise.all(Object.keys(SITE.files).map(storeIfMissing));
}

async function removeOtherVersions() {
  const names = await ownCacheNames();
  const pages = await self.clients.matchAll({ type: "window" });
  if (pages.length > 1 || self.registration.installing || self.registration.waiting) return;
  await Promise.all(names.filter((name) => name !== CACHE_NAME).map((name) => caches.delete(name)));
}

async function answer(path, request) {
  const isListed = Object.hasOwn(SITE.files, path);
  // This is how the page asks again for a file that it found damaged.
  if (isListed && request.cache === "reload" && request.mode !== "navigate") {
    await fetch(request).then((response) => store(path, response)).catch(() => {});
  }
  const stored = isListed ? caches.match(address(path), { cacheName: CACHE_NAME }) : findInAnyVersion(path);
  return (await stored.catch(() => undefined)) ?? fetch(request);
}

/** A page has started. Mend anything the browser has evicted, tidy up, and tell the page where it stands. */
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
  const path = url.slice(SCOPE.length) || "index.html";
  // Anything else under this folder belongs to someone else.
  if (Object.hasOwn(SITE.files, path) || path.startsWith("assets/")) event.respondWith(answer(path, event.request));
});
