import re
from datetime import timedelta

import pytest
from django.contrib.auth.models import User
from django.test import Client
from django.utils import timezone

from games.models import Player, Session
from tests.helpers import text_of

pytestmark = pytest.mark.django_db
PASSWORD, NEW = "purple elephant", {"password1": "orange giraffe", "password2": "orange giraffe"}


def sign_up(browser, name="ann"):
    fields = {"username": name, "password1": PASSWORD, "password2": PASSWORD}
    return browser.post("/account/sign-up/", fields, follow=True)


def sign_in(browser, name="ann", password=PASSWORD, page="/account/sign-in/"):
    return browser.post(page, {"username": name, "password": password}, follow=True)


def code_on(page):
    return re.search(r'id="recovery-code"[^>]*>([\w-]+)', page.text)[1]


@pytest.mark.parametrize(("answer", "status"), [("keep", 200), ("leave", 404)])
def test_signing_up_asks_before_it_keeps_the_devices_history(client, game_url, answer, status):
    assert "Was this you?" in sign_up(client).text
    assert client.get(game_url).status_code == 404
    client.post("/account/welcome/", {"history": answer})
    phone = Client()
    assert "signed in as ann" in sign_in(phone).text
    assert phone.get(game_url).status_code == status


def test_signing_in_asks_too(client, game_url):
    sign_up(Client())
    assert "Was this you?" in sign_in(client).text


def test_a_refused_sign_up_keeps_the_name(client):
    sign_up(Client())
    page = sign_up(client, "ANN")
    assert ("already exists" in page.text, 'value="ANN"' in page.text) == (True, True)


@pytest.mark.parametrize("with_account", [True, False])
def test_signing_out_or_being_forgotten_leaves_nothing(client, game_url, with_account):
    if with_account:
        sign_up(client)
        client.post("/account/welcome/", {"history": "keep"})
    client.post("/account/sign-out/")
    assert (client.get(game_url).status_code, Session.objects.count()) == (404, 0)
    assert "guest" in client.get("/account/").text


def test_a_recovery_code_works_once_and_signs_other_devices_out(client):
    code, phone = code_on(sign_up(client)), Client()
    client.post("/account/welcome/")
    assert (
        code
        not in client.get("/account/welcome/", follow=True).text
        + Player.objects.get().recovery_hash
    )
    assert (
        "do not match"
        in phone.post("/account/recover/", {"username": "ann", "code": "X", **NEW}).text
    )
    typed = {"username": "ann", "code": code.lower().replace("-", " "), **NEW}
    assert code_on(phone.post("/account/recover/", typed, follow=True)) != code
    assert "do not match" in Client().post("/account/recover/", typed).text
    assert client.get("/account/download/").json() == {}
    assert "signed in" in sign_in(client, password=NEW["password1"]).text


def test_an_account_without_a_code_cannot_be_recovered(client):
    User.objects.create_user("ann", password=PASSWORD)
    sign_in(client)
    assert (
        "do not match"
        in Client().post("/account/recover/", {"username": "ann", "code": "-", **NEW}).text
    )


def test_changing_the_password_needs_the_old_one_and_ends_other_sessions(client):
    sign_up(client)
    sign_in(phone := Client())
    assert "not your password" in client.post("/account/password/", {"password": "x", **NEW}).text
    client.post("/account/password/", {"password": PASSWORD, **NEW})
    assert [c.get("/account/download/").json().get("user_name") for c in (client, phone)] == [
        "ann",
        None,
    ]


@pytest.mark.parametrize("page", ["/account/sign-in/", "/admin/login/"])
def test_guessing_locks_one_name_and_not_the_school(client, page):
    for name in ("ann", "bo"):
        User.objects.create_user(name, password=PASSWORD, is_staff=True)
    for _ in range(5):
        sign_in(client, password="guess", page=page)
    locked = sign_in(client, page=page)
    assert (locked.status_code, "Too many tries" in locked.text, locked["Retry-After"]) == (
        429,
        True,
        "600",
    )
    sign_in(client, "bo", page=page)
    assert "_auth_user_id" in client.session


