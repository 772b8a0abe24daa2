// The worker that reads and checks the snapshot, while the page sets up WebAssembly.
import { snapshotOf } from "./snapshot.js";

onmessage = async ({ data: { folder, version } }) => {
  const bytes = await snapshotOf(folder, version).read();
  postMessage(bytes, bytes ? [bytes] : []);
};
