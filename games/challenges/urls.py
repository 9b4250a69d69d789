from django.urls import include, path

from .views import attempts, challenges, lists

challenge_patterns = [
    path("", challenges.show, name="challenge"),
    path("class/", challenges.for_class, name="challenge-class"),
    path("worksheet/", challenges.worksheet, name="challenge-worksheet"),
    path("edit/", challenges.edit, name="challenge-edit"),
    path("grid/", lists.grid, name="challenge-grid"),
    path("rules/", challenges.rules, name="challenge-rules"),
    path("delete/", challenges.delete, name="challenge-delete"),
    path("copy/", challenges.copy, name="challenge-copy"),
    path("close/", challenges.set_closed, {"closed": True}, name="challenge-close"),
    path("reopen/", challenges.set_closed, {"closed": False}, name="challenge-reopen"),
    path("room/", challenges.room, name="challenge-room"),
]

urlpatterns = [
    path("challenges/<int:challenge_id>/", include(challenge_patterns)),
    path("challenges/new/", lists.new, name="new-challenge"),
    path("challenges/open/<slug:secret>/", challenges.open_by_secret, name="open-challenge"),
    path("c/<slug:token>/", attempts.play, name="attempt"),
    path("c/<slug:token>/summary/", attempts.summary, name="summary"),
    path("c/<slug:token>/practise/", attempts.practise, name="practise"),
]
