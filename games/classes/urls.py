from django.urls import URLPattern, include, path

class_patterns: list[URLPattern] = []

urlpatterns = [
    path("classes/<int:class_id>/", include(class_patterns)),
]
