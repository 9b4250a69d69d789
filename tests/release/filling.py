"""Fills an empty site with every kind of row. Only the release of format 1 runs this."""

import re
from datetime import UTC, datetime, timedelta

from axes.models import AccessAttempt, AccessAttemptExpiration, AccessFailureLog, AccessLog
from django.contrib.auth.models import Group, Permission, User
from django.core.management import call_command
from django.db import connection

from games.models import Attempt, Challenge, Game, Room, Round
from games.services import retention
from hangman_site import key_check
from sentences import shipped
from sentences.models import Collection, Sentence

from . import filling_rooms
from .browsers import ADDRESS, Browser, Clock
from .playing_on import play_at_console

#: Long past, so that a test which reads the real clock fails at once and not in a year.
BEGINNING = datetime(2024, 3, 1, 9, tzinfo=UTC)
PASSWORD = "purple elephant"
NAMES = ["ann", "ben", "cleo", "dan", "eve", "teacher", "colleague", "tablet", "curator"]


def fill():
    """Returns what the site's people hold afterwards, and the time of their next visit."""
    Clock.pin(BEGINNING)
    call_command("migrate", verbosity=0)
    stock_library()
    key_check.note_key()
    retention.clean_up_if_due(Clock.moment)
    people = {name: Browser() for name in NAMES}
    ann, ben, cleo, dan, eve, teacher, colleague, tablet, curator = people.values()

    play_each_mode(ann)
    recovery_code = sign_up(ann, "ann")
    ann.post("/account/welcome/", history="keep")
    play_daily(ann, ben, cleo)
    play_own_choices(ben)
    curate(curator, ben)
    ben.post("/sentences/add/", text="this one waits for review", clue="Not published")
    spelling, listed = play_challenges(teacher, ann, ben, tablet)
    colleague.get(f"/challenges/open/{spelling.secret}/")
    players = [ann, ben, cleo, dan, eve]
    filling_rooms.finished(teacher, players, listed)

    Clock.tick(hours=1)
    leave_solo_games(ann, ben, cleo, dan, eve)
    sign_up(eve, "eve")
    eve.post("/account/welcome/", history="keep")
    people["undecided"] = undecided = Browser()
    undecided.post("/games/new/", mode="easy")
    undecided.solve()
    sign_up(undecided, "finn")  # He has yet to say whether the guest on his device was him.
    fail_to_sign_in()
    seat_code = filling_rooms.under_way(teacher, players, listed)
    teacher.post("/sentences/add/", text="counted against the limit")
    Clock.tick(seconds=2)

    check_every_kind_of_row()
    return {
        "now": Clock.moment.isoformat(),
        "browsers": {
            name: {
                "sessionid": browser.client.cookies["sessionid"].value,
                "player": browser.client.session.get("player"),
            }
            for name, browser in people.items()
        },
        "password": PASSWORD,
        "recovery_code": recovery_code,
        "secret_link": f"/challenges/open/{spelling.secret}/",
        "challenge_page": f"/challenges/{spelling.pk}/",
        "seat_code": seat_code,
    }


def stock_library():
    """The shipped library, after a curator has deleted most of it."""
    shipped.add_new()
    kept = [s.pk for collection in Collection.objects.all() for s in collection.sentences.all()[:1]]
    kept += Sentence.objects.filter(collections__slug="everyday").values_list("pk", flat=True)[:8]
    english = Sentence.objects.filter(language="en").values_list("pk", flat=True)
    for familiarity in (1, 2, 3):
        for length in range(4, 11):
            kept += english.filter(familiarity=familiarity, length=length)[:2]
    Sentence.objects.exclude(pk__in=kept).delete()


def sign_up(browser, name):
    page = browser.post("/account/sign-up/", username=name, password1=PASSWORD, password2=PASSWORD)
    return re.search(r'id="recovery-code"[^>]*>([^<]+)', page.text)[1]


def play_each_mode(player):
    def start(mode, **options):
        Clock.tick(minutes=1)
        player.post("/games/new/", mode=mode, **options)

    start("sentence")
    player.miss()
    player.move("guess", letter=player.game.moves[-1][1])
    player.move("clue")
    player.solve()
    start("sentence")
    player.lose()
    start("easy")
    player.move("hint")
    player.solve()
    start("medium")
    player.move("hint")
    player.move("clue")
    player.solve()
    start("medium")
    for wrong in ("wrong", "wrong", "other"):
        player.move("solve", answer=wrong)
    player.solve()
    start("hard")
    Clock.tick(seconds=30)
    player.get(player.path)
    player.solve()
    start("hard", clock_off="on")
    player.miss()
    player.solve()
    start("easy")
    player.hit()
    player.move("give-up")
    for _ in range(3):
        start("adaptive")
        player.solve()
    start("easy")
    while player.board["status"] == "in_progress":
        player.hit()
    while Game.objects.wins() < 10:
        start("easy")
        player.solve()
    start("expert")
    player.miss()
    player.solve()


def play_daily(ann, ben, cleo):
    for day in range(3):
        Clock.tick(days=1)
        ann.post("/daily/")
        for _ in range(day):
            ann.miss()
        ann.solve()
    ben.post("/daily/")
    ben.lose()
    ben.post(f"/daily/{BEGINNING.date()}/")
    ben.solve()
    cleo.post("/daily/")
    cleo.miss()


