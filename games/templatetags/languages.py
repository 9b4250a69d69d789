"""`{% language_names %}`, by which someone who cannot read a page finds their own language."""

from django import template
from django.utils.html import format_html_join

from games.common.languages import NAMES, name_of

register = template.Library()


@register.simple_tag
def language_names() -> str:
    return format_html_join(" · ", "{}", ([name_of(code)] for code in NAMES))
