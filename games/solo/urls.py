from django.urls import path

from .views import contributions, starting

urlpatterns = [
    path("games/new/", starting.new, name="new-game"),
    path("games/custom/", starting.custom, name="custom-game"),
    path("sentences/add/", contributions.add, name="add-sentence"),
]
