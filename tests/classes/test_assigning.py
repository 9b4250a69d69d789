"""Giving a class its lists, and what its secret link opens of them."""

import re
from datetime import date

import pytest
from django.test import Client

from games.challenges.forms import ChallengeForm
from games.challenges.services import challenges
from games.classes.services import assignments, rooms
from games.common.errors import NotFound
from games.models import Assignment, Challenge, Pupil, SchoolClass
from tests.helpers import NOW, text_of

UNUSUAL = {
    **{"language": "de", "max_misses": 9, "max_hints": -1, "seconds": 30, "play_as": "dictation"},
    **{
        name: "on"
        for name, f in ChallengeForm.base_fields.items()
        if f.widget.input_type == "checkbox"
    },
}


def latest():
    return Assignment.objects.latest("pk")


def test_entries_alone_make_homework_for_all(client, class_url):
    assert client.post(class_url + "assign/", {"entries": "said\nwere"}).url == class_url
    made = latest()
    assert (made.for_all, made.with_tricky_words, made.due_on) == (True, True, None)
    assert made.challenge.options == challenges.by_default().options
    assert "said were" in text_of(client.get(class_url))
    assert "Your challenges" not in client.get("/teach/").text


def test_the_class_remembers_every_choice_until_the_page_clears_it(client, class_url):
    client.post(class_url + "assign/", {"entries": "Käse", **UNUSUAL})
    first = latest().challenge
    page = client.get(class_url + "assign/").text
    assert '<option value="de" selected>' in page
    assert re.search(r'name="capitals_count"[^>]* checked', page)
    client.post(class_url + "assign/", {"entries": "Fuß"})
    assert (latest().challenge != first, latest().challenge.options) == (True, first.options)
    client.post(class_url + "assign/", {"entries": "Maus", "whole_form": "on"})
    assert (latest().challenge.capitals_count, latest().with_tricky_words) == (False, False)


def test_a_list_goes_to_some_pupils_and_other_classes_by_its_dates(client, class_url):
    other = client.post("/classes/new/", {"pupils": "Zoe"}).url.split("/")[2]
    benno = Pupil.objects.get(name="Benno")
    terms = {"starts_on": "2030-01-07", "due_on": "2030-01-11", "pupils": benno.pk}
    client.post(class_url + "assign/", {"entries": "said", "classes": other, **terms})
    here, there = Assignment.objects.order_by("pk")
    assert (list(here.pupils.all()), here.for_all, there.for_all) == ([benno], False, True)
    assert (there.challenge, there.due_on) == (here.challenge, date(2030, 1, 11))
    assert "Starts 7 Jan · Due 11 Jan · For 1 pupil" in text_of(client.get(class_url))

    url = f"{class_url}lists/{here.pk}/"
    assert re.findall(r'name="pupils" value="(\d+)" checked', client.get(url).text) == [
        str(benno.pk)
    ]
    client.post(url, {"due_on": "2030-01-18"})
    here.refresh_from_db()
    assert (here.starts_on.day, here.due_on.day, here.for_all) == (7, 18, False)
    client.post(url, {"whole_form": "on"})
    here.refresh_from_db()
    assert (here.starts_on, here.due_on, here.for_all) == (None, None, True)
    client.post(url + "withdraw/")
    assert list(Challenge.objects.get().assignments.all()) == [there]


def test_bad_terms_make_no_list_and_lose_nothing(client, class_url, pupils):
    for terms, message in [
        ({"starts_on": "2030-01-07", "due_on": "2030-01-06"}, "before it starts"),
        ({"due_on": "Friday"}, "year-month-day"),
        ({"pupils": pupils[0].pk}, "has left the class"),
        ({"classes": pupils[0].school_class_id}, "classes is gone"),
    ]:
        page = client.post(class_url + "assign/", {"entries": "quokka", **terms}).text
        assert (message in page, "quokka" in page) == (True, True)
    assert not Challenge.objects.exists()


