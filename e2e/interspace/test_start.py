"""InterSpace costs nothing to someone who plays only Space Base."""

from harness.browser.games import game_link, press_at_random, visit
from harness.browser.pages import open_ready

# PyScript runs any Python script added to the page, in the page's own interpreter.
LIST_MODULES = """() => new Promise(report => {
    window.reportModules = report;
    const script = Object.assign(document.createElement('script'), {type: 'py'});
    script.textContent = "import js, sys; js.reportModules(' '.join(sys.modules))";
    document.body.append(script);
})"""


def test_interspace_is_imported_only_when_it_is_opened(page, server):
    open_ready(page, game_link(server))
    press_at_random(page, 3)
    visit(page, "games", "games")
    visit(page, "", "home")
    modules = page.evaluate(LIST_MODULES)
    assert "spacebase_web.spacebase.table" in modules
    assert "interspace" not in modules

    visit(page, "setup/interspace", "setup")
    assert "spacebase_web.interspace.page" in page.evaluate(LIST_MODULES)
