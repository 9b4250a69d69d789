"""A form that is sent twice acts once, and both copies lead to the same page.

Each form that is shown gets a random `once` field. The first copy to arrive is dealt with, and
where it led is kept, with the cookies that it set. Any later copy gets that same reply, so a
browser that dropped the first one still learns its new session. Only the same browser does: a
receipt's key includes a cookie that no page and no form holds.

A POST without the field is simply dealt with. Moves have none, since `seen` tells their resends.
"""

import hashlib
import json
import secrets
import time
from collections.abc import Callable

from django.conf import settings
from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.crypto import salted_hmac

from games.models import Receipt

from . import receipts

FIELD, COOKIE = "once", "browser"
#: How long a second copy waits for the first to be done, and how often it looks.
PATIENCE_SECONDS, LOOK_EVERY = 10.0, 0.05

Handler = Callable[[HttpRequest], HttpResponse]


def act_once(get_response: Handler) -> Handler:
    """The middleware. It stands before the session's, to see the cookies that go out."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.method == "POST" and COOKIE in request.COOKIES and request.POST.get(FIELD):
            return _deal_with_form(request, get_response)
        response = get_response(request)
        # Django sets its CSRF cookie with every page that has a form.
        if settings.CSRF_COOKIE_NAME in response.cookies and COOKIE not in request.COOKIES:
            response.set_cookie(
                COOKIE,
                secrets.token_urlsafe(24),
                max_age=settings.SESSION_COOKIE_AGE,
                secure=settings.SESSION_COOKIE_SECURE,
                httponly=True,
                samesite="Lax",
            )
        return response

    return middleware


def _deal_with_form(request: HttpRequest, get_response: Handler) -> HttpResponse:
    key, give_up_at = _key_of(request), time.monotonic() + PATIENCE_SECONDS
    while first := receipts.claim(key, _session_key(request), now=timezone.now()):
        if first.location:
            return _same_reply(request, first)
        if time.monotonic() > give_up_at:
            page = render_to_string("common/still_working.html")
            return HttpResponse(page, status=503, headers={"Retry-After": "5"})
        time.sleep(LOOK_EVERY)
    response = get_response(request)
    # A form that acted ends in a redirect or, to a script, in a part of the page that it names.
    if location := response.get("Location") or response.get("Content-Location"):
        cookies = [cookie.OutputString() for cookie in response.cookies.values()]
        receipts.complete(key, location, cookies)
    else:
        receipts.release(key)
    return response


def _key_of(request: HttpRequest) -> str:
    files = [_digest(upload) for _, uploads in sorted(request.FILES.lists()) for upload in uploads]
    sent = [request.COOKIES[COOKIE], request.get_full_path(), sorted(request.POST.lists()), files]
    return salted_hmac("receipt", json.dumps(sent), algorithm="sha256").hexdigest()


def _digest(upload: UploadedFile) -> str:
    digest = hashlib.sha256(upload.read()).hexdigest()
    upload.seek(0)
    return digest


def _session_key(request: HttpRequest) -> str:
    key = request.COOKIES.get(settings.SESSION_COOKIE_NAME, "")
    return key if key.isalnum() and len(key) <= 40 else ""


def _same_reply(request: HttpRequest, first: Receipt) -> HttpResponse:
    response = HttpResponseRedirect(first.location)
    # A browser that has gone on to another session keeps it.
    if _session_key(request) in ("", first.session_key):
        for cookie in first.cookies:
            response.cookies.load(cookie)
    return response