def play_own_choices(player):
    player.post("/preferences/", theme="dark", drawing="rocket", typing="field")
    player.post("/games/custom/", max_misses=11, max_hints=-1, repeats_cost="on", shortest=5)
    player.move("solve", answer="wrong")
    player.move("solve", answer="wrong")
    player.solve()
    player.post("/sentences/add/", text="Schöne Grüße aus Köln", language="de", clue="Postkarte")
    player.post("/games/new/", own_sentence=Sentence.objects.latest("pk").pk)
    player.move("guess", letter="ö")
    player.solve()


def curate(curator, author):
    user = User.objects.create_user("curator", password=PASSWORD, is_staff=True)
    user.groups.add(Group.objects.get(name="Curators"))
    user.user_permissions.add(Permission.objects.get(codename="view_game"))
    curator.post("/admin/login/", username="curator", password=PASSWORD, next="/admin/")
    Sentence.objects.filter(contribution__player=author.game.player).update(state="published")
    scheduled = Sentence.objects.filter(collections__slug="space").first()
    tomorrow = Clock.moment.date() + timedelta(days=1)
    curator.post("/admin/games/dailypuzzle/add/", day=tomorrow, sentence=scheduled.pk)


def play_challenges(teacher, ann, ben, tablet):
    """Returns an open challenge with spelling, and a closed one."""
    entries = "élève - pupil\nfenêtre - window\ncœur - heart"
    options = {"keep_order": "on", "max_misses": 4}
    teacher.post(
        "/challenges/new/", entries=entries, title="Mots", language="fr", spell="on", **options
    )
    spelling = Challenge.objects.get()
    link = f"/c/{spelling.token}/"

    def entry(player, name="", *, won=True, typed=None):
        Clock.tick(seconds=20)
        player.post(link, name=name)
        player.solve() if won else player.lose()
        player.post(player.path + "spell/", typed=typed or player.game.text)

    entry(ann, "Ann", typed="eleve")
    entry(ann, won=False)
    entry(ann)
    ann.post(link + "practise/")
    entry(ann)  # Her other missed entry is still to be practised.
    entry(tablet, "Gus", won=False, typed="eleve")
    entry(tablet)
    entry(tablet)
    entry(tablet, "Zoë")
    tablet.post(link)
    tablet.move("solve", answer="fenetres")
    ben.post(link, name="Ben")
    ben.solve()  # He has yet to type it from memory.
    gone = Browser()
    entry(gone, "Gone", won=False)
    gone.post("/account/delete/")

    entries = "zebra - stripes\nokapi - a shy one\nsea lion - it barks"
    teacher.post("/challenges/new/", entries=entries, title="Zoo", lower_case="on", **options)
    listed = Challenge.objects.latest("pk")
    for _ in range(3):
        ben.post(f"/c/{listed.token}/", name="Ben")
        ben.miss()
        ben.solve()
    teacher.post(f"/challenges/{listed.pk}/close/")
    return spelling, listed


def leave_solo_games(ann, ben, cleo, dan, eve):
    ann.post("/games/new/", mode="medium")
    ann.move("hint")
    ann.move("clue")
    ben.post("/games/new/", mode="sentence")
    ben.miss()
    ben.move("solve", answer="not this one")
    eve.post("/games/new/", mode="adaptive")
    eve.hit()
    play_at_console("Sentence game", "/giveup", "Word game", "Easy", "/clue", "/menu", "Quit")
    cleo.post("/games/new/", mode="hard")  # Her time is up at the next visit, and his is not.
    Clock.tick(seconds=30)
    dan.post("/games/new/", mode="hard")
    dan.miss()


def fail_to_sign_in():
    for _ in range(5):
        Browser().post("/account/sign-in/", expect=None, username="eve", password="a wrong one")
    # With the release's settings these three stay empty, but a backup holds their tables.
    AccessLog.objects.create(username="ann", ip_address=ADDRESS)
    AccessFailureLog.objects.create(username="eve", ip_address=ADDRESS)
    AccessAttemptExpiration.objects.create(
        access_attempt=AccessAttempt.objects.get(), expires_at=Clock.moment + timedelta(minutes=10)
    )


def check_every_kind_of_row():
    with connection.cursor() as cursor:
        for table in connection.introspection.table_names():
            assert cursor.execute(f"SELECT 1 FROM {table}").fetchone(), f"{table} is empty"
    games, rooms, rounds = Game.objects.all(), Room.objects.all(), Round.objects.all()
    actions = {action for game in games for action, _ in game.moves}
    assert actions == {"guess", "solve", "hint", "clue", "time_out", "give_up", "stop"}, actions
    modes = {game.mode for game in games.solo()}
    assert modes == {"sentence", "easy", "medium", "hard", "expert", "adaptive", "custom"}, modes
    assert len({(game.venue, game.status) for game in games}) == 4 * 3
    assert len({(room.kind, room.finished) for room in rooms}) == 4 * 2
    assert {room.finished for room in rooms if room.puzzles} == {True, False}
    assert {current.state for current in rounds} == set(Round.State.values)
    assert {current.ended for current in rounds if current.credits} == {True, False}
    assert any(took for current in rounds for _, _, took in current.results)
    assert any(current.paused_at for current in rounds)
    assert any(attempt.to_practise for attempt in Attempt.objects.all())
    assert Sentence.objects.filter(state="pending")
    assert games.filter(player__at_console=True).unfinished()
