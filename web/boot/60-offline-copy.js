// The offline copy. sw.js keeps it.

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
