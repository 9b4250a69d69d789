import re

from django.test import Client

from tests.helpers import board_of, queries, text_of


def test_the_report_keeps_names_as_text_and_its_queries_flat(client, url, link):
    counts = []
    for names in (["=1+1"], ["<i>Bo", "Sam", "sam", "Sam"]):
        for name in names:
            pupil = Client()
            pupil.post(pupil.post(link, {"name": name}).url + "give-up/")
        with queries() as made:
            page = client.get(url + "report/")
        counts.append(len(made))
    assert counts[0] == counts[1]
    assert "&lt;i&gt;Bo" in page.text
    assert "Sam (2)" in page.text
    download = client.get(url + "report/?format=csv")
    assert download["Content-Disposition"].startswith("attachment")
    assert "1+1" in download.text
    assert not re.search(r'(^|[,\n])"?=', download.text)
    assert "Most missed" in client.post(url + "report/", follow=True).text


def test_a_rooms_report_is_its_hosts(client, url):
    room, pupil = client.post(url + "room/", {"kind": "race"}).url, Client()
    pupil.post(room + "join/", {"name": "Ann"})
    client.post(room + "start/")
    pupil.post(board_of(pupil.get(room))["guess-url"], {"letter": "x"})
    assert not re.search("zebra|quokka", client.get(room + "report/").text)
    client.post(room + "end/")
    assert "not finished, 1" in text_of(client.get(room + "report/"))
    assert room + "report/" in client.get(url).text
    assert pupil.get(room + "report/").status_code == 404
    assert "1 entry" in client.post(room + "report/", follow=True).text


def test_half_done_homework_shows_as_that_in_the_report_and_at_home(client, url, link):
    pupil = Client()
    for played, row in [(1, "Ann 1/2 1 played"), (2, "Ann 2/2 won")]:
        game = pupil.post(link, {"name": "Ann"}).url
        for answer in ("zebra", "quokka"):
            pupil.post(game + "solve/", {"answer": answer})
        assert row in text_of(client.get(url + "report/"))
        assert (link in pupil.get("/").text) == (played < 2)
