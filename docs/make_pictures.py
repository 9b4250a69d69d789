"""Make the README's pictures, on a site of their own: `python -m docs.make_pictures`."""

import os
import re
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, expect, sync_playwright

from tests.servers import Site, Visitor

HERE = Path(__file__).parent
SENTENCE = "Owls hunt while others sleep"
SEED = f"""
from sentences.models import Collection, Sentence
for slug, name, text in [("owls", "Night life", {SENTENCE!r}), ("word", "Music", "trumpet")]:
    made = Collection.objects.create(name=name, slug=slug)
    made.sentences.add(Sentence.objects.filter(text__iexact=text).get())
"""
#: Each racer's name, and the letters that they have tried.
RACERS = {"Mum": "eotn", "Dad": "eaib", "Gran": "eotnhsl", "Pip": "zeos", "Ziggy": "ea"}


def play(page: Page, letters: str) -> None:
    for seen, letter in enumerate(letters, start=1):
        page.keyboard.press(letter)
        expect(page.locator("#board")).to_have_attribute("data-seen", str(seen))


def game(page: Page, site: Site) -> None:
    page.goto("/preferences/")
    page.get_by_role("radio", name="Balloons").check()
    page.get_by_role("button", name="Save").press("Enter")
    page.wait_for_load_state()
    page.goto("/alone/")
    page.locator("button[value=owls]").press("Enter")
    page.wait_for_url("**/games/*/")
    play(page, "aimu")


def review(page: Page, site: Site) -> None:
    player = Visitor(site.url)
    player.post("/games/new/", mode="medium", collection="word")
    path = player.path
    for letter in "eazrtoupm":
        player.post(path + "guess/", letter=letter)
    look_as(page, player, path + "review/")


def race(page: Page, site: Site) -> None:
    host = Visitor(site.url)
    host.post("/rooms/new/", kind="race", mode="blank", collection="owls")
    room, racers = host.path, {name: Visitor(site.url) for name in RACERS}
    for name, racer in racers.items():
        racer.post(room + "join/", name=name)
    host.post(room + "start/")
    for name, racer in racers.items():
        guess = re.findall(r'data-guess-url="([^"]+)"', racer.get(room))[0]
        for letter in RACERS[name]:
            racer.post(guess, letter=letter)
    page.emulate_media(color_scheme="dark")
    look_as(page, host, room + "projector/")
    page.get_by_text("Press any key for sound").evaluate("(note) => note.remove()")


def school_class(page: Page, site: Site) -> None:
    secret = site.python("from docs.made_up_class import fill; print(fill())")
    page.goto(f"/classes/open/{secret}/")
    page.goto(page.url + "results/")


def look_as(page: Page, visitor: Visitor, path: str) -> None:
    session = visitor.cookie("sessionid")
    page.context.add_cookies([{"name": "sessionid", "value": session, "url": visitor.url}])
    page.goto(path)


def main() -> None:
    with (
        TemporaryDirectory() as folder,
        Site(Path(folder), DATABASE_URL="").start() as site,
        sync_playwright() as playwright,
    ):
        site.python(SEED)
        chromium = os.environ.get("HANGMAN_BROWSER") or shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=chromium)
        scenes = {"game": game, "review": review, "race": race, "class": school_class}
        for name, scene in scenes.items():
            page = browser.new_page(base_url=site.url, reduced_motion="reduce")
            page.set_viewport_size({"width": 1060, "height": 680})
            scene(page, site)
            page.screenshot(path=HERE / f"{name}.png")


if __name__ == "__main__":
    main()
