"""The teacher's pages of results."""

import csv
import re
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from games.classes.services import classes, roster
from games.models import Challenge, Room
from hangman_site import lanes
from tests.helpers import NOW, queries, text_of


@pytest.fixture
def home(client, school_class):
    return client.get(f"/classes/open/{school_class.secret}/").url


@pytest.fixture
def week(pupils, dictate, hand_in):
    """Ada has finished, Ben has begun, and Cem has not."""
    work = dictate("said", "were", "the")
    hand_in(pupils[0], work, "sed", "wur", "=")
    hand_in(pupils[1], work, "sed")
    return work


def rows_of(page):
    return [text_of(row) for row in re.findall(r"(?s)<tr[ >].*?</tr>", page.text)]


def pages_of(home, pupil, work):
    results = ["results/", f"results/{pupil.pk}/", f"lists/{work.pk}/report/"]
    return [home + path for path in [*results, "reteach/", "report.csv"]]


def test_the_grid_says_each_state_in_words(client, home, pupils, week, dictate):
    yesterday = timezone.localdate() - timedelta(days=1)
    dictate("come", title="Catch-up", due_on=yesterday, pupil_ids=[pupils[2].pk])
    assert rows_of(client.get(home + "results/"))[1:] == [
        "Whole class 25% 25% 1/3 done – 0/1 done",
        "Ada 33% ✓ 1/3 done – not assigned",
        "Ben 0% under way 0/1 so far – not assigned",
        "Cem – 1 late not begun late",
    ]


def test_a_class_is_one_page_and_a_year_group_several(client, home, school_class, week):
    def names(query=""):
        return re.findall(r"<bdi>(Kim \d+)</bdi>", client.get(home + "results/" + query).text)

    roster.add(school_class, [f"Kim {number}" for number in range(4, 37)], now=NOW)
    assert names()[-1] == "Kim 36"
    roster.add(school_class, ["Kim 37"], now=NOW)
    assert names() + names("?page=2") == [f"Kim {number}" for number in range(4, 38)]
    assert names("?page=x") == names()


def test_every_list_is_in_one_of_the_tables(client, home, dictate):
    for number in range(1, 11):
        dictate("said", title=f"Week {number}")
    page = client.get(home + "results/").text
    assert page.count("<table") == 2
    assert re.findall(r"Week (\d+)", page) == [str(number) for number in range(10, 0, -1)]


def test_a_pupils_page_has_their_words_and_trend(client, home, pupils, week, dictate, hand_in):
    later = dictate("come", "said", title="Week 2")
    hand_in(pupils[0], later, "=", "=", now=NOW + timedelta(weeks=1))
    page = client.get(f"{home}results/{pupils[0].pk}/")
    assert rows_of(page)[1:3] == ["were wur 0/1 ☆☆☆", "said sed 1/2 ★☆☆"]
    assert "Rising. 100% in the latest week, after 33% in the one before." in text_of(page)
    assert "★☆☆ come the" in text_of(page)


def test_each_empty_page_says_what_comes_next(client, home, pupils, school_class):
    assert "Assign a list" in client.get(home + "results/").text
    assert "Nothing to reteach" in client.get(home + "reteach/").text
    assert "No word has been played" in client.get(f"{home}results/{pupils[0].pk}/").text
    school_class.pupils.all().delete()
    assert "no pupils yet" in client.get(home + "results/").text


def as_shown(page):
    """What the form sends if nothing is changed."""
    language = re.search(r'name="language" value="(\w+)"', page.text)[1]
    return {"language": language, "word": re.findall(r'value="([^"]+)" checked', page.text)}


def test_one_click_assigns_the_words_by_the_last_rules(client, home, school_class, week):
    page = client.get(home + "reteach/")
    assert "said Tricky for 2 of 2 sed ×2 Ada, Ben were Tricky for 1 of 1" in text_of(page)
    assert client.post(home + "reteach/", as_shown(page)).url == home
    made = school_class.assignments.last().challenge
    assert [entry.text for entry in made.entries.all()] == ["said", "were"]
    assert made.spell_only


def test_a_reteach_list_is_due_in_a_week_unless_the_day_is_changed(
    client, home, school_class, week
):
    page, day = client.get(home + "reteach/"), timezone.localdate() + timedelta(weeks=1)
    assert f'name="due_on" value="{day}"' in page.text
    refused = client.post(home + "reteach/", {"language": "en", "word": "WERE", "due_on": "soon"})
    assert "Give a day as" in refused.text
    assert as_shown(refused)["word"] == ["WERE"]
    client.post(home + "reteach/", as_shown(refused) | {"due_on": day})
    assert [one.due_on for one in school_class.assignments.order_by("pk")] == [None, day]


def test_the_class_page_counts_who_has_done_the_latest_list(client, home, pupils, week):
    assert "1/3 done" in text_of(client.get(home))
    client.post(f"{home}lists/{week.pk}/", {"pupils": pupils[1].pk})
    assert "0/1 done" in text_of(client.get(home))


def test_a_list_s_report_leads_to_reteach_and_not_out_of_the_class(client, home, week):
    page = client.get(f"{home}lists/{week.pk}/report/").text
    assert f'href="{home}reteach/"' in page
    assert "New challenge" not in page


