from django.urls import include, path

from games.play.urls import move_patterns

from .views import game, home, preferences, stats

urlpatterns = [
    path("", home.home, name="home"),
    path("games/<int:game_id>/", game.show, name="game"),
    path("games/<int:game_id>/", include(move_patterns(game.move, named=True))),
    path("stats/", stats.show, name="stats"),
    path("preferences/", preferences.edit, name="preferences"),
]
