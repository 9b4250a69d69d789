from django.urls import path, register_converter
from django.urls.converters import StringConverter

from hangman_site.rules import Action

from .services.names import read_code
from .views import (
    attempts,
    challenges,
    contributions,
    games,
    hosting,
    preferences,
    reports,
    rooms,
    solo,
    stats,
)


class CodeConverter(StringConverter):
    """A room's code, whatever case and spaces it was typed with."""

    def to_python(self, value: str) -> str:
        return read_code(value)


register_converter(CodeConverter, "code")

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
    path("sentences/add/", contributions.add, name="add-sentence"),
    path("stats/", stats.show, name="stats"),
    path("preferences/", preferences.edit, name="preferences"),
]
