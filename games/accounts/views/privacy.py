"""What is stored, and a player's say over it."""

from django.contrib import auth, messages
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_safe

from games.accounts.forms import ConfirmForm
from games.accounts.services import privacy
from games.common import downloads, players
from games.common.forms import Form
from games.common.sessions import ACCOUNT, PLAYER, PUPIL
from games.common.visitor import RANDOM, form_page, not_for_pupils, posted, signed_in_user


@require_safe
def policy(request: HttpRequest) -> HttpResponse:
    return render(request, "accounts/privacy.html")


@require_safe
def download(request: HttpRequest) -> HttpResponseBase:
    signed_in_user(request)  # Which ends a sign-in that is no longer valid.
    player = players.find(request.session.get(PUPIL) or request.session.get(PLAYER))
    data = privacy.download_lazily(player) if player else {}
    return downloads.as_file(downloads.as_json(data), "hangman.json", "application/json")


@sensitive_post_parameters()
@form_page
@not_for_pupils
def delete(request: HttpRequest) -> HttpResponse:
    was_signed_in, user = ACCOUNT in request.session, signed_in_user(request)
    if was_signed_in and user is None:
        return redirect("sign-in")
    form = (
        ConfirmForm(posted(request), request=request, user=user) if user else Form(posted(request))
    )
    if not form.is_valid():
        return render(request, "accounts/delete.html", {"form": form})
    if player := players.find(request.session.get(PLAYER)):
        privacy.delete(player, now=timezone.now(), random=RANDOM)
    request.session.clear()
    auth.logout(request)
    messages.success(request, _("Your data is deleted."))
    return redirect("home")
