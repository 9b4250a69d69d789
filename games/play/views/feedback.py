"""What a board says back to a move, and how that survives the redirect of a plain form."""

from dataclasses import asdict, dataclass

from django.core import signing
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect

from games.play.forms import MAX_ANSWER_LENGTH, MoveForm
from games.play.services import narration
from games.play.services.moves import Outcome
from hangman_site.rules import Result

COOKIE = "feedback"


@dataclass(frozen=True)
class Feedback:
    #: The id of the control that sent the move, which keeps the focus.
    control: str = ""
    #: Why the move changed nothing.
    note: str = ""
    #: The field whose input was bad, and what was typed in it.
    field: str = ""
    typed: str = ""
    #: Whether the clock took a miss before the move.
    late: bool = False
    #: Why a room refused a command.
    notice: str = ""
    #: Whether `note` says that the game before this one was spelt right.
    is_praise: bool = False

    @property
    def key(self) -> str:
        """The on-screen key that sent the move, if one did."""
        return self.control.partition("key-")[2]

    def with_redirect(self, path: str) -> HttpResponse:
        """A redirect that takes it along. A cookie, unlike the session, costs no write."""
        response = HttpResponseRedirect(path)
        value = signing.dumps(asdict(self), salt=COOKIE, compress=True)
        response.set_cookie(COOKIE, value, max_age=30, path=path, httponly=True, samesite="Lax")
        return response


def feedback_on(form: MoveForm, outcome: Outcome) -> Feedback:
    field, note = form.field, narration.why_unchanged(outcome)
    typed = form.data.get(field, "")[:MAX_ANSWER_LENGTH].replace("\0", "")
    if field and outcome.result is Result.INVALID:
        note = form.error or note
        return Feedback(field, note, field, typed, outcome.late)
    return Feedback(
        form.data.get("control", "")[:20] or f"key-{typed[:1]}", note, late=outcome.late
    )


def carried_feedback(request: HttpRequest) -> Feedback:
    """The feedback that came with the redirect to this page, or an empty one."""
    try:
        return Feedback(**signing.loads(request.COOKIES[COOKIE], salt=COOKIE, max_age=30))
    except (KeyError, signing.BadSignature):
        return Feedback()


def forget_feedback(request: HttpRequest, response: HttpResponse) -> HttpResponse:
    if COOKIE in request.COOKIES:
        response.delete_cookie(COOKIE, path=request.path, samesite="Lax")
    return response
