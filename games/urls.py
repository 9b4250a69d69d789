from django.urls import path

from hangman_site.rules import Action

from .views import contributions, games, preferences, solo, stats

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
    path("sentences/add/", contributions.add, name="add-sentence"),
    path("stats/", stats.show, name="stats"),
    path("preferences/", preferences.edit, name="preferences"),
]