def test_a_curator_who_signs_in_to_the_admin_and_out_loses_nothing(client, game_url):
    User.objects.create_user("ann", password=PASSWORD, is_staff=True)
    sign_in(client, page="/admin/login/?next=/admin/")
    assert client.get(game_url).status_code == client.get("/admin/").status_code == 200
    client.post("/admin/logout/")
    assert (client.get(game_url).status_code, client.get("/admin/").status_code) == (200, 302)


def test_a_guests_session_lasts_a_year_from_the_last_visit(client, game_url, monkeypatch):
    start = timezone.now()
    for days, status in [(300, 200), (660, 200), (1030, 404)]:
        monkeypatch.setattr(timezone, "now", lambda days=days: start + timedelta(days=days))
        assert client.get(game_url).status_code == status


def test_deleting_an_account_needs_its_password_and_a_guest_just_asks(client, game_url):
    sign_up(member := Client())
    assert "not your password" in member.post("/account/delete/", {"password": "x"}).text
    member.post("/account/delete/", {"password": PASSWORD})
    assert "Your data is deleted" in text_of(client.post("/account/delete/", follow=True))
    assert [model.objects.count() for model in (Player, User, Session)] == [0, 0, 0]


def test_a_curators_new_password_elsewhere_costs_their_guest_nothing(client, game_url):
    user = User.objects.create_user("ann", password=PASSWORD, is_staff=True)
    sign_in(client, page="/admin/login/?next=/admin/")
    user.set_password("set elsewhere")
    user.save()
    assert (client.get("/admin/").status_code, client.get(game_url).status_code) == (302, 200)


def test_a_disabled_account_can_be_neither_downloaded_nor_deleted(client):
    sign_up(client)
    sign_in(phone := Client())
    User.objects.update(is_active=False)
    assert client.get("/account/download/").json() == {}
    assert (phone.post("/account/delete/").url, Player.objects.count()) == ("/account/sign-in/", 1)


def test_guessing_the_password_at_a_signed_in_computer_is_slowed_too(client):
    sign_up(client)
    tries = [client.post("/account/delete/", {"password": word}) for word in [*"abcde", PASSWORD]]
    assert (tries[-1].status_code, User.objects.count()) == (429, 1)


def test_sign_up_errors_stand_beside_their_fields_and_home_asks_again(client, game_url):
    page = client.post(
        "/account/sign-up/", {"username": "Mia K", "password1": "ab", "password2": "ab"}
    )
    assert list(page.context["form"].errors) == ["username", "password1"]
    assert "Leave out spaces" in page.text
    sign_up(client)
    assert "/account/welcome/" in client.get("/").text


def test_a_new_recovery_code_needs_the_password_and_replaces_the_old(client):
    def code_on(page):
        return re.search(r'id="recovery-code"[^>]*>([\w-]+)', page.text)[1]

    secret = {"password1": "purple elephant", "password2": "purple elephant"}
    old = code_on(client.post("/account/sign-up/", {"username": "bo", **secret}, follow=True))
    client.post("/account/welcome/")
    assert Client().get("/account/recovery-code/").url == "/account/sign-in/"
    assert "not your password" in client.post("/account/recovery-code/", {"password": "x"}).text
    new = code_on(
        client.post("/account/recovery-code/", {"password": "purple elephant"}, follow=True)
    )
    replies = [
        Client().post("/account/recover/", {"username": "bo", "code": code, **secret})
        for code in (old, new)
    ]
    assert [reply.status_code for reply in replies] == [200, 302]


def test_a_lockout_is_no_longer_for_the_clock_being_set_back(client, monkeypatch):
    User.objects.create_user("bo", password="purple elephant")
    for _ in range(5):
        client.post("/account/sign-in/", {"username": "bo", "password": "x"})
    statuses, set_back = [], timezone.now() - timedelta(hours=3)
    for minutes in (0, 9, 11):
        monkeypatch.setattr(timezone, "now", lambda m=minutes: set_back + timedelta(minutes=m))
        monkeypatch.setattr("axes.handlers.proxy.now", timezone.now)
        right = {"username": "bo", "password": "purple elephant"}
        statuses.append(client.post("/account/sign-in/", right).status_code)
    assert statuses == [429, 429, 302]
