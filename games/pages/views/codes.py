"""The home page's one field for a code. Its length says what it is the code of."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from games.challenges.services import challenges
from games.classes.views.visits import pupil_by_code
from games.common import names
from games.common.errors import NotFound
from games.common.visitor import by_typed_code, visitor
from games.models import CHALLENGE_CODE_LENGTH, PUPIL_CODE_LENGTH, TV_CODE_LENGTH
from games.rooms.views.playing import wrong_code


@require_safe
def find(request: HttpRequest) -> HttpResponse:
    typed = request.GET.get("code", "")
    code = names.read_code(typed)
    try:
        if len(code) == PUPIL_CODE_LENGTH:
            return redirect("pupil-card", pupil_by_code(request, code).code)
        if len(code) == CHALLENGE_CODE_LENGTH:
            challenge = by_typed_code(request, lambda: challenges.find_by_code(code))
            return redirect("attempt", challenge.token)
    except NotFound:
        return wrong_code(request, typed, _("No card or challenge has that code."))
    # From anyone who hosts nothing, it is more likely a room's code with a character missing.
    player = visitor(request)
    if len(code) == TV_CODE_LENGTH and player and player.rooms.filter(closed=False).exists():
        return redirect(reverse("find-tv", query={"code": code}))
    return redirect("room", code) if code else wrong_code(request, typed)
