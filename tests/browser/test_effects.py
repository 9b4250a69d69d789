"""What a move looks and sounds like, and what its ending shows."""

from playwright.sync_api import expect

from .steps import PHONE, assert_ending_fits, board_has, press, start

#: As in Safari, the stand-in is silent until it is resumed within a gesture.
STAND_INS = """
Object.assign(window, { notes: [], buzzes: [], moments: [], moved: [] });
const level = { setValueAtTime() {}, linearRampToValueAtTime() {}, exponentialRampToValueAtTime() {} };
const node = (more) => ({ connect: (next) => next, ...more });
window.AudioContext = class {
  state = "suspended";
  currentTime = 0;
  resume() {
    if (!window.event?.isTrusted) return new Promise(() => {});
    this.state = "running";
    return Promise.resolve().then(() => this.onstatechange());
  }
  close() {}
  createGain = () => node({ gain: level });
  createOscillator = () => node({ frequency: {}, start() { notes.push(this.frequency.value); }, stop() {} });
};
navigator.vibrate = (pattern) => buzzes.push(pattern);
document.addEventListener("hangman:moment", ({ detail }) => moments.push(detail.name));
const animate = Element.prototype.animate;
Element.prototype.animate = function (frames, timing) {
  moved.push([this.className, timing.delay ?? 0]);
  return animate.call(this, frames, timing);
};
"""  # noqa: E501


def listening(page):
    page.add_init_script(STAND_INS)
    return page


def after(page, letters):
    """The notes, buzzes, moments and movements that these guesses bring."""
    seen = int(page.locator("#board").get_attribute("data-seen"))
    page.evaluate("Object.assign(window, { notes: [], buzzes: [], moments: [], moved: [] }); 0")
    page.keyboard.type(letters)
    board_has(page, seen=seen + len(letters))
    return page.evaluate("({ notes, buzzes, moments, moved })")


def test_a_hit_a_miss_the_last_miss_and_a_win_are_seen_and_heard(open_page):
    page = start(listening(open_page(**PHONE)))
    hit = after(page, "p")
    assert hit["moments"] == ["tap", "hit"]
    assert hit["moved"] == [["fresh", 0], ["fresh", 110]]
    assert hit["notes"][-3] < hit["notes"][-2] < hit["notes"][-1]
    miss = after(page, "x")
    assert miss["moments"] == ["tap", "miss"]
    assert [name.split()[0] for name, _ in miss["moved"]] == ["words", "scene"]
    assert miss["notes"][-2] > miss["notes"][-1]
    assert miss["buzzes"][-1] == 60
    keyboard = page.locator("#keyboard").bounding_box()
    assert after(page, "bcdfg")["moments"][-1] == "danger"
    assert page.locator("#keyboard").bounding_box() == keyboard
    win = after(page, "nle")
    assert win["moments"][-1] == "win"
    assert any(name.startswith("confetti") for name, _ in win["moved"])
    expect(page.locator("#verdict")).to_have_accessible_description(
        "The answer: anna has apples 88 points"
    )
    expect(page.locator("#counted")).to_have_text("88")
    assert page.locator("#told").bounding_box()["height"] == 1  # The tiles have said it.


def test_reduced_motion_moves_nothing_and_the_mute_is_remembered(open_page):
    page = start(listening(open_page(reduced_motion="reduce")))
    press(page, "Sound")
    page.reload()
    expect(page.get_by_role("button", name="Sound")).to_have_attribute("aria-pressed", "false")
    quiet = after(page, "xbcdfgp")
    assert (quiet["notes"], quiet["buzzes"], quiet["moved"]) == ([], [], [])
    assert page.evaluate("document.getAnimations().length") == 0
    press(page, "Sound")
    win = after(page, "nle")
    assert win["notes"]
    assert win["moved"] == []


def test_a_key_stays_down_until_the_server_answers(page):
    held = []
    page.route("**/guess/", lambda route: held.append(route), times=1)
    start(page).keyboard.type("xn")
    expect(page.locator("#keyboard .down")).to_have_text(["N", "X"])
    while not held:
        page.wait_for_timeout(10)
    board_has(page, seen=0)
    held[0].continue_()
    board_has(page, seen=2)
    expect(page.locator("#keyboard .down")).to_have_count(0)


def test_solve_opens_its_field_and_a_limit_is_stated_when_it_is_met(page):
    expect(start(page).get_by_label("whole answer")).to_be_hidden()
    assert "300" not in page.locator("#tools").text_content()
    page.locator("#solve > summary").click()
    page.keyboard.insert_text("a" * 301)
    page.keyboard.press("Enter")
    expect(page.locator("#typed-error")).to_contain_text("at most 300 characters")
    page.keyboard.press("Escape")
    expect(page.locator("#solve > summary")).to_be_focused()
    expect(page.get_by_label("whole answer")).to_be_hidden()


def test_a_wall_asks_for_its_gesture_and_then_sounds_the_rounds_moments(open_page):
    page = listening(open_page())
    page.goto("/")
    send(page, "/rooms/new/", kind="race")
    page.goto(page.url + "projector/")
    expect(page.get_by_text("Press any key for sound")).to_be_visible()
    page.keyboard.press("a")
    expect(page.get_by_text("Press any key for sound")).to_be_hidden()
    for name in ("countdown", "go", "solve", "reveal", "podium"):
        assert page.evaluate(
            """(name) => {
                notes = [];
                document.dispatchEvent(new CustomEvent("hangman:moment", { detail: { name } }));
                return notes.length;
            }""",
            name,
        )


def send(page, path, **fields):
    """Post as a plain form of the site would."""
    with page.expect_event("load"):
        page.evaluate(
            """([action, fields]) => {
                const make = (tag, values) => Object.assign(document.createElement(tag), values);
                const form = document.body.appendChild(make("form", { method: "post", action }));
                fields.csrfmiddlewaretoken = document.cookie.match(/csrftoken=([^;]*)/)[1];
                for (const [name, value] of Object.entries(fields)) {
                    form.append(make("input", { name, value }));
                }
                form.submit();
            }""",
            [path, fields],
        )


def test_the_endings_of_solo_a_run_a_challenge_and_a_tricky_word_fit_a_small_phone(open_page):
    page = open_page(reduced_motion="reduce", **PHONE)
    parts = ["#coach", "#ending .primary"]
    page.goto("/")
    send(page, "/games/new/", mode="sentence", collection="four")
    send(page, page.url + "solve/", answer="Astronauts photograph magnificent thunderstorms")
    assert_ending_fits(page, ".points", *parts)
    send(page, "/games/new/", mode="run")
    send(page, page.url + "give-up/")
    assert_ending_fits(page, "#points .help", *parts)

    send(page, "/challenges/new/", entries="Astronauts photograph magnificent thunderstorms")
    send(page, page.get_by_label("The link", exact=True).input_value(), name="Ann")
    expect(page.get_by_role("button", name="Sound")).to_have_attribute("aria-pressed", "false")
    send(page, page.url + "give-up/")
    assert_ending_fits(page, *parts)
    send(page, "/tricky/", early="on")
    send(page, page.url + "give-up/")
    assert_ending_fits(page, "#ending .primary")
