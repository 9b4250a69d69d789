import re

import pytest
from playwright.sync_api import expect

from .steps import PHONE, board_has, double_tap, field, start


def by_mouse(page, letter):
    page.locator(f"#key-{letter.upper()}").click()


def by_keyboard(page, letter):
    page.keyboard.press(letter)


def by_field(page, letter):
    field(page, "Guess a letter").fill(letter)
    page.keyboard.press("Enter")


@pytest.mark.parametrize(
    ("guess", "javascript"),
    [(by_mouse, True), (by_keyboard, True), (by_field, True), (by_mouse, False), (by_field, False)],
)
def test_a_win_and_a_loss(open_page, guess, javascript):
    page = start(open_page(java_script_enabled=javascript, reduced_motion="reduce"))
    for letters, verdict in [("nxple", "You won!"), ("bcdfgij", "You lost this one")]:
        for number, letter in enumerate(letters, 1):
            guess(page, letter)
            board_has(page, seen=number)
        expect(page.get_by_role("heading", name=verdict)).to_be_focused()
        expect(page.locator("#told")).to_contain_text("anna has apples")
        page.keyboard.press("Tab")
        page.keyboard.press("Enter")
        board_has(page, seen=0, status="in_progress")
        page.wait_for_load_state()


@pytest.mark.parametrize("javascript", [True, False])
def test_the_clue_solving_and_giving_up(open_page, javascript):
    page = start(open_page(java_script_enabled=javascript))
    page.get_by_role("button", name="Show the clue").click()
    expect(page.locator("#clue-text")).to_be_visible()
    field(page).fill("1 2 3")
    page.get_by_role("button", name="Try it").click()
    expect(page.locator("#typed-error")).to_contain_text("Type the whole answer")
    expect(page.get_by_label("whole answer")).to_have_value("1 2 3")
    field(page).fill("Anna has apples!")
    page.keyboard.press("Enter")
    board_has(page, status="won", remaining=7)
    start(page).locator("#give-up summary").click()
    page.get_by_role("button", name="Yes, give up").click()
    board_has(page, status="lost")


@pytest.mark.parametrize("javascript", [True, False])
def test_a_double_tap_and_a_refresh_cost_nothing(open_page, javascript):
    page = start(open_page(java_script_enabled=javascript, **PHONE))
    double_tap(page.locator("#key-X"))
    board_has(page, seen=1)
    page.reload()
    by_mouse(page, "n")
    board_has(page, masked="ANNA HAS A____S", seen=2, remaining=6)


def test_a_double_tap_on_the_last_letter_does_not_skip_the_ending(open_page):
    page = start(open_page(**PHONE))
    page.keyboard.type("npe")
    board_has(page, seen=3)
    url = page.url
    # Whatever the layout, the next game's button comes up under the finger.
    page.evaluate(
        """() => document.addEventListener("htmx:afterSwap", () => Object.assign(
            document.querySelector("#ending button").style,
            {position: "fixed", inset: 0, width: "100%", height: "100%"},
        ) && (document.getElementById("ending").style.animation = "none"))"""
    )
    double_tap(page.locator("#key-L"))
    board_has(page, status="won")
    assert page.url == url


def test_a_double_tap_on_play_makes_no_move_in_the_new_game(open_page):
    page = start(open_page(**PHONE))
    key = page.locator("#key-X").bounding_box()
    page.goto("/")
    page.get_by_role("link", name="Continue").evaluate(
        "link => Object.assign(link.style, {position: 'fixed', inset: 0, zIndex: 9})"
    )
    page.touchscreen.tap(key["x"] + 20, key["y"] + 20)
    page.wait_for_url("**/games/*/")
    # However long that load took, the next tap comes 150 ms after the first.
    page.evaluate("Date.now = () => JSON.parse(sessionStorage.tap).at + 150")
    page.touchscreen.tap(key["x"] + 20, key["y"] + 20)
    page.keyboard.press("n")
    board_has(page, masked="ANNA HAS A____S", remaining=7)


def test_typing_between_two_taps_makes_them_two(open_page):
    page = start(open_page(**PHONE))
    page.evaluate("Date.now = () => 0")
    key = page.locator("#key-X").bounding_box()
    page.touchscreen.tap(key["x"] + 20, key["y"] + 20)
    board_has(page, seen=1)
    page.locator("#key-X").evaluate("key => key.replaceWith(document.getElementById('key-N'))")
    field(page).fill("anna")
    page.evaluate("scrollTo(0, 0)")
    page.touchscreen.tap(key["x"] + 20, key["y"] + 20)
    board_has(page, seen=2)


def test_a_form_that_was_filled_in_again_is_sent_again(page):
    start(page).evaluate("performance.now = () => 0")
    for seen in (1, 2):
        by_field(page, "x")
        board_has(page, seen=seen)


