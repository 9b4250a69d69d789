from datetime import date

from django.urls import path, register_converter

from . import views


class Day:
    regex = "[0-9]{4}-[0-9]{2}-[0-9]{2}"

    def to_python(self, value: str) -> date:
        return date.fromisoformat(value)  # A `ValueError` is a 404.

    def to_url(self, value: date) -> str:
        return value.isoformat()


class Month:
    regex = "[0-9]{4}-[0-9]{2}"

    def to_python(self, value: str) -> date:
        return date.fromisoformat(f"{value}-01")

    def to_url(self, value: date) -> str:
        return value.isoformat()[:7]


register_converter(Day, "day")
register_converter(Month, "month")

urlpatterns = [
    path("daily/", views.play, name="daily"),
    path("daily/<day:day>/", views.play, name="day"),
    path("daily/archive/", views.archive, name="archive"),
    path("daily/archive/<month:month>/", views.archive, name="archive"),
]
