import html
import re
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from games.common import limits
from games.duels.services import keeping
from games.models import Duel, Player, Secret, Side
from tests.helpers import HTMX, board_of, letters_of, queries, text_of


def accept(browser, url):
    return browser.post(url, {"name": "Bo"}).url


def watched(page):
    return html.unescape(re.search(r'data-watch="([^"]+)"', page.text)[1])


def test_two_friends_trade_secrets_with_plain_forms(client, bo, duel_url):
    assert f'value="http://testserver{duel_url}"' in client.get(duel_url).text
    game = accept(bo, duel_url)
    board = bo.get(game)
    assert (board_of(board)["masked"], board_of(board)["remaining"]) == ("_____", "7")
    assert "From Ann" in text_of(board)
    assert "Stripes" in text_of(board)
    bo.post(game + "solve/", {"answer": "<i>horse"})
    ending = bo.post(game + "solve/", {"answer": "zebra"}, headers=HTMX).text
    assert re.findall(r'(?:<button|class="button)[^>]*>([^<]*)', ending) == ["Send one back"]
    assert bo.post(duel_url + "secret/", {"secret": "an ox"}).url == duel_url

    page = text_of(client.get(duel_url))
    assert "Ann (you) 0 Bo 1 Your turn: Bo has sent you a secret" in page
    assert re.search(r"zebra Clue: Stripes Par \d+: .* Bo solved it with 1 miss", page)
    replay = client.get(duel_url + "replay/1/")
    assert "1. “&lt;i&gt;horse” is not the answer." in replay.text
    assert board_of(client.post(duel_url, follow=True))["masked"] == "__ __"
    assert "Bo won the duel You ended it." in text_of(client.post(duel_url + "end/", follow=True))
    assert "You won the duel! Ann ended it." in text_of(bo.get(duel_url))
    assert "1. The duel ended." in text_of(bo.get(duel_url + "replay/2/"))


def test_a_preview_says_who_asks_and_is_the_same_for_any_secret(client, duel_url):
    fields = {"name": "Ann", "secret": "el pequeño ñandú", "language": "es"}
    pages = [Client().get(url).text for url in (duel_url, client.post("/duels/new/", fields).url)]
    assert '<meta property="og:title" content="Ann challenges you to a duel">' in pages[0]
    assert len({re.sub(r'value="[^"]+"|/d/\w+/', "", page) for page in pages}) == 1
    assert (Side.objects.count(), Player.objects.count()) == (2, 1)


def test_a_name_stays_text(client, bo, db):
    url = client.post("/duels/new/", {"name": '"><i>%s', "secret": "<i>ox", "clue": "<i>"}).url
    pages = [bo.get(url), bo.get(accept(bo, url)), bo.get(url), bo.get("/"), client.get(url)]
    assert [("<i>" in p.text, "&lt;i&gt;" in p.text) for p in pages] == [(False, True)] * 5


def test_the_starter_cannot_accept_and_a_third_is_told_that_it_is_taken(client, bo, duel_url):
    assert "your own duel" in text_of(client.post(duel_url, {"name": "Me"}, follow=True))
    assert "Type a name." in text_of(bo.post(duel_url, {"name": " "}))
    accept(bo, duel_url)
    third = Client()
    for page in (
        third.get(duel_url + "secret/", follow=True),
        third.post(duel_url, {"name": "Cy"}),
    ):
        assert "This duel is taken" in text_of(page)
        assert 'href="/duels/new/"' in page.text
    tries = [third.post(duel_url + p, {"secret": "ox"}) for p in ("secret/", "end/")]
    assert [reply.status_code for reply in (*tries, third.get(duel_url + "news/"))] == [404] * 3
    assert (client.get(duel_url + "end/").status_code, Player.objects.count()) == (405, 2)


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("name", "x" * 25),
        ("secret", ""),
        ("secret", "x" * 201),
        ("secret", "жираф"),
        ("clue", "x" * 201),
    ],
    ids=["long name", "no secret", "long secret", "other letters", "long clue"],
)
def test_bad_input_gets_a_message_beside_its_field_and_is_kept(client, db, field, value):
    typed = {"name": "Ann", "secret": "zebra", "clue": "Stripes", field: value}
    page = client.post("/duels/new/", typed).text
    assert re.findall(r'id="id_(\w+)_error"', page) == [field]
    assert all(f'value="{kept}"' in page for kept in typed.values() if kept)
    assert not Player.objects.exists()


