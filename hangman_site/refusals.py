"""The pages for a request that never reaches Django. They must cost next to nothing."""

from django.utils import translation

from games.common.fragments import include_cached
from games.common.languages import browsers_language
from games.rooms.live.stream import Message, Send

from .middleware import CONTENT_SECURITY_POLICY

RETRY_SECONDS = 2


async def refuse_as_busy(scope: Message, send: Send) -> None:
    """503. A page asks again by itself; a form waits to be sent again."""
    headers = {"retry-after": str(RETRY_SECONDS)}
    if is_page := scope["method"] == "GET":
        headers["refresh"] = str(RETRY_SECONDS)
    await refuse(scope, send, 503, headers, "common/busy.html", is_page=is_page)


async def refuse(
    scope: Message,
    send: Send,
    status: int,
    headers: dict[str, str],
    template: str,
    /,
    **values: int,
) -> None:
    """Answer with this page, in the browser's language: the session would cost a query."""
    asked = dict(scope["headers"]).get(b"accept-language", b"").decode("latin-1")
    with translation.override(browsers_language(asked)):
        page = include_cached(template, **values).encode()
    headers = headers | {
        "content-type": "text/html; charset=utf-8",
        "content-length": str(len(page)),
        "content-security-policy": CONTENT_SECURITY_POLICY,
        "cache-control": "no-store",
    }
    encoded = [(name.encode(), value.encode()) for name, value in headers.items()]
    await send({"type": "http.response.start", "status": status, "headers": encoded})
    await send({"type": "http.response.body", "body": page})
