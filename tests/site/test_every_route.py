"""Every route, by every method, as everyone, with every kind of bad value."""

import re
from itertools import product
from urllib.parse import urlencode

import pytest
from django.contrib.auth.models import Group, User
from django.db import transaction
from django.test import Client
from django.urls import get_resolver
from django.utils import timezone

from games.models import Challenge, Duel, Game, SchoolClass
from sentences.models import Collection
from tests.helpers import letters_of
from tests.servers import ROOT

METHODS = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"]
BAD = {"huge": "9" * 5000, "nul": "a\0b", "word": "½ <x> ☃", "negative": "-1", "large": str(2**63)}
BAD_IN_PATH = ["9" * 30, "%00", "x", "0000-00"]
#: Where a part of a path has the name of another thing's.
OWN_PARTS = {
    "/r/": (":game_id>", ":room_game>"),
    "/d/": (":token>", ":duel_token>"),
    "/p/": (":code>", ":card>"),
    "/t/": (":token>", ":class_token>"),
}
PRIVATE = re.compile("ZEBRA|OKAPI|MYOWNWORDS|OWNERSNAME|PRIVATECLUE|OWNERSPUPIL")


def routes(patterns=None, prefix="/"):
    for pattern in get_resolver().url_patterns if patterns is None else patterns:
        if hasattr(pattern, "url_patterns"):
            yield from routes(pattern.url_patterns, prefix + str(pattern.pattern))
        elif "(?P" not in str(pattern.pattern):
            yield prefix + str(pattern.pattern)


def every_field_name():
    """Each name in a form class or a template, so that no list here can fall behind."""
    names = {
        "page",
        "q",
        "o",
        "format",
        "next",
        "action",
        "_selected_action",
        "term",
        "app_label",
        "model_name",
        "field_name",
    }
    for folder, glob, pattern in [
        ("templates", "*.html", r' name="(\w+)"'),
        ("games", "forms.py", r"\n    (\w+) = [\w.]*(?:Field|_field)\("),
        ("sentences", "forms.py", r"\n    (\w+) = [\w.]*Field\("),
    ]:
        for file in (ROOT / folder).rglob(glob):
            names.update(re.findall(pattern, file.read_text(encoding="utf-8")))
    return sorted(names - {"csrfmiddlewaretoken", "viewport"})


def class_parts(client, challenge):
    """Start a class with this list, which its one pupil has begun. Returns the parts of paths."""
    url = client.post("/classes/new/", {"title": "Year 3", "pupils": "Ownerspupil"}).url
    client.post(url + "assign/existing/", {"challenge": challenge.pk})
    school_class = SchoolClass.objects.get()
    pupil, tablet = school_class.pupils.get(), Client()
    tablet.post(tablet.post(f"/p/{pupil.code}/").url + "give-up/")
    return {
        "class_id": school_class.pk,
        "pupil_id": pupil.pk,
        "assignment_id": school_class.assignments.get().pk,
    }


def duel_parts(client):
    """A duel in which this browser has played a secret, and is to send one back."""
    link = Client().post("/duels/new/", {"name": "Bo", "secret": "okapi"}).url
    client.post(client.post(link, {"name": "Ownersname"}).url + "give-up/")
    return {"duel_token": Duel.objects.get().token, "number": 1}


@pytest.fixture
def world(client, anna):
    """The owner has one of everything. Returns the right value for each part of a path."""
    Collection.objects.update(for_daily=True)
    client.post("/sentences/add/", {"text": "my own words"})
    client.post(
        "/challenges/new/", {"entries": "zebra - private clue\nokapi - private clue", "spell": "on"}
    )
    made = Challenge.objects.get()
    game = client.post(f"/c/{made.token}/", {"name": "Ownersname"}).url
    room = client.post(f"/challenges/{made.pk}/room/").url
    client.post(room + "join/", {"name": "Ownersname"})
    client.post(room + "start/")
    today = timezone.localdate().isoformat()
    return class_parts(client, made) | {
        **duel_parts(client),
        "game_id": game.split("/")[2],
        "room_game": Game.objects.get(venue="room").pk,
        "code": room.split("/")[2],
        "seat_id": Game.objects.get(venue="room").seat_id,
        "challenge_id": made.pk,
        "token": made.token,
        "secret": "not-the-secret",
        "day": today,
        "month": today[:7],
    }


