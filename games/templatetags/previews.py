"""`{% link_preview %}`, which every page's head has."""

from django import template
from django.templatetags.static import static
from django.utils.html import format_html_join

from games.common.links import link_to
from games.common.previews import PREVIEWS, SITE

register = template.Library()


@register.simple_tag(takes_context=True)
def link_preview(context: template.Context, title: str = "") -> str:
    """The Open Graph tags, if people share this page. `title` replaces the route's own."""
    request = context.get("request")
    route = request and request.resolver_match
    if not (request and route and (preview := PREVIEWS.get(route.url_name))):
        return ""
    tags = {
        "type": "website",
        "site_name": SITE.title,
        "url": link_to(request, request.path).url,
        "title": title or preview.title,
        "description": preview.description,
        "image": link_to(request, static("app/preview.png")).url,
    }
    return format_html_join("\n", '<meta property="og:{}" content="{}">', tags.items())
