"""What a page still has in hand: the timers, frames and messages that it awaits, and running animations."""

from playwright.sync_api import Page

# An init script. It passes over index.html's one look, 30 s after loading, at whether boot.js has run.
COUNT_WAITS = """{
    const waits = new Map(), follow = (ask, cancel, isOnce) => {
        const [asking, cancelling] = [window[ask], window[cancel]], kind = cancel.startsWith("clear");
        window[ask] = (callback, ...more) => {
            const call = (...given) => (isOnce && waits.delete(`${kind} ${id}`), callback(...given));
            const id = asking(call, ...more);
            if (callback.name === "checkBootScript") return id;
            waits.set(`${kind} ${id}`, `${ask} ${more[0] ?? ""}`);
            return id;
        };
        window[cancel] = (id) => (waits.delete(`${kind} ${id}`), cancelling(id));
    };
    follow("setTimeout", "clearTimeout", true);
    follow("setInterval", "clearInterval", false);
    follow("requestAnimationFrame", "cancelAnimationFrame", true);

    let messages = 0;
    const post = MessagePort.prototype.postMessage;
    MessagePort.prototype.postMessage = function (...given) { messages++; post.apply(this, given) };
    window.inHand = () => {
        const moving = document.getAnimations().filter((animation) => animation.playState === "running");
        const found = [
            ...waits.values(),
            ...moving.map((animation) => `animation ${animation.animationName ?? ""}`),
            ...[...document.querySelectorAll("animate, animateTransform, animateMotion")].map(() => "SVG"),
            ...(messages ? ["messages"] : []),
        ];
        messages = 0;
        return found;
    };
}"""
# The driver's own polling would count as a wait, so it asks from outside.
_LOOK = "() => new Promise((tell) => AbortSignal.timeout(50).onabort = () => tell(inHand()))"


def is_at_work(page: Page) -> bool:
    """Whether long work is going on in slices."""
    page.evaluate("inHand()")  # forgets the messages so far
    return "messages" in page.evaluate(_LOOK)


def left_in_hand(page: Page, looks: int = 200) -> list[str]:
    """Nothing as soon as the page has come to rest, or else what it still has after so many looks."""
    found: list[str] = []
    for _ in range(looks):
        if not (found := page.evaluate(_LOOK)):
            break
    return found
