"""`{% include_cached %}`, for the parts of a page that many requests would render alike."""

from django import template

from games.common.fragments import include_cached

register = template.Library()
register.simple_tag(include_cached)
