"""For a title that reaches a template without its model."""

from django import template

from games.models.defaults import shown_title

register = template.Library()
register.filter(shown_title)
