from django.urls import include, path, register_converter

from .common.converters import Code

register_converter(Code, "code")

urlpatterns = [
    path("", include("games.pages.urls")),
    path("", include("games.rooms.urls")),
    path("", include("games.solo.urls")),
    path("", include("games.daily.urls")),
    path("", include("games.challenges.urls")),
    path("", include("games.duels.urls")),
    path("", include("games.reports.urls")),
    path("", include("games.classes.urls")),
    path("", include("games.accounts.urls")),
]
