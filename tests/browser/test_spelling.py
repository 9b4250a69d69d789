import json

from playwright.sync_api import expect

from .steps import PHONE, assert_accessible, board_has, press

WORDS = "said - She said hello\nbell - It rings"
REMOTE = {"name": "remote", "lang": "en-US", "localService": False, "default": True}
FRENCH = {"name": "french", "lang": "fr-FR", "localService": True}
OWN = {"name": "own", "lang": "en_GB", "localService": True}
#: Its voices load late, and as on an iPad it says nothing before a gesture on this very page.
SPEECH = """(voices) => {
  let loaded = [], touched = false;
  setTimeout(() => (loaded = voices), 150);
  for (const type of ["click", "keydown"]) addEventListener(type, () => (touched = true), true);
  window.said = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  const speak = (one) => touched && (said.push(`${one.voice.name}: ${one.text}`), one.onstart());
  Object.defineProperty(window, "speechSynthesis", { value: { getVoices: () => loaded, cancel() {}, speak } });
}"""  # noqa: E501


def begin(page, *choices, voices=None):
    if voices is not None:
        page.add_init_script(f"({SPEECH})({json.dumps(voices)})")
    page.goto("/challenges/new/")
    page.get_by_label("Paste your list").fill(WORDS)
    page.get_by_text("A title, and young readers").click()
    page.get_by_text("Rules and looks").click()
    for label in ("Keep the list’s order", *choices):
        page.get_by_label(label).check()
    press(page, "Make the challenge")
    expect(page.get_by_text("gives its text away")).to_be_visible()
    page.get_by_role("button", name="Make the challenge").first.press("Enter")
    page.goto(page.get_by_label("The link", exact=True).input_value())
    page.get_by_label("Your name").fill("Ann")
    page.keyboard.press("Enter")


def look_cover_write(page, shown, typed):
    """With the keyboard alone, and one Enter."""
    expect(page.locator("#spelling")).to_be_focused()
    word = page.locator(".given, .pair > b")
    expect(word.first).to_be_visible()
    assert "".join(word.all_inner_texts()) == shown  # Once, alone or below the misspelling.
    page.keyboard.type(typed)
    expect(word.first).to_be_hidden()
    assert shown not in page.locator("main").inner_text()
    with page.expect_navigation():
        page.keyboard.press("Enter")


def test_without_a_script_a_word_is_shown_covered_and_takes_one_enter(open_page):
    page = open_page(java_script_enabled=False, reduced_motion="reduce")
    begin(page, "Hear it, then spell it")
    look_cover_write(page, "said", "sed")
    look_cover_write(page, "said", "said")
    expect(page.get_by_text("right this time")).to_be_visible()
    look_cover_write(page, "bell", "bell")
    expect(page.get_by_role("heading", name="you got 1 of 2")).to_be_visible()


def test_a_voice_that_is_not_on_the_device_is_never_used(page):
    begin(page, "Hear it, then spell it", voices=[REMOTE, FRENCH])
    expect(page.locator(".given")).to_be_visible()
    page.keyboard.type("s")
    assert page.evaluate("said") == []
    expect(page.get_by_role("button", name="Hear it")).to_be_hidden()


def test_a_young_reader_hears_said_finds_it_and_taps_it(open_page):
    page = open_page(**PHONE)
    begin(page, "Hangman, and then from memory", "Young readers", voices=[REMOTE, FRENCH, OWN])
    expect(page.get_by_role("button", name="Hear it")).to_be_visible()
    assert "said" not in page.locator("main").inner_text()
    page.locator("#key-S").tap()
    press(page, "Hear it")
    assert page.evaluate("said") == ["own: said", "own: She said hello", "own: said"]
    assert_accessible(page)
    page.keyboard.type("aid")
    board_has(page, status="won")
    expect(page.locator("#spelling")).to_have_attribute("inputmode", "none")
    for letter in "sedd":
        page.locator(f"[data-letter={letter}]").tap()
    expect(page.locator(".given")).to_be_hidden()
    page.get_by_role("button", name="Rub out").tap()
    expect(page.locator("#spelling")).to_have_value("sed")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Letter 3, “i”, is missing.")).to_be_visible()
    assert_accessible(page)
    look_cover_write(page, "said", "said")
    board_has(page, masked="____", status="in_progress")
