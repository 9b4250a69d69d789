from playwright.sync_api import expect

from .steps import PHONE, assert_accessible, assert_ending_fits, board_has, press

SHOW = """(shown) => {
    Object.defineProperty(document, "hidden", {value: !shown, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def test_two_friends_trade_secrets_and_each_page_keeps_up(open_page):
    ann, bo = open_page(), open_page(**PHONE)
    ann.clock.install()
    asked = []
    ann.on("request", lambda request: "/news/" in request.url and asked.append(request.url))
    ann.goto("/duels/new/")
    ann.get_by_label("Your name").fill("Ann")
    ann.get_by_label("Your secret", exact=True).fill("zebra")
    press(ann, "Get the link")
    link = ann.get_by_role("textbox", name="The link").input_value()
    ann.evaluate(SHOW, False)

    bo.goto(link)
    bo.get_by_label("Your name").fill("Bo")
    press(bo, "Accept and play")
    board_has(bo, masked="_____")
    asked.clear()
    ann.clock.run_for(60_000)
    bo.keyboard.type("zebra")
    assert_ending_fits(bo, "#ending p strong", "#coach", "#ending .primary")
    bo.get_by_role("link", name="Send one back").click()
    expect(bo.get_by_label("Your secret", exact=True)).to_be_focused()
    assert_accessible(bo)
    bo.keyboard.type("an ox\n")
    expect(bo.locator("h1")).to_have_text("Waiting for Ann to guess")
    assert asked == []

    ann.evaluate(SHOW, True)
    expect(ann.locator("#announcer")).to_have_text("Your turn: Bo has sent you a secret")
    expect(ann.locator(".duel-score dd")).to_have_text(["0", "1"])
    press(ann, "Guess it")
    board_has(ann, masked="__ __")
    ann.keyboard.type("anox")
    ann.get_by_role("link", name="Send one back").click()
    ann.get_by_label("Your secret", exact=True).fill("half a tho")

    bo.get_by_text("End this duel").click()
    press(bo, "Yes, end it")
    expect(bo.locator("h1")).to_have_text("The duel ended in a draw")
    ann.clock.run_for(5_000)
    expect(ann.locator("#announcer")).to_have_text("The duel ended in a draw")
    ann.keyboard.type("ught")
    expect(ann.get_by_label("Your secret", exact=True)).to_have_value("half a thought")
