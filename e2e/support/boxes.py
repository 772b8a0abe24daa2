"""What is wrong with a layout, found by measuring its boxes."""

from playwright.sync_api import Page

_FAULTS = """({inView, mayBeCut, smallestText}) => {
    const faults = [], screen = document.getElementById("screen"), root = document.documentElement;
    const fault = (what, element) =>
        faults.push(`${what}: ${element.id || element.className} "${element.textContent.slice(0, 30)}"`);
    const sticksOut = (box, frame) => Math.max(
        frame.left - box.left, box.right - frame.right, frame.top - box.top, box.bottom - frame.bottom);
    const isHidden = element =>
        element && (getComputedStyle(element).clipPath !== "none" || isHidden(element.parentElement));
    const frames = element => !element ? [] : [
        ...getComputedStyle(element).overflowY === "visible" ? [] : [element.getBoundingClientRect()],
        ...frames(element.parentElement),
    ];

    if (root.scrollWidth > innerWidth || root.scrollHeight > innerHeight) faults.push("The page scrolls");
    for (const selector of inView) {
        const found = screen.querySelectorAll(selector);
        if (!found.length) faults.push(`Missing: ${selector}`);
        for (const element of found) {
            const box = element.getBoundingClientRect();
            const around = [new DOMRect(0, 0, innerWidth, innerHeight), ...frames(element.parentElement)];
            const onTop = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
            const pressed = element.closest("[inert]")?.parentElement ?? element;
            if (around.some(frame => sticksOut(box, frame) > 1)) fault("Out of view", element);
            else if (!pressed.contains(onTop)) fault("Covered", element);
        }
    }
    for (const control of screen.querySelectorAll("button, a, input")) {
        const {width, height} = control.getBoundingClientRect();
        if (width && Math.min(width, height) < 23.9) fault("Small target", control);
    }
    const texts = document.createTreeWalker(screen, NodeFilter.SHOW_TEXT), range = new Range();
    while (texts.nextNode()) {
        const holder = texts.currentNode.parentElement;
        if (holder.offsetWidth <= 1 || isHidden(holder)) continue;
        if (parseFloat(getComputedStyle(holder).fontSize) < smallestText) fault("Small text", holder);
        range.selectNode(texts.currentNode);
        const box = range.getBoundingClientRect(), frame = holder.closest("button, .question, .panel");
        // A line of text is taller than its letters.
        const letters = new DOMRect(box.x, box.y + 2, box.width, box.height - 4);
        if (frame && !holder.closest(mayBeCut) && sticksOut(letters, frame.getBoundingClientRect()) > 1)
            fault("Cut text", holder);
    }
    return faults;
}"""


def layout_faults(page: Page, in_view: list[str], *, may_be_cut: str, smallest_text: float = 11) -> list[str]:
    """`in_view` has selectors for what must be whole on the screen and uncovered, without any scrolling."""
    return page.evaluate(_FAULTS, {"inView": in_view, "mayBeCut": may_be_cut, "smallestText": smallest_text})
