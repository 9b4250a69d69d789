from django.urls import path, register_converter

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

urlpatterns = [
    path("", solo.home, name="home"),
    path("games/new/", solo.new, name="new-game"),
    path("games/custom/", solo.custom, name="custom-game"),
    path("games/<int:game_id>/", games.show, name="game"),
    *(
        path(f"games/<int:game_id>/{name}/", games.move, {"action": action}, name=name)
        for name, action in MOVES.items()
    ),
    path("rooms/new/", hosting.new, name="new-room"),
    path("rooms/find/", rooms.find, name="find-room"),
    path("r/<code:code>/", rooms.show, name="room"),
    path("r/<code:code>/join/", rooms.join, name="join"),
    path("r/<code:code>/claim/", rooms.claim, name="claim"),
    path("r/<code:code>/secret/", rooms.secret, name="secret"),
    path("r/<code:code>/take-over/", rooms.take_over, name="take-over"),
    path("r/<code:code>/events/", rooms.no_stream, name="events"),
    path("r/<code:code>/pulse/", rooms.pulse, name="pulse"),
    path("r/<code:code>/state/", rooms.state, name="state"),
    *(
        path(f"r/<code:code>/games/<int:game_id>/{name}/", rooms.move, {"action": action})
        for name, action in MOVES.items()
    ),
    path("r/<code:code>/start/", hosting.start, name="start"),
    *(path(f"r/<code:code>/{name}/", hosting.command, {"name": name}) for name in hosting.COMMANDS),
    path("r/<code:code>/players/", hosting.players, name="players"),
    path("r/<code:code>/projector/", hosting.projector, name="projector"),
    path("r/<code:code>/report/", reports.of_room, name="room-report"),
    path("challenges/new/", challenges.new, name="new-challenge"),
    path("challenges/open/<slug:secret>/", challenges.open_by_secret, name="open-challenge"),
    path("challenges/<int:challenge_id>/", challenges.show, name="challenge"),
    *(
        path(f"challenges/<int:challenge_id>/{name}/", view, options, name=f"challenge-{name}")
        for name, view, options in [
            ("class", challenges.for_class, {}),
            ("worksheet", challenges.worksheet, {}),
            ("edit", challenges.edit, {}),
            ("copy", challenges.copy, {}),
            ("close", challenges.set_closed, {"closed": True}),
            ("reopen", challenges.set_closed, {"closed": False}),
            ("room", challenges.room, {}),
            ("report", reports.of_challenge, {}),
        ]
    ),
    path("c/<slug:token>/", attempts.play, name="attempt"),
    path("c/<slug:token>/summary/", attempts.summary, name="summary"),
    path("c/<slug:token>/practise/", attempts.practise, name="practise"),
    path("games/<int:game_id>/spell/", attempts.spell, name="spell"),
    path("daily/", daily.play, name="daily"),
    path("daily/<day:day>/", daily.play, name="day"),
    path("daily/archive/", daily.archive, name="archive"),
    path("daily/archive/<month:month>/", daily.archive, name="archive"),
    path("account/", accounts.show, name="account"),
    path("account/sign-up/", accounts.sign_up, name="sign-up"),
    path("account/sign-in/", accounts.sign_in, name="sign-in"),
    path("account/sign-out/", accounts.sign_out, name="sign-out"),
    path("account/welcome/", accounts.welcome, name="welcome"),
    path("account/password/", accounts.change_password, name="password"),
    path("account/recover/", accounts.recover, name="recover"),
    path("account/download/", privacy.download, name="download"),
    path("account/delete/", privacy.delete, name="delete"),
    path("privacy/", privacy.policy, name="privacy"),
    path("admin/logout/", accounts.admin_sign_out),
    path("sentences/add/", contributions.add, name="add-sentence"),
    path("stats/", stats.show, name="stats"),
    path("preferences/", preferences.edit, name="preferences"),
]
