from django.urls import path

from . import views

urlpatterns = [
    path("challenges/<int:challenge_id>/report/", views.of_challenge, name="challenge-report"),
    path("r/<code:code>/report/", views.of_room),
]
