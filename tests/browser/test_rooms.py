import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from .steps import PHONE, assert_accessible, assert_ending_fits, board_has, field, press

OFFLINE = re.compile("Failed to load|htmx:|Error Code 404")


def says(page, words):
    expect(page.locator("#round-news")).to_contain_text(words)


def confirm(page, command, answer):
    page.wait_for_timeout(700)  # So that it is no second half of a double tap.
    page.get_by_text(command, exact=True).click()
    press(page, answer)


@pytest.fixture
def gather(open_page):
    def gather(kind, names, rounds=1, **options):
        host = open_page(**options)
        host.goto("/rooms/new/")
        host.get_by_role("radio", name=kind).check()
        host.get_by_text("Level, collection").click()
        host.get_by_label("Collection").select_option("anna")
        host.get_by_label("Rounds").fill(str(rounds))
        host.get_by_text("More choices").click()
        host.get_by_label("Time for a turn").select_option("0")
        press(host, "Open the room")
        host.wait_for_url("**/r/*/")
        players = [open_page(**PHONE, **options) for _ in names]
        for player, name in zip(players, names, strict=True):
            player.goto("/")
            player.get_by_label("Room code").fill(host.url.split("/")[-2].lower())
            press(player, "Join")
            player.get_by_label("Your name").fill(name)
            press(player, "Join")
            player.get_by_role("heading", name=f"You are in, {name}").wait_for()
        return host, *players

    return gather


@pytest.mark.database
def test_a_race_to_the_podium_across_a_killed_server(gather, site):
    host, ann, bo = gather("Race", ["Ann", "Bo"], rounds=2, expect=OFFLINE)
    expect(host.locator("#count")).to_have_text("2 players")
    wall = host.context.new_page()
    wall.goto(host.url + "projector/")
    for page in (host, ann, wall):
        assert_accessible(page)
    press(host, "Start")
    board_has(ann, seen=0)
    field(bo).fill("anna has")
    ann.keyboard.type("nx")
    expect(bo.locator("#roster")).to_contain_text("33%, 1 miss")
    for page in (bo, wall):
        assert_accessible(page)

    site.stop(kill=True)
    expect(ann.get_by_text("Reconnecting")).to_be_visible()
    ann.keyboard.press("p")
    expect(ann.locator("#failure")).to_be_visible()
    site.start()
    board_has(ann, masked="ANNA HAS APP__S")
    expect(ann.get_by_text("Reconnecting")).to_be_hidden()

    ann.keyboard.type("le")
    expect(bo.locator("#roster")).to_contain_text("solved")
    expect(bo.get_by_label("whole answer")).to_be_focused()
    bo.keyboard.type(" apples\n")
    expect(wall.locator("#answer-line")).to_contain_text("anna has apples")
    assert_ending_fits(bo, ".own", "#coach", "#ending > .help")
    press(wall, "Next round")
    says(bo, "Round 2")
    bo.keyboard.type("nple")
    board_has(bo, status="won")
    confirm(host, "End the round", "Yes, show the answer")
    for page in (host, ann, wall):
        expect(page.locator(".place-1")).to_contain_text("Bo")
        assert_accessible(page)
    assert_ending_fits(bo, ".own", "#podium", "#coach", "#ending > .help")
    press(host, "Play again")
    says(ann, "Round 1")


