import re
from itertools import pairwise, product
from pathlib import Path

import pytest
from django.conf import settings
from django.test import Client

from games.common.drawings import DRAWINGS
from games.common.prizes import PRIZES, open_choices, prizes_of
from games.models import Game
from games.play.services import stats

CSS = Path(settings.STATICFILES_DIRS[0]) / "css"


def win(client, game_url, wins):
    """Win the game, as the last of so many wins."""
    page = client.post(game_url + "solve/", {"answer": "anna has apples", "seen": 0}, follow=True)
    game = Game.objects.get()
    for _ in range(wins - 1):
        game.pk = None
        game.save()
    return client.get(game_url) if wins > 1 else page


def test_the_ladder_climbs_to_hundreds_and_has_every_drawing():
    steps = [prize.wins_needed for prize in PRIZES if prize.wins_needed]
    assert all(lower < higher for lower, higher in pairwise([15, *steps]))
    assert steps[-1] == 500
    assert {prize.key for prize in prizes_of("drawing")} == set(DRAWINGS)
    assert {"gallows", "rocket"} < dict(open_choices("drawing", 0, "")).keys()


def test_the_next_unlock_is_always_known(db):
    assert all(stats.progress(wins).next for wins in (15, 18, 99, 499))
    assert stats.progress(18).just_opened == ["Plum ink"]
    assert stats.progress(19).prize is stats.progress(0).prize is stats.progress(500).next is None
    assert stats.progress(15, with_prizes=False).next is None


def test_a_win_offers_its_prize_which_then_lasts(client, game_url):
    page = win(client, game_url, 18).text
    assert "Unlocked: Plum ink!" in page
    assert "3 more wins unlock “Cake”" in page
    assert '<button name="ink" value="plum">' in page
    assert client.post("/prizes/", {"ink": "plum", "next": game_url}).url == game_url
    client.post("/preferences/", {"theme": "dark"})
    assert 'data-theme="dark" data-ink="plum"' in client.get("/").text
    client.post("/prizes/", {"ink": ""})
    assert "prizes.css" not in client.get("/").text


def test_a_title_and_a_drawing_show_once_picked(client, game_url):
    win(client, game_url, 25)
    client.post("/prizes/", {"title": "hunter", "drawing": "cake"})
    assert "Letter Hunter</strong>" in client.get("/stats/").text
    assert 'data-drawing="cake"' in client.get(game_url).text


@pytest.mark.parametrize("pick", [{"ink": "plum"}, {"drawing": "dragon"}, {"paper": "x"}])
def test_a_prize_that_is_not_won_is_refused(client, db, pick):
    assert "You have not won that prize yet." in client.post("/prizes/", pick).text
    assert "preferences" not in client.session


def test_settings_offer_no_locked_drawing_but_rooms_and_lists_offer_all(client, anna):
    assert "Select a valid choice" in client.post("/preferences/", {"drawing": "dragon"}).text
    for page in ("/rooms/new/", "/challenges/new/"):
        assert 'value="dragon"' in client.get(page).text


def test_a_pupil_has_their_own_drawing_on_any_device(client, cards, anna):
    def drawing_on(device):
        game = device.post("/games/new/", {"mode": "sentence"}, follow=True)
        return re.search(r'data-drawing="(\w+)"', game.text)[1]

    tablet, phone = Client(), Client()
    tablet.post("/preferences/", {"drawing": "gallows"})
    tablet.post(cards[0])
    for page in ("/preferences/", "/prizes/"):
        assert "gallows" not in tablet.get(page).text.lower()
        tablet.post(page, {"drawing": "gallows"})
    assert drawing_on(tablet) == "rocket"
    tablet.post("/prizes/", {"drawing": "flower"})
    phone.post(cards[0])
    assert drawing_on(phone) == "flower"
    tablet.post("/me/sign-out/")
    assert drawing_on(tablet) == "gallows"


def luminance(colour):
    parts = [int(colour[place : place + 2], 16) / 255 for place in (1, 3, 5)]
    linear = [p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize(("theme", "ink", "paper"), [(0, "pen", "tint"), (1, "chalk", "slate")])
def test_every_ink_can_be_read_on_every_paper(theme, ink, paper):
    site, prizes = (CSS / "site.css").read_text(), (CSS / "prizes.css").read_text()

    def of_site(*names):
        return [re.findall(rf"--{name}: (#\w+)", site)[theme] for name in names]

    def of_prizes(kind, name):
        rules = (rf'\[data-{kind}="{p.key}"\] .*--{name}: (#\w+)' for p in prizes_of(kind))
        return [re.search(rule, prizes)[1] for rule in rules]

    inks, papers = of_prizes("ink", ink), of_prizes("paper", paper)
    papers += re.findall(r"--glow: ([^;]+)", prizes)[theme].split(", ")
    pairs = [
        *product(inks + of_site("soft", "accent", "good", "miss"), papers),
        *product(inks, of_site("sheet", "wash", "good-wash", "miss-wash")),
    ]
    for pair in pairs:
        darker, lighter = sorted(map(luminance, pair))
        assert (lighter + 0.05) / (darker + 0.05) >= 4.5, pair
