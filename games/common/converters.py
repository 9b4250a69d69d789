"""The parts of a URL that several features have."""

from django.urls.converters import StringConverter

from .names import read_code


class Code(StringConverter):
    """A code off a wall, whatever case and spaces it was typed with. An empty one is a 404."""

    def to_python(self, value: str) -> str:
        if code := read_code(value):
            return code
        raise ValueError(value)