def test_a_team_takes_turns_then_votes(gather, open_page):
    host, ann, bo = gather("Team", ["Ann", "Bo"])
    bo.goto(f"/preferences/?next={urlsplit(bo.url).path}")
    bo.get_by_label("QWERTY").check()
    bo.get_by_label("QWERTY").press("Enter")
    bo.wait_for_url("**/r/*/")
    press(host, "Start")
    says(ann, "Your turn")
    says(bo, "Ann to play")
    field(bo).fill("half typed")
    asked = []
    bo.on("request", lambda request: request.url == bo.url and asked.append(request))
    ann.locator("#key-N").tap()
    says(bo, "Your turn")
    board_has(bo, masked="ANNA HAS A____S", seen=1)
    expect(bo.locator("#key-N")).to_have_attribute("aria-disabled", "true")
    assert asked == []  # The stream brought it.
    expect(bo.locator("#keyboard button").first).to_have_text("Q")
    expect(bo.locator("#mute")).to_have_attribute("aria-pressed", "false")
    expect(bo.get_by_label("whole answer")).to_have_value("half typed")
    expect(bo.get_by_label("whole answer")).to_be_focused()
    plain = [open_page(java_script_enabled=False, reduced_motion="reduce") for _ in range(3)]
    for number, page in enumerate(plain):
        page.goto(host.url)
        page.get_by_label("Your name").fill(f"Plain {number}")
        press(page, "Join")
    says(ann, "Vote for a letter")
    for page in (ann, *plain):
        page.locator("#key-P").click()
    expect(bo.locator(".tally")).to_contain_text("P 4")
    assert_accessible(bo)
    says(host, "The team is voting")
    expect(host.locator("#key-Q")).to_be_hidden()
    host.keyboard.press("q")
    bo.locator("#key-X").tap()
    for seen, letter in enumerate("LE", 2):
        board_has(ann, seen=seen)
        board_has(host, seen=seen)
        ann.locator(f"#key-{letter}").tap()
        says(ann, f"You voted for {letter}")
        host.wait_for_timeout(700)
        press(host, "Play the top vote")
    expect(bo.locator(".place-1")).to_contain_text("Ann")
    assert_ending_fits(bo, ".own", "#podium", "#coach", "#ending > .help")
    expect(plain[0].frame_locator("iframe").get_by_text("moved on")).to_be_visible()
    plain[0].get_by_role("link", name="Look again").click()
    expect(plain[0].locator("#podium")).to_be_visible()


def test_setters_take_turns_even_without_the_stream(gather):
    host, ann, bo = gather("Setter", ["Ann", "Bo"], rounds=2)
    bo.route("**/events/", lambda route: route.fulfill(status=204))
    bo.reload()
    for button, setter, racer in [("Start", ann, bo), ("Next round", bo, ann)]:
        press(host, button)
        setter.get_by_label("Your secret").fill("123")
        press(setter, "Set it")
        expect(setter.get_by_text("Write at least one word")).to_be_visible()
        assert_accessible(setter)
        setter.get_by_label("Your secret").fill("an ox")
        press(setter, "Set it")
        board_has(racer, masked="__ __")
        racer.keyboard.type("anox")
    expect(bo.locator("#podium")).to_contain_text("480 points")
    expect(bo.get_by_text("Reconnecting")).to_be_hidden()


def test_one_screen_with_a_hidden_secret(gather):
    (host,) = gather("One screen", [])
    host.get_by_text("Use my own secret").click()
    assert_accessible(host)
    host.get_by_label("hidden as you type").fill("oxx")
    press(host, "Start")
    host.get_by_text("Retype the secret").click()
    host.get_by_label("The secret again").fill("ox")
    press(host, "Start the round over")
    board_has(host, masked="__")
    host.keyboard.type("qo")
    board_has(host, seen=2)
    assert_accessible(host)
    press(host, "Undo")
    says(host, "Team 2 to play")
    press(host, "One more miss")
    board_has(host, remaining=7, seen=1)
    host.locator("#key-X").click()
    press(host, "Reveal")
    expect(host.locator(".place-1")).to_contain_text("Team 2")


def test_a_dropped_network_and_a_removal_each_say_so(gather):
    host, ann = gather("Race", ["Ann"], expect=OFFLINE)
    ann.context.set_offline(True)
    expect(ann.get_by_text("Reconnecting")).to_be_visible()
    press(host, "Start")
    ann.context.set_offline(False)
    board_has(ann, seen=0)
    expect(host.get_by_role("button", name="Pause")).to_be_focused()
    dropped = ann.locator("#board").get_attribute("data-guess-url")
    ann.context.set_offline(True)
    ann.keyboard.press("x")
    with host.expect_response("**/skip/"):
        confirm(host, "Skip this one", "Yes, for no points")
    expect(host.get_by_role("button", name="Yes, for no points")).to_be_hidden()
    ann.context.set_offline(False)
    expect(ann.locator("#board")).not_to_have_attribute("data-guess-url", dropped)
    host.get_by_role("link", name="Manage players").click()
    assert_accessible(host)
    host.get_by_text("Remove", exact=True).click()
    press(host, "Yes, remove")
    expect(ann.get_by_text("removed you")).to_be_visible()
    for path in (ann.url, "/r/NOPE/", "/rooms/new/"):
        ann.goto(path)
        assert_accessible(ann)
