from django.urls import path

from .views import reports

urlpatterns = [
    path("challenges/<int:challenge_id>/report/", reports.of_challenge, name="challenge-report"),
    path("r/<code:code>/report/", reports.of_room),
]
