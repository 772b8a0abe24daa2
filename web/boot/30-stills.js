// While Python starts, the visitor sees a still of the home screen or the invitation, which the build has
// drawn. What they type or press on it is handed to the real screen.

const CONTROLS = "a[href^='#/'], [data-do]";
const FIELDS = "input, select";

const changedFields = new Set();
let keptPress;
let keptFocus;

const identity = (control) => control.getAttribute("data-do") ?? control.getAttribute("href");

function stillForTheAddress() {
  if (/[?&](game|daily|puzzle)(=|&|$)/.test(location.search)) return null;
  if (/^#?\/*$/.test(location.hash)) return element("still-home");
  return /^#\/join\/(?!seated\/?$)./.test(location.hash) ? element("still-invitation") : null;
}

/** As spacebase_web/shell/settings.py keeps them. */
function storedSettings() {
  try {
    return JSON.parse(localStorage.getItem(`spacebase settings ${absolute(".")}`)) ?? {};
  } catch {
    return {};
  }
}

function showStill(onPress) {
  const template = stillForTheAddress();
  if (!template || flags.state !== "loading") return;
  const still = element("boot-still");
  const { theme = "system", rivals } = storedSettings();
  document.documentElement.dataset.theme = theme;
  still.classList.toggle("has-own-rivals", Boolean(rivals));
  still.replaceChildren(template.content);
  still.querySelector(`[data-weekday="${(new Date().getDay() + 6) % 7}"]`)?.removeAttribute("hidden"); // Monday is 0.
  flags.still = "";
  still.addEventListener("submit", (event) => event.preventDefault());
  still.addEventListener("focusin", ({ target }) => (keptFocus = target));
  still.addEventListener("input", ({ target }) => changedFields.add(target));
  still.addEventListener("click", (event) => {
    const control = event.target.closest(CONTROLS);
    if (!control || control.matches(FIELDS) || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    keptPress?.removeAttribute("aria-busy");
    keptPress = control;
    control.setAttribute("aria-busy", "true");
    const label = (control.querySelector("strong") ?? control).textContent || control.getAttribute("aria-label");
    element("boot-kept").textContent = `Next: ${label}`;
    onPress(identity(control));
  });
  // The address was edited, or Back was pressed.
  addEventListener("hashchange", dropStill, whileBooting);
}

function dropStill() {
  changedFields.clear();
  keptPress = keptFocus = undefined;
  element("boot-still").replaceChildren();
  element("boot-kept").textContent = "";
  delete flags.still;
}

function handOverFromStill() {
  const still = element("boot-still");
  const scrolled = "still" in flags && still.scrollTop;
  delete flags.still;
  still.remove();
  const twinOf = (control) =>
    [...element("app").querySelectorAll(CONTROLS)].find((real) => identity(real) === identity(control));
  if (scrolled) scrollTo(0, scrolled);
  for (const field of changedFields) {
    const twin = twinOf(field);
    if (!twin) continue;
    Object.assign(twin, field.type === "file" ? { files: field.files } : { value: field.value });
    twin.dispatchEvent(new Event("input", { bubbles: true }));
  }
  const focus = () => keptFocus?.matches(CONTROLS) && twinOf(keptFocus)?.focus({ preventScroll: true });
  focus();
  if (!keptPress) requestAnimationFrame(focus); // A new screen moves the focus just before its first frame.
  // As a pointer's press, which leaves the page where it is when the focus moves.
  const press = new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1 });
  if (keptPress) twinOf(keptPress)?.dispatchEvent(press);
}