def test_a_wrong_answer_leaves_its_field(page):
    field(start(page)).fill("anna has angles")
    page.keyboard.press("Enter")
    board_has(page, remaining=6)
    expect(page.get_by_label("whole answer")).to_have_value("")


def test_the_next_letter_replaces_a_refused_one(page):
    by_field(start(page), "7")
    expect(page.get_by_label("Guess a letter")).to_have_value("7")
    page.keyboard.type("n\n")
    board_has(page, masked="ANNA HAS A____S")


def test_a_held_key_is_one_guess_and_a_shortcut_is_none(page):
    start(page)
    for _ in range(3):
        page.keyboard.down("x")
        page.wait_for_timeout(400)
    page.keyboard.up("x")
    for shortcut in ["Control+b", "Alt+c", "Meta+d", "F2", "7"]:
        page.keyboard.press(shortcut)
    page.keyboard.press("n")
    board_has(page, masked="ANNA HAS A____S", seen=2, remaining=6)


def test_a_deliberate_repeat_costs_a_miss_and_says_so(page):
    start(page).keyboard.type("xx", delay=900)
    board_has(page, remaining=5)
    expect(page.get_by_role("status")).to_contain_text("a repeat costs a miss")


def test_fast_typing_loses_no_letter_and_keeps_the_order(page):
    start(page).keyboard.type("zyxwvnpleqrs")
    board_has(page, status="won", seen=9)
    expect(page.locator(".facts .wrong")).to_contain_text("Z Y X W V")


def test_altgr_a_dead_key_and_an_input_method_each_make_one_guess(page):
    start(page, "polish")
    devtools = page.context.new_cdp_session(page)
    control_and_alt = 3
    devtools.send(
        "Input.dispatchKeyEvent", {"type": "keyDown", "key": "ć", "modifiers": control_and_alt}
    )
    board_has(page, seen=1)
    devtools.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": "Dead"})
    devtools.send("Input.imeSetComposition", {"text": "´", "selectionStart": 1, "selectionEnd": 1})
    devtools.send("Input.insertText", {"text": "ś"})
    board_has(page, seen=2)
    devtools.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": "Dead"})
    devtools.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": "ź", "text": "ź"})
    page.keyboard.press("q")
    board_has(page, seen=4)
    field(page, "Guess a letter").focus()
    devtools.send("Input.imeSetComposition", {"text": "n", "selectionStart": 1, "selectionEnd": 1})
    devtools.send("Input.insertText", {"text": "ń"})
    board_has(page, seen=5)
    expect(page.locator(".facts .wrong")).to_contain_text("Ć Ś Ź Q Ń")


@pytest.mark.parametrize("failure", ["offline", "error", "answer lost"])
def test_a_failed_move_is_shown_and_its_retry_counts_once(open_page, site, failure):
    page, failed = open_page(expect=re.compile("Failed to load|htmx:|Response Status Error")), []

    def fail(route):
        if failed:
            route.continue_()
            return
        failed.append(route)
        if failure == "answer lost":
            route.fetch(
                url=route.request.url.replace("class.test", "127.0.0.1"),
                headers=route.request.all_headers() | {"origin": site.url},
            )
        route.fulfill(status=503) if failure == "error" else route.abort()

    # Before the page loads: in one that is open already, a request can slip past a new route.
    page.route("**/guess/", fail)
    start(page).keyboard.press("x")
    page.get_by_role("button", name="Try again").click()
    board_has(page, seen=1, remaining=6)
    expect(page.locator("#failure")).to_be_hidden()


def test_a_move_that_a_busy_server_refused_is_sent_again_by_itself(open_page):
    page = open_page(expect=re.compile("Failed to load|Response Status Error"))
    page.route(
        "**/guess/", lambda route: route.fulfill(status=503, headers={"Retry-After": "1"}), times=1
    )
    start(page).keyboard.type("xn")
    board_has(page, masked="ANNA HAS A____S", seen=2, remaining=6)
    expect(page.locator("#failure")).to_be_hidden()


def test_a_move_is_announced_and_leaves_the_focus_and_the_typing_alone(page):
    field(start(page)).fill("anna h")
    page.evaluate("window.news = document.getElementById('news')")
    page.locator("#key-N").press("Enter")
    expect(page.get_by_role("button", name=re.compile("N ?, right"))).to_be_focused()
    expect(page.get_by_role("status")).to_contain_text("N is in 2 places. A, N, N, A; next word")
    expect(page.get_by_label("whole answer")).to_have_value("anna h")
    assert page.evaluate("news.isConnected")


def test_typing_anywhere_can_be_switched_off(page):
    start(page).get_by_role("link", name="Settings").click()
    page.get_by_label("only in the guess field").check()
    page.get_by_role("button", name="Save and go back").click()
    page.wait_for_url("**/games/*/")
    page.keyboard.press("x")
    by_field(page, "n")
    board_has(page, masked="ANNA HAS A____S", remaining=7)
