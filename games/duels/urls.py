from django.urls import path

from .views import duel, lists, replay, starting

urlpatterns = [
    path("duels/", lists.show_all, name="duels"),
    path("duels/news/", lists.news, name="duels-news"),
    path("duels/new/", starting.new, name="new-duel"),
    path("duels/open/<slug:key>/", starting.come_back, name="open-duel"),
    path("d/<slug:token>/", duel.link, name="duel"),
    path("d/<slug:token>/secret/", duel.send, name="duel-secret"),
    path("d/<slug:token>/end/", duel.end, name="duel-end"),
    path("d/<slug:token>/news/", duel.news, name="duel-news"),
    path("d/<slug:token>/replay/<int:number>/", replay.show, name="duel-replay"),
]
