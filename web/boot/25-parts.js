// The parts of the site's Python, for spacebase_web/shell/parts.py.

const partPaths = Object.values(plan.parts).map(({ path }) => path);
const placeOfPart = (path) => `/parts/${fileName(path)}`;
let partAskedAt = 0;

/** The parts that an address or an action is likely to need. */
function partsNamedIn(text) {
  const isNamed = (name) => name.split(".").every((word) => new RegExp(`\\b${word}\\b`).test(text));
  const names = Object.keys(plan.parts).filter(isNamed).flatMap((name) => [name, ...plan.parts[name].needs]);
  return [...new Set(names)].flatMap((name) => plan.parts[name]?.path ?? []);
}

function downloadPart(path) {
  return download(path).finally(() => downloads.delete(path));
}

/** From the offline copy, which not every browser lets takePartAtOnce read. */
function putAllPartsInHand({ addFile }) {
  for (const path of partPaths) addFile(placeOfPart(path), downloadPart(path).catch(() => null));
}

function takePart(name) {
  partAskedAt = performance.now();
  return downloadPart(plan.parts[name].path);
}

/** For an import, which cannot wait. Only text can be had at once, and Python's unpacking checks it. */
function takePartAtOnce(name) {
  const { path, size } = plan.parts[name];
  const request = new XMLHttpRequest();
  request.open("GET", path, false);
  request.overrideMimeType("text/plain; charset=x-user-defined");
  request.send();
  const text = request.responseText;
  if (request.status !== 200 || text.length !== size) throw new Error(`${path} is missing or damaged`);
  return new Uint8Array(size).map((_, index) => text.charCodeAt(index));
}
