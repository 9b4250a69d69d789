"""For the parts of a page that many requests would render alike."""

from collections.abc import Hashable
from functools import lru_cache

from django.conf import settings
from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import get_language


def include_cached(name: str, **values: Hashable) -> SafeString:
    """As `{% include name with ... only %}`, but each set of values is rendered once.

    The template sees nothing but these values, so it can be neither stale nor another's.
    """
    if settings.DEBUG:
        return render_to_string(name, values)
    return _rendered(name, get_language(), **values)


@lru_cache(maxsize=2048)
def _rendered(name: str, interface_language: str, /, **values: Hashable) -> SafeString:
    """The interface's language is an argument only so that each has its place in the cache."""
    return render_to_string(name, values)
