from django.urls import path

from .views import contributions, starting, stump, tricky

urlpatterns = [
    path("games/new/", starting.new, name="new-game"),
    path("games/custom/", starting.custom, name="custom-game"),
    path("tricky/", tricky.words, name="tricky"),
    path("stump/", stump.play, name="stump"),
    path("sentences/add/", contributions.add, name="add-sentence"),
]
