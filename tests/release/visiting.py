"""The next visit to a stored site. The release and today's code both make it, and are compared."""

from datetime import datetime

from games.models import Game, Room, Usage
from tests.helpers import text_of

from . import showing
from .browsers import Browser, Clock
from .playing_on import play_on
from .reading import checked_choices


def visit(held):
    """All that the site's people see, in sections, given what they hold."""
    Clock.pin(datetime.fromisoformat(held["now"]))
    people = {name: Browser(own["sessionid"]) for name, own in held["browsers"].items()}
    by_player = {
        own["player"]: people[name] for name, own in held["browsers"].items() if own["player"]
    }
    shown = {"library": showing.library(), **showing.show(by_player)}
    shown["limits"] = limits(people["teacher"], held)
    over = {*Game.objects.finished(), *(room for room in Room.objects.all() if room.finished)}
    play_on(by_player)
    for name, section in showing.show(by_player, without=over).items():
        shown[f"{name} played on"] = section
    shown["cookies"] = cookies(people, held)
    shown["ways in"] = ways_in(held)
    return shown


def owner(browser):
    """Whose data the site gives this browser."""
    data = browser.get("/account/download/").json()
    return {
        "user name": data.get("user_name"),
        "games": len(data.get("games", [])),
        "sentences": sorted(sentence["text"] for sentence in data.get("sentences", [])),
    }


def limits(browser, held):
    """One more use is counted in the stored rows, which it is not if their keys have changed."""
    stored = Usage.objects.filter(until__gt=Clock.moment).values_list("key", "count")
    before = dict(stored.order_by("key"))
    browser.post("/sentences/add/", text="one more for the count")
    added = {key: Usage.objects.get(key=key).count - count for key, count in before.items()}
    assert any(added.values())
    locked_out = Browser().post(
        "/account/sign-in/", expect=None, username="eve", password=held["password"]
    )
    return {"counted": added, "sign-in after five failures": locked_out.status_code}


def cookies(people, held):
    shown = {name: owner(browser) for name, browser in people.items()}
    ben, undecided = people["ben"], people["undecided"]
    shown["preferences"] = checked_choices(ben.get("/preferences/"))
    ben.post("/games/new/", mode="custom")
    shown["misses of the remembered custom game"] = ben.board["remaining"]
    shown["a challenge's page"] = {
        name: people[name].get(held["challenge_page"], expect=None).status_code
        for name in ("teacher", "colleague", "ben")
    }
    undecided.post("/account/welcome/", history="keep")
    shown["undecided, with the guest's history"] = owner(undecided)
    for path in ("/admin/games/game/", "/admin/sentences/sentence/", "/admin/"):
        admin = people["curator"].get(path)
        shown[f"the curator at {path}"] = people["curator"].path
    log = admin.wsgi_request.user.logentry_set.all()
    shown["the curator's log"] = [e.object_repr for e in log if e.object_repr in text_of(admin)]
    return shown


def ways_in(held):
    """Each in a browser that the site has never seen."""
    signing_in, recovering, linked, claiming = (Browser() for _ in range(4))
    signing_in.post("/account/sign-in/", username="ann", password=held["password"])
    shown = {"password": owner(signing_in)}
    new = {"password1": "orange giraffe", "password2": "orange giraffe"}
    recovering.post("/account/recover/", username="ann", code=held["recovery_code"], **new)
    shown["recovery code"] = owner(recovering)
    linked.get(held["secret_link"])
    shown["secret link"] = linked.path
    claiming.post(held["seat_code"]["path"], seat_code=held["seat_code"]["code"])
    shown["seat code"] = showing.board_at(claiming, claiming.path)
    return shown
