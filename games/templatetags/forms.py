"""Loaded into every template, in place of Django's own tag, so that no form can go without it."""

import secrets

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.common.resends import FIELD

register = template.Library()


@register.simple_tag(takes_context=True)
def csrf_token(context: template.Context) -> SafeString:
    """Django's CSRF field, and the one by which the form acts once if it is sent twice."""
    return format_html(
        '<input type="hidden" name="csrfmiddlewaretoken" value="{}">'
        '<input type="hidden" name="{}" value="{}">',
        context.get("csrf_token", ""),
        FIELD,
        secrets.token_urlsafe(12),
    )
