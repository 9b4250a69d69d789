"""A service's refusals as HTTP, in one place for every view."""

from collections.abc import Callable
from math import ceil

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from .errors import NotFound, TooMany


class RefusalMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        return self.get_response(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, NotFound):
            raise Http404 from None
        if isinstance(error, TooMany):
            response = render(
                request, "429.html", {"minutes": ceil(error.seconds / 60)}, status=429
            )
            response["Retry-After"] = error.seconds
            return response
        return None
