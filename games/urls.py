from collections.abc import Callable

from django.http import HttpResponse
from django.urls import URLPattern, URLResolver, include, path, register_converter

from hangman_site.rules import Action

from . import converters
from .views import (
    accounts,
    attempts,
    challenges,
    contributions,
    daily,
    games,
    hosting,
    preferences,
    privacy,
    reports,
    rooms,
    solo,
    stats,
    updates,
)

register_converter(converters.Code, "code")
register_converter(converters.Day, "day")
register_converter(converters.Month, "month")

MOVES = {
    "guess": Action.GUESS,
    "solve": Action.SOLVE,
    "hint": Action.HINT,
    "clue": Action.CLUE,
    "give-up": Action.GIVE_UP,
}


def moves(view: Callable[..., HttpResponse], named: bool = False) -> list[URLPattern]:
    """The ways to move on a board, below its address."""
    return [
        path(f"{name}/", view, {"action": action}, name=name if named else "")
        for name, action in MOVES.items()
    ]


game_patterns = [
    path("", games.show, name="game"),
    *moves(games.move, named=True),
    path("spell/", attempts.spell, name="spell"),
]

room_patterns: list[URLPattern | URLResolver] = [
    path("", rooms.show, name="room"),
    path("join/", rooms.join, name="join"),
    path("claim/", rooms.claim, name="claim"),
    path("secret/", rooms.secret),
    path("take-over/", rooms.take_over),
    path("games/<int:game_id>/", include(moves(rooms.move))),
    path("events/", updates.no_stream),
    path("state/", updates.state),
    path("pulse/", updates.pulse, name="pulse"),
    path("start/", hosting.start),
    *(path(f"{name}/", hosting.command, {"name": name}) for name in hosting.COMMANDS),
    path("players/", hosting.players, name="players"),
    path("projector/", hosting.projector, name="projector"),
    path("report/", reports.of_room),
]

challenge_patterns = [
    path("", challenges.show, name="challenge"),
    path("class/", challenges.for_class, name="challenge-class"),
    path("worksheet/", challenges.worksheet, name="challenge-worksheet"),
    path("edit/", challenges.edit, name="challenge-edit"),
    path("copy/", challenges.copy, name="challenge-copy"),
    path("close/", challenges.set_closed, {"closed": True}, name="challenge-close"),
    path("reopen/", challenges.set_closed, {"closed": False}, name="challenge-reopen"),
    path("room/", challenges.room, name="challenge-room"),
    path("report/", reports.of_challenge, name="challenge-report"),
]

account_patterns = [
    path("", accounts.show, name="account"),
    path("sign-up/", accounts.sign_up, name="sign-up"),
    path("sign-in/", accounts.sign_in, name="sign-in"),
    path("sign-out/", accounts.sign_out, name="sign-out"),
    path("welcome/", accounts.welcome, name="welcome"),
    path("password/", accounts.change_password, name="password"),
    path("recover/", accounts.recover, name="recover"),
    path("download/", privacy.download, name="download"),
    path("delete/", privacy.delete, name="delete"),
]

urlpatterns = [
    path("", solo.home, name="home"),
    path("games/<int:game_id>/", include(game_patterns)),
    path("games/new/", solo.new, name="new-game"),
    path("games/custom/", solo.custom, name="custom-game"),
    path("r/<code:code>/", include(room_patterns)),
    path("rooms/new/", hosting.new, name="new-room"),
    path("rooms/find/", rooms.find, name="find-room"),
    path("challenges/<int:challenge_id>/", include(challenge_patterns)),
    path("challenges/new/", challenges.new, name="new-challenge"),
    path("challenges/open/<slug:secret>/", challenges.open_by_secret, name="open-challenge"),
    path("c/<slug:token>/", attempts.play, name="attempt"),
    path("c/<slug:token>/summary/", attempts.summary, name="summary"),
    path("c/<slug:token>/practise/", attempts.practise, name="practise"),
    path("daily/", daily.play, name="daily"),
    path("daily/<day:day>/", daily.play, name="day"),
    path("daily/archive/", daily.archive, name="archive"),
    path("daily/archive/<month:month>/", daily.archive, name="archive"),
    path("account/", include(account_patterns)),
    path("privacy/", privacy.policy, name="privacy"),
    path("sentences/add/", contributions.add, name="add-sentence"),
    path("stats/", stats.show, name="stats"),
    path("preferences/", preferences.edit, name="preferences"),
]
