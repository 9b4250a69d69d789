from django.urls import path

from .views import contributions, starting, stump

urlpatterns = [
    path("games/new/", starting.new, name="new-game"),
    path("games/custom/", starting.custom, name="custom-game"),
    path("stump/", stump.play, name="stump"),
    path("sentences/add/", contributions.add, name="add-sentence"),
]