def test_a_misspelling_that_is_repeated_shows_once(client, home, pupils, week, dictate, hand_in):
    hand_in(pupils[0], dictate("said"), "sed")
    assert "said sed 0/2" in text_of(client.get(f"{home}results/{pupils[0].pk}/"))


def test_each_page_of_a_class_has_a_title_of_its_own(client, home, week):
    paths = ["", "results/", "reteach/", "pupils/", "cards/", "assign/", f"lists/{week.pk}/"]
    titles = {re.search("<title>(.*)</title>", client.get(home + path).text)[1] for path in paths}
    assert len(titles) == len(paths)


def test_one_click_opens_a_room_of_the_words(client, home, school_class, week):
    sent = client.post(home + "reteach/", {"language": "en", "word": "WERE", "room": ""})
    room = Room.objects.get(school_class=school_class)
    assert sent.url == f"/r/{room.code}/"
    assert [puzzle[0] for puzzle in room.puzzles] == ["were"]


@pytest.mark.parametrize("sent", [{}, {"language": "en", "word": ["THE", "\0"]}])
def test_no_list_is_made_of_no_words(client, home, week, sent):
    assert "Tick at least one word." in client.post(home + "reteach/", sent, follow=True).text
    assert Challenge.objects.count() == 1


def test_reteach_has_a_page_for_each_language(client, home, pupils, week, dictate, hand_in):
    hand_in(pupils[0], dictate("Käse", language="de"), "Kese")
    assert as_shown(client.get(home + "reteach/")) == {"language": "en", "word": ["SAID", "WERE"]}
    assert as_shown(client.get(home + "reteach/?language=de"))["word"] == ["KÄSE"]


def test_what_people_typed_stays_text(client, home, school_class, dictate, hand_in):
    [pupil] = roster.add(school_class, ["=<x-a>Kim"], now=NOW)
    work = dictate("said", "<x>were", title="+<x-b>")
    hand_in(pupil, work, "@<x-c>sed", "<x-d>wur")
    for days in (1, 2, 3):  # A learnt word is shown by other code than a tricky one.
        hand_in(pupil, dictate("<x>were"), "=", now=NOW + timedelta(days=days))
    *pages, sheet = (client.get(path).text for path in pages_of(home, pupil, work))
    assert not any(re.search("<x[->]", page) for page in pages)
    assert "&lt;x-d&gt;wur" in pages[1]
    said = next(row for row in csv.reader(sheet.splitlines()) if "Kim" in row[0])
    assert (said[0], said[8], said[10]) == ("'=<x-a>Kim", "'@<x-c>sed", "'+<x-b>")


def test_a_large_sheet_is_streamed_in_the_bulk_lane(client, home, week, monkeypatch):
    whole = client.get(home + "report.csv")
    assert whole["Content-Disposition"] == 'attachment; filename="year-3.csv"'
    assert len(whole.text.splitlines()) == 1 + 3 * 3
    monkeypatch.setattr("games.common.downloads.PIECE_SIZE", 10)
    monkeypatch.setattr("games.classes.services.sheets.BATCH_SIZE", 2)
    pieces = client.get(home + "report.csv?separator=semicolon").streaming_content
    assert b"".join(pieces) == whole.content.replace(b",", b";")
    assert lanes.lane_for({"method": "GET", "path": home + "report.csv"}) is lanes.BULK


def test_results_are_for_the_classs_teacher_alone(client, home, school_class, pupils, week):
    as_pupil = Client()
    as_pupil.post(f"/p/{pupils[0].code}/")
    for path in pages_of(home, pupils[0], week):
        assert [b.get(path).status_code for b in (client, as_pupil, Client())] == [200, 404, 404]
    assert as_pupil.post(home + "reteach/", {"language": "en", "word": "SAID"}).status_code == 404

    other = classes.create(school_class.teacher, "Year 4", [], now=NOW)
    other_home = client.get(f"/classes/open/{other.secret}/").url
    found = [client.get(path).status_code for path in pages_of(other_home, pupils[0], week)]
    assert found == [200, 404, 404, 200, 200]


def test_no_page_of_a_class_asks_more_as_it_grows(
    client, home, school_class, pupils, week, dictate, hand_in
):
    client.post(home + "link/on/")
    school_class.refresh_from_db()
    as_pupil, ada = Client(), pupils[0]
    as_pupil.post(f"/p/{ada.code}/")
    kept = ["", "assign/", "assign/existing/", f"lists/{week.pk}/", "pupils/", "cards/", "room/"]
    teachers = ["/", *(home + path for path in kept), *pages_of(home, ada, week)[:-1]]
    own = ["/", "/me/", "/tricky/", f"/p/{ada.code}/", f"/t/{school_class.token}/"]

    def count(browser, path):
        with queries() as made:
            assert browser.get(path).status_code == 200
        return path, len(made)

    def counts():
        return [count(client, path) for path in teachers] + [count(as_pupil, path) for path in own]

    before = counts()
    added = roster.add(school_class, ["Dev", "Eli"], now=NOW)
    for number, words in enumerate([("come", "some"), ("one", "two"), ("once", "said")], 1):
        some = [ada.pk, added[0].pk] if number > 1 else None
        work = dictate(*words, due_on=NOW.date(), pupil_ids=some)
        for pupil in (ada, added[0]):
            hand_in(pupil, work, "wrong", "=", now=NOW + timedelta(weeks=number))
    hand_in(added[1], week, "zed", "=", "=")
    assert counts() == before