def test_a_reply_keeps_the_language_and_one_that_comes_too_late_keeps_its_text(client, bo, db):
    url = client.post("/duels/new/", {"name": "Ann", "secret": "жираф", "language": "ru"}).url
    bo.post(accept(bo, url) + "give-up/")
    bo.post(url + "secret/", {"secret": "слон"})
    client.post(client.post(url).url + "give-up/")
    assert "1. Ann gave up." in text_of(bo.get(url + "replay/2/"))
    bo.post(url + "end/")
    page = client.post(url + "secret/", {"secret": "ёжик"})
    assert ("that secret was not sent" in page.text, 'value="ёжик"' in page.text) == (True, True)
    assert list(Secret.objects.values_list("language", flat=True)) == ["ru", "ru"]


def test_starting_is_rate_limited(client, duel_url, monkeypatch):
    monkeypatch.setattr(limits, "DUELS", limits.DUELS._replace(per_player=1))
    assert client.post("/duels/new/", {"name": "Ann", "secret": "ox"}).status_code == 429


def test_no_byte_holds_a_secret_or_its_par_before_its_time(client, bo, duel_url):
    Secret.objects.update(par=987)
    stranger, anns_key = Client(), Side.objects.get().key

    def look_everywhere(game=""):
        paths = [duel_url + part for part in ("", "secret/", "news/", "replay/1/", "?page=2")]
        paths += ["/", "/duels/", "/duels/news/?mark=0", "/stats/", "/account/download/"]
        paths += [game + part for part in ("", "review/", "review/line/") if game]
        return [browser.get(path) for browser in (bo, stranger) for path in paths]

    received = look_everywhere()
    assert not any("STRIPES" in letters_of(reply) for reply in received)
    game = accept(bo, duel_url)
    received += [bo.post(game + "guess/", {"letter": key}, headers=HTMX) for key in "ex"]
    received += [bo.post(duel_url + "secret/", {"secret": "ox"}), *look_everywhere(game)]
    for reply in received:
        assert "ZEBRA" not in letters_of(reply) + str(reply.headers).upper()
        assert not re.search(r"(Par|is|\"par\":) 987", reply.text)
        assert anns_key not in reply.text
    bo.post(game + "give-up/")
    assert "zebra Clue: Stripes Par 987" in text_of(bo.get(duel_url))
    assert client.get(game).status_code == 404


def test_news_is_empty_until_the_other_moves(client, bo, duel_url):
    page, home = client.get(duel_url), watched(client.get("/"))
    assert [client.get(url).status_code for url in (watched(page), home)] == [204, 204]
    game = accept(bo, duel_url)
    for path, data, said in [
        (game + "guess/", {"letter": "e"}, "_E___"),
        (game + "give-up/", {}, "You stumped Bo."),
        (duel_url + "secret/", {"secret": "ox"}, "Your turn"),
    ]:
        bo.post(path, data)
        page = client.get(watched(page))
        assert said in text_of(page)
        assert client.get(watched(page)).status_code == 204
    assert 'data-news="It is your turn in 1 duel."' in client.get(home).text


def test_the_private_link_lets_another_device_in_but_not_by_a_look(client, duel_url):
    private, laptop = re.search(r"/duels/open/[\w-]+/", client.get(duel_url).text)[0], Client()
    assert "Continue as Ann" in text_of(laptop.get(private))
    assert "challenges you" in text_of(laptop.get(duel_url))
    for page in (laptop.post(private, follow=True), client.get(duel_url)):
        assert "Send this link to a friend" in text_of(page)
    assert "You would lose your duels" in text_of(laptop.get("/account/"))


def test_an_ended_duel_leaves_the_home_page_and_its_game_outlasts_it(client, bo, duel_url):
    game = accept(bo, duel_url)
    client.post(duel_url + "end/")
    assert "Your duels Ann Ended" in text_of(bo.get("/"))
    Duel.objects.update(active_at=timezone.now() - timedelta(days=8))
    assert (duel_url in bo.get("/").text, duel_url in bo.get("/duels/").text) == (False, True)
    keeping.remove(Duel.objects.values_list("pk", flat=True))
    assert "Start another duel" in text_of(bo.get(game))


def test_a_long_duels_page_takes_a_flat_number_of_queries(pair, client):
    client.post(f"/duels/open/{pair.duel.side_of(pair.ann).key}/")
    url, counts = f"/d/{pair.token}/", []
    for exchanges in (1, 11):
        for player in [pair.bo, pair.ann] * exchanges:
            pair.solve(player)
            pair.send(player, "ox")
        client.get(url)
        with queries() as made:
            page = client.get(url)
        with queries() as asked:
            client.get(watched(page))
        counts.append((len(made), len(asked)))
    assert counts == [(9, 6)] * 2
    assert "Ann (you) 12 Bo 12" in text_of(page)
    assert "zebra" in text_of(client.get(url + "?page=2"))
