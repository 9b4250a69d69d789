"""What a board says back to a move, and how that survives the redirect of a plain form."""

from dataclasses import asdict, dataclass

from django.core import signing
from django.http import HttpRequest, HttpResponse

COOKIE = "reply"


@dataclass(frozen=True)
class Reply:
    #: The id of the control that sent the move, which keeps the focus.
    control: str = ""
    #: Why the move changed nothing.
    note: str = ""
    #: The field whose input was bad, and what was typed in it.
    field: str = ""
    typed: str = ""
    #: Whether the clock took a miss before the move.
    late: bool = False

    @property
    def key(self) -> str:
        """The on-screen key that sent the move, if one did."""
        return self.control.partition("key-")[2]

    def carry(self, response: HttpResponse) -> None:
        """Send it along with a redirect. A cookie, unlike the session, costs no write."""
        value = signing.dumps(asdict(self), salt=COOKIE, compress=True)
        path = response["Location"]
        response.set_cookie(COOKIE, value, max_age=30, path=path, httponly=True, samesite="Lax")


def carried(request: HttpRequest) -> Reply:
    """The reply that came with the redirect to this page, or an empty one."""
    try:
        return Reply(**signing.loads(request.COOKIES[COOKIE], salt=COOKIE, max_age=30))
    except (KeyError, signing.BadSignature):
        return Reply()


def forget(request: HttpRequest, response: HttpResponse) -> HttpResponse:
    if COOKIE in request.COOKIES:
        response.delete_cookie(COOKIE, path=request.path, samesite="Lax")
    return response
