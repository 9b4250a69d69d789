"""The web app manifest, which lets the site sit on a home screen."""

from django.http import HttpRequest, JsonResponse
from django.templatetags.static import static
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from games.common.previews import SITE

PAPER = "#f8f2e4"


@require_safe
@cache_control(max_age=24 * 60 * 60)
def show(request: HttpRequest) -> JsonResponse:
    # The picture keeps to the middle of its square, so one file does with a mask and without.
    icons = [
        {
            "src": static(f"app/icon-{size}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    manifest = {
        "name": SITE.title,
        "description": SITE.description,
        "start_url": "/",
        "display": "standalone",
        "background_color": PAPER,
        "theme_color": PAPER,
        "icons": icons,
    }
    return JsonResponse(manifest, content_type="application/manifest+json")
