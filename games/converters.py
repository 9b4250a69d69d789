"""The parts of a URL that are more than a number or a slug. A `ValueError` is a 404."""

from datetime import date

from django.urls.converters import StringConverter

from .services.names import read_code


class Code(StringConverter):
    """A room's code, whatever case and spaces it was typed with."""

    def to_python(self, value: str) -> str:
        if code := read_code(value):
            return code
        raise ValueError(value)


class Day:
    regex = "[0-9]{4}-[0-9]{2}-[0-9]{2}"

    def to_python(self, value: str) -> date:
        return date.fromisoformat(value)

    def to_url(self, value: date) -> str:
        return value.isoformat()


class Month:
    regex = "[0-9]{4}-[0-9]{2}"

    def to_python(self, value: str) -> date:
        return date.fromisoformat(f"{value}-01")

    def to_url(self, value: date) -> str:
        return value.isoformat()[:7]
