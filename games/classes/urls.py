from django.urls import URLPattern, include, path

from .views import gradebook, pupils, reteach

class_patterns: list[URLPattern] = []

result_patterns = [
    path("results/", gradebook.grid, name="class-grid"),
    path("results/<int:pupil_id>/", gradebook.of_pupil, name="class-pupil"),
    path("lists/<int:assignment_id>/report/", gradebook.of_list, name="class-report"),
    path("reteach/", reteach.words, name="class-reteach"),
    path("report.csv", gradebook.spreadsheet, name="class-csv"),
]

urlpatterns = [
    path("p/<code:code>/", pupils.card, name="pupil-card"),
    path("me/", pupils.home, name="pupil-home"),
    path("me/lists/<int:assignment_id>/", pupils.work, name="pupil-work"),
    path("classes/<int:class_id>/", include(class_patterns)),
    path("classes/<int:class_id>/", include(result_patterns)),
]
