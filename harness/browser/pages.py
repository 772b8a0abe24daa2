"""Opening the page, waiting on the state that it reports, and checking it with axe."""

from playwright.sync_api import Page

# Generous, because starting Python takes many times longer on a busy machine.
START_TIMEOUT_MS = 120_000
WCAG_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
# Axe passes over what is inert, but the words on a card need contrast like any others.
AXE = """async tags => {
    const pictures = document.querySelectorAll("[inert][aria-hidden]");
    pictures.forEach(picture => { picture.inert = false });
    const {violations} = await axe.run({runOnly: tags});
    pictures.forEach(picture => { picture.inert = true });
    return violations;
}"""


def wait_for_body(page: Page, selector: str) -> None:
    page.wait_for_selector(f"body{selector}", state="attached", timeout=START_TIMEOUT_MS)


def wait_until_ready(page: Page) -> None:
    """Fails at once, with the page's own explanation, if it cannot start."""
    wait_for_body(page, ":is([data-state=ready], [data-state=failed])")
    if page.get_attribute("body", "data-state") == "failed":
        raise AssertionError(f"{page.text_content('#boot-cause')}\n{page.text_content('#boot-trace')}")


def open_ready(page: Page, url: str) -> None:
    page.goto(url)
    wait_until_ready(page)


def reload_ready(page: Page) -> None:
    page.reload()
    wait_until_ready(page)


def wait_until_cached(page: Page) -> None:
    wait_for_body(page, "[data-offline=ready]")


def accessibility_violations(page: Page, axe_source: str) -> list[str]:
    """One line for each element that breaks a WCAG AA rule."""
    page.evaluate(f"() => {{ if (!window.axe) {{ {axe_source}\n}} }}")
    violations = page.evaluate(AXE, WCAG_AA)
    return [
        f"{rule['id']} at {node['target']}: {node['failureSummary']}"
        for rule in violations
        for node in rule["nodes"]
    ]
