// The parts of the site's Python, for spacebase_web/shell/parts.py.

const partsInHand = new Map(); // by name, the bytes
let partAskedAt = 0;

/** The parts that an address or an action is likely to need. */
function partsNamedIn(text) {
  const isNamed = (name) => name.split(".").every((word) => new RegExp(`\\b${word}\\b`).test(text));
  const names = Object.keys(plan.parts).filter(isNamed).flatMap((name) => [name, ...plan.parts[name].needs]);
  return [...new Set(names)].flatMap((name) => plan.parts[name]?.path ?? []);
}

function downloadPart(name) {
  const { path } = plan.parts[name];
  return download(path).finally(() => downloads.delete(path));
}

/** From the offline copy, which not every browser lets takePartAtOnce read. */
function takeAllPartsInHand() {
  const take = async (name) => partsInHand.set(name, await downloadPart(name));
  return Promise.allSettled(Object.keys(plan.parts).map(take));
}

async function takePart(name) {
  if (partsInHand.has(name)) return takePartAtOnce(name);
  partAskedAt = performance.now();
  return downloadPart(name);
}

/** For an import, which cannot wait. Only text can be had at once, and Python's unpacking checks it. */
function takePartAtOnce(name) {
  const inHand = partsInHand.get(name);
  if (partsInHand.delete(name)) return inHand;
  const { path, size } = plan.parts[name];
  const request = new XMLHttpRequest();
  request.open("GET", path, false);
  request.overrideMimeType("text/plain; charset=x-user-defined");
  request.send();
  const text = request.responseText;
  if (request.status !== 200 || text.length !== size) throw new Error(`${path} is missing or damaged`);
  return new Uint8Array(size).map((_, index) => text.charCodeAt(index));
}
