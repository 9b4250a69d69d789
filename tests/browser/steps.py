import time

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True}
DOUBLE_TAP_SECONDS = 0.7
WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
COLOUR_RULES = ["color-contrast", "link-in-text-block"]
AXE = Axe().axe_script
expect.set_options(timeout=15_000)


def start(page, collection="anna"):
    page.goto("/alone/")
    page.locator(f"button[value={collection}]").click()
    page.wait_for_url("**/games/*/")
    return page


def board_has(page, **data):
    for name, value in data.items():
        expect(page.locator("#board")).to_have_attribute(f"data-{name}", str(value))


def field(page, label="whole answer"):
    """One of the fields behind Solve, which is opened if need be."""
    if page.locator("#solve").get_attribute("open") is None:
        page.locator("#solve > summary").press("Enter")
    return page.get_by_label(label)


def assert_ending_fits(page, *parts):
    """On a small phone, the verdict and these parts show unscrolled, above a daily's bar."""
    for part in ("#verdict", *parts):
        expect(page.locator(part).first).to_be_visible()
    assert page.viewport_size == PHONE["viewport"]
    below = page.evaluate(
        """(parts) => {
            document.getElementById("ending").getAnimations().forEach((rising) => rising.finish());
            const edge = innerHeight - (document.getElementById("result")?.offsetHeight ?? 0);
            const bottom = (part) => document.querySelector(part).getBoundingClientRect().bottom;
            return parts.map((part) => [part, bottom(part) + scrollY - edge]);
        }""",
        ["#verdict", *parts],
    )
    assert [(part, pixels) for part, pixels in below if pixels > 0] == []


def assert_accessible(page):
    """No axe violation in either theme, which differ in colour alone, and no sideways scroll."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE)
    for scheme, rules in [("light", WCAG_22_AA), ("dark", COLOUR_RULES)]:
        page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
        # Colours that are still fading from the other theme would be measured halfway.
        page.wait_for_function("() => !document.getAnimations().length")
        options = {"runOnly": rules, "resultTypes": ["violations"], "preload": False}
        found = page.evaluate("async (options) => (await axe.run(options)).violations", options)
        faults = [(rule["id"], node["html"]) for rule in found for node in rule["nodes"]]
        assert faults == [], f"{page.url} {scheme}"
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), page.url


def press(page, name):
    """A deliberate press: never so soon after another button's as to be half of a double tap."""
    last_name, last_at = getattr(page, "last_press", (name, 0))
    if last_name != name:
        time.sleep(max(0, last_at + DOUBLE_TAP_SECONDS - time.monotonic()))
    page.get_by_role("button", name=name, exact=True).click()
    page.last_press = name, time.monotonic()


def double_tap(control):
    """Two taps that the page's clocks put 150 ms apart, however busy the machine is."""
    page = control.page
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    page.evaluate(
        """() => [Date, performance].forEach((clock) => {
            let now = clock.now();
            clock.now = () => now;
            addEventListener("pointerdown", () => (now += 150), true);
        })"""
    )
    for _ in range(2):
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        page.wait_for_timeout(150)
