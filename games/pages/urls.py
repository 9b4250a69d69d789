from django.urls import include, path

from games.play.urls import move_patterns
from games.play.views import review

from .views import codes, game, home, manifest, preferences, prizes, spelling, stats, ways

urlpatterns = [
    path("", home.home, name="home"),
    path("alone/", ways.alone, name="alone"),
    path("together/", ways.together, name="together"),
    path("teach/", ways.teach, name="teach"),
    path("games/<int:game_id>/", game.show, name="game"),
    path("games/<int:game_id>/", include(move_patterns(game.move, named=True))),
    path("games/<int:game_id>/spell/", spelling.spell, name="spell"),
    path("games/<int:game_id>/review/", review.show, name="review"),
    path("games/<int:game_id>/review/line/", review.line, name="review-line"),
    path("rooms/find/", codes.find, name="find-room"),
    path("stats/", stats.show, name="stats"),
    path("stats/skill/", stats.skill_part, name="skill"),
    path("preferences/", preferences.edit, name="preferences"),
    path("prizes/", prizes.choose, name="prizes"),
    path("manifest.webmanifest", manifest.show, name="manifest"),
]
