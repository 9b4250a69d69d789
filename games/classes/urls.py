from django.urls import URLPattern, include, path

from .views import pupils

class_patterns: list[URLPattern] = []

urlpatterns = [
    path("p/<code:code>/", pupils.card, name="pupil-card"),
    path("me/", pupils.home, name="pupil-home"),
    path("me/lists/<int:assignment_id>/", pupils.work, name="pupil-work"),
    path("classes/<int:class_id>/", include(class_patterns)),
]