def browser_of(role, client):
    browser = client if role == "owner" else Client()
    if role == "curator":
        user = User.objects.create_user("curator", is_staff=True)
        user.groups.add(Group.objects.get(name="Curators"))
        browser.force_login(user)
    elif role == "stranger":
        browser.post("/games/new/")
    return browser


def fill(route, values):
    for start, (part, own) in OWN_PARTS.items():
        route = route.replace(part, own) if route.startswith(start) else route
    return re.sub(r"<(?:\w+:)?(\w+)>", lambda part: str(values(part[1])), route)


def by_every_method(world, role):
    for route, method in product(routes(), METHODS):
        yield method, fill(route, lambda name: world.get(name, 1)), ""


def with_bad_values(world, role):
    fields = every_field_name()
    forms = [urlencode(dict.fromkeys(fields, bad)) for bad in BAD.values()]
    for route in routes():
        # The admin turns all but staff away before it reads anything, and to the site a curator
        # is a stranger. So there, bad values would only repeat another role's requests.
        if route.startswith("/admin/") != (role == "curator") and route != "/admin/login/":
            continue
        path = fill(route, lambda name: world.get(name, 1))
        yield from (("GET", f"{path}?{form}", "") for form in forms)
        yield from (("POST", path, form) for form in forms)
        if "<" in route:
            for method, bad in product(["GET", "POST"], BAD_IN_PATH):
                yield method, fill(route, lambda _, bad=bad: bad), ""


@pytest.mark.parametrize(
    ("sweep", "role"),
    [
        (with_bad_values, "owner"),
        (with_bad_values, "curator"),
        (by_every_method, "owner"),
        pytest.param(by_every_method, "curator", marks=pytest.mark.one_database),
        pytest.param(by_every_method, "stranger", marks=pytest.mark.one_database),
        pytest.param(with_bad_values, "stranger", marks=pytest.mark.one_database),
    ],
)
def test_no_request_is_a_500_or_shows_anothers_data(client, world, sweep, role):
    browser, requests = browser_of(role, client), list(sweep(world, role))
    cookies = {name: morsel.value for name, morsel in browser.cookies.items()}
    owned = [int(world["game_id"]), world["room_game"]]
    assert len(requests) > 500
    assert len([*by_every_method(world, role), *with_bad_values(world, role)]) > 1500

    for method, path, data in requests:
        with transaction.atomic():  # Each request finds the world as it was.
            browser.cookies.clear()
            browser.cookies.load(cookies)
            response = browser.generic(method, path, data, "application/x-www-form-urlencoded")
            assert response.status_code < 500, (method, path[:99])
            # A curator may read what players sent for the library.
            if role == "stranger" or (role == "curator" and "sentence" not in path):
                assert not PRIVATE.search(letters_of(response)), (method, path[:99])
                assert [Game.quick.by_id(pk).moves for pk in owned] == [[], []], (method, path[:99])
            transaction.set_rollback(True)


@pytest.mark.parametrize("bad", BAD.values(), ids=BAD)
def test_one_bad_field_in_a_good_form_is_no_500(client, world, bad):
    fields = every_field_name()
    password = {"password1": "purple elephant", "password2": "purple elephant"}
    forms = {
        "/games/new/": {},
        "/games/custom/": {},
        "/rooms/new/": {},
        "/duels/new/": {"name": "Ann", "secret": "ox"},
        f"/d/{world['duel_token']}/secret/": {"secret": "ox"},
        "/preferences/": {},
        "/sentences/add/": {"text": "good enough"},
        "/challenges/new/": {"entries": "zebra"},
        "/account/sign-up/": {"username": "ann", **password},
        "/account/sign-in/": {"username": "ann", "password": "x"},
        "/account/recover/": {"username": "ann", "code": "x", **password},
        f"/games/{world['game_id']}/solve/": {"answer": "wrong"},
        f"/r/{world['code']}/players/": {},
    }
    cookies = {name: morsel.value for name, morsel in client.cookies.items()}
    for path, good in forms.items():
        shown = set(re.findall(r' name="(\w+)"', client.get(path, follow=True).text))
        for field in sorted(
            set(fields)
            & (shown | {*good, "mode", "collection", "own_sentence", "seen", "control", "choose"})
        ):
            with transaction.atomic():
                client.cookies.load(cookies)
                assert client.post(path, good | {field: bad}, follow=True).status_code < 500, (
                    path,
                    field,
                )
                transaction.set_rollback(True)
