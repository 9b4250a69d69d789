"""Small pictures, each part of a file that the browser keeps, and a title's name."""

from django import template
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.common.prizes import prizes_of
from sentences.pictures import picture_for

register = template.Library()


@register.simple_tag
def collection_picture(slug: str, chosen: str = "") -> SafeString:
    """The picture for a collection's `slug` and `picture`. Its name is always written beside it."""
    return _picture("collections.svg", picture_for(slug, chosen))


@register.simple_tag
def way_picture(name: str) -> SafeString:
    """The picture for a way to play, by its id in `ways.svg`."""
    return _picture("ways.svg", name)


def _picture(file: str, name: str) -> SafeString:
    return format_html(
        '<svg class="picture" viewBox="0 0 48 48" aria-hidden="true"><use href="{}#{}"/></svg>',
        static(file),
        name,
    )


@register.filter
def title_name(key: str) -> str:
    return next((str(prize.name) for prize in prizes_of("title") if prize.key == key), "")
