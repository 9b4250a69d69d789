"""Signing up, in and out, and passwords."""

from typing import Any

from axes.utils import reset as forgive_failed_sign_ins
from django.contrib import auth, messages
from django.contrib.auth.models import User
from django.db import IntegrityError, transaction
from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST, require_safe

from games.accounts.forms import (
    ChangePasswordForm,
    ConfirmForm,
    RecoverForm,
    SignInForm,
    SignUpForm,
)
from games.accounts.services import accounts, history
from games.challenges.views import challenges
from games.classes.views import classes
from games.common import limits
from games.common.sessions import ACCOUNT, GUEST, PLAYER, PUPIL
from games.common.visitor import (
    RANDOM,
    form_page,
    not_for_pupils,
    player_for,
    posted,
    signed_in_user,
    spend,
    visitor,
)
from games.duels.services import standing
from games.play.services.narration import isolated

#: A new recovery code waits in the session until its owner says that they have it.
RECOVERY_CODE = "recovery_code"


@require_safe
def show(request: HttpRequest) -> HttpResponse:
    if PUPIL in request.session:
        return render(request, "accounts/pupil.html")
    user = signed_in_user(request)
    if user and (GUEST in request.session or RECOVERY_CODE in request.session):
        return redirect("welcome")
    context = {
        "name": user and user.username,
        "has_data": visitor(request) is not None,
        "challenges": challenges.listed(request),
        "classes": classes.listed(request),
        "duels": [duel for duel in standing.listed(visitor(request)) if not duel.is_over],
    }
    return render(request, "accounts/account.html", context)


def enter(request: HttpRequest, user: User, *, new_code: bool = False) -> HttpResponse:
    """Sign in. The device's guest is set aside until the player says whether that was them."""
    guest = request.session.get(GUEST if ACCOUNT in request.session else PLAYER)
    player = accounts.player_of(user, now=timezone.now())
    auth.login(request, user, "django.contrib.auth.backends.ModelBackend")
    request.session.update({PLAYER: player.pk, ACCOUNT: user.username})
    if history.history_of(guest):
        request.session[GUEST] = guest
    if new_code:
        request.session[RECOVERY_CODE] = accounts.new_recovery_code(player, RANDOM)
    return redirect("welcome")


def ask(request: HttpRequest, form: BaseForm, page: str) -> HttpResponse:
    return render(request, f"accounts/{page}.html", {"form": form})


@sensitive_post_parameters()
@form_page
@not_for_pupils
def sign_up(request: HttpRequest) -> HttpResponse:
    form = SignUpForm(posted(request))
    if form.is_valid():
        spend(request, limits.PLAYERS)
        user = form.save(commit=False)  # Hashing takes long, so it happens outside the transaction.
        try:
            with transaction.atomic():
                user.save()
        except IntegrityError:
            form.add_error("username", _("Someone has just taken that name."))
        else:
            return enter(request, user, new_code=True)
    return ask(request, form, "sign_up")


@sensitive_post_parameters()
@form_page
@not_for_pupils
def sign_in(request: HttpRequest) -> HttpResponse:
    form = SignInForm(request, posted(request))
    return enter(request, form.get_user()) if form.is_valid() else ask(request, form, "sign_in")


@sensitive_post_parameters()
@form_page
@not_for_pupils
def recover(request: HttpRequest) -> HttpResponse:
    form = RecoverForm(posted(request))
    if form.is_valid() and form.user:
        accounts.set_password(
            form.user,
            form.cleaned_data["password1"],
            keep_session=request.session.session_key or "",
        )
        forgive_failed_sign_ins(username=form.user.username)
        return enter(request, form.user, new_code=True)
    return ask(request, form, "recover")


@form_page
@not_for_pupils
def welcome(request: HttpRequest) -> HttpResponse:
    session = request.session
    if request.method == "POST" and signed_in_user(request):
        session.pop(RECOVERY_CODE, None)
        if GUEST in session and "history" in request.POST:
            guest = session.pop(GUEST)
            if request.POST["history"] == "keep":
                history.keep_history(player_for(request), guest, now=timezone.now())
            else:
                session.pop(challenges.SESSION_KEY, None)
        if history.history_of(session.get(GUEST)):
            return redirect("welcome")
    context: dict[str, Any] = {
        "code": session.get(RECOVERY_CODE),
        "history": history.history_of(session.get(GUEST)),
    }
    if any(context.values()):
        return render(request, "accounts/welcome.html", context)
    if ACCOUNT in session:
        session.pop(GUEST, None)
        messages.success(request, _("You are signed in as %s.") % isolated(session[ACCOUNT]))
    return redirect("home")


@sensitive_post_parameters()
@form_page
@not_for_pupils
def change_password(request: HttpRequest) -> HttpResponse:
    user = signed_in_user(request)
    if user is None:
        return redirect("sign-in")
    form = ChangePasswordForm(posted(request), request=request, user=user)
    if form.is_valid():
        accounts.set_password(
            user, form.cleaned_data["password1"], keep_session=request.session.session_key or ""
        )
        auth.update_session_auth_hash(request, user)
        messages.success(request, _("Your password is changed, and other devices are signed out."))
        return redirect("account")
    return ask(request, form, "password")


@sensitive_post_parameters()
@form_page
@not_for_pupils
def new_recovery_code(request: HttpRequest) -> HttpResponse:
    user = signed_in_user(request)
    if user is None:
        return redirect("sign-in")
    form = ConfirmForm(posted(request), request=request, user=user)
    if form.is_valid():
        request.session[RECOVERY_CODE] = accounts.new_recovery_code(player_for(request), RANDOM)
        return redirect("welcome")
    return ask(request, form, "recovery_code")


@require_POST
@not_for_pupils
def sign_out(request: HttpRequest) -> HttpResponse:
    """Also a guest's "forget me". The session is deleted, which ends its streams too."""
    request.session.clear()
    auth.logout(request)
    messages.success(request, _("This device has forgotten you."))
    return redirect("home")