def test_a_doubtful_list_is_previewed_first(client, class_url):
    data = {"entries": "said\nsaid\nwere", "due_on": "2030-01-11"}
    page = client.post(class_url + "assign/", data).text
    assert ('value="2030-01-11"' in page, Assignment.objects.exists()) == (True, False)
    confirm = re.search(r'name="confirm" value="([^"]+)"', page)[1]
    client.post(class_url + "assign/", data | {"confirm": confirm, "previewed": "1"})
    assert (latest().challenge.entries.count(), latest().due_on) == (2, date(2030, 1, 11))


def test_only_ones_own_existing_list_is_assigned(client, class_url, url, make):
    own, foreign = Challenge.objects.get(), make()
    existing = class_url + "assign/existing/"
    assert f"{existing}?challenge={own.pk}" in client.get(url).text
    assert "Pick one of your lists" in client.post(existing, {"challenge": foreign.pk}).text
    client.post(existing, {"challenge": own.pk})
    assert latest().challenge == own


def test_the_secret_link_opens_no_other_class_and_no_lists_secret(client, class_url):
    other = client.post("/classes/new/", {"pupils": "Zoltana"}).url
    client.post(class_url + "assign/", {"entries": "said", "classes": other.split("/")[2]})
    client.post(class_url + "assign/", {"entries": "were"})
    shared, _theirs, own = Assignment.objects.order_by("pk")
    for pupil in Pupil.objects.all():
        Client().post(f"/p/{pupil.code}/")
    colleague = Client()
    assert colleague.get(class_url).status_code == 404
    assert colleague.get(f"/classes/open/{own.school_class.secret}/").url == class_url

    seen, to_see, hidden = set(), {class_url, "/"}, ["Zoltana", other]
    hidden += Challenge.objects.values_list("secret", flat=True)
    while to_see:
        seen.add(path := to_see.pop())
        page = colleague.get(path, follow=True)
        assert (page.status_code, [x for x in hidden if x in page.text]) == (200, []), path
        to_see |= set(re.findall(r'href="(/(?:classes|challenges)/\d[^"?#]*)"', page.text)) - seen
    assert {
        f"{class_url}lists/{shared.pk}/report/",
        f"/challenges/{own.challenge_id}/rules/",
    } < seen
    for path in (
        other,
        f"/challenges/{shared.challenge_id}/edit/",
        f"/challenges/{own.challenge_id}/report/",
        f"/challenges/{own.challenge_id}/delete/",
        f"{class_url}pupils/{Pupil.objects.last().pk}/download/",
    ):
        assert colleague.get(path).status_code == 404, path

    mine = colleague.post("/classes/new/", {"pupils": "Yan"}).url
    colleague.post(mine + "assign/existing/", {"challenge": own.challenge_id})
    assert (latest().challenge != own.challenge, str(latest())) == (True, str(own))


def test_a_list_stays_with_its_class_when_a_colleague_who_made_it_leaves(class_url):
    colleague = Client()
    colleague.get(f"/classes/open/{SchoolClass.objects.get().secret}/")
    colleague.post(class_url + "assign/", {"entries": "said"})
    colleague.post("/account/delete/")
    assert (latest().challenge.creator, Pupil.objects.count()) == (None, 3)


def test_words_become_a_list_or_a_room_by_the_last_rules(school_class, assign, random):
    teacher, words = school_class.teacher, [("Maus", "mouse")]
    assert assignments.last_list(school_class) is None
    last = assign("said", choices={"spell": True, "lower_case": True})
    made = assignments.assign_words(school_class, teacher, "Again", "de", words, now=NOW)
    assert made.challenge.options == last.challenge.options | {"language": "de"}
    assert list(assignments.newest_first(school_class)) == [made, last]
    assert assignments.lists_to_assign(None, [school_class.secret]).first() == made.challenge
    with pytest.raises(NotFound):
        assignments.assignment_in(school_class, made.pk + 1)
    room = rooms.open_with_words(
        school_class, teacher, "Again", "de", words, now=NOW, random=random
    )
    assert (room.school_class, room.lower_case) == (school_class, True)
    assert room.listed_puzzles() == made.challenge.puzzles()
