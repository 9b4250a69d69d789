"""A challenge, as its creator keeps it."""

from typing import Any

from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from games.challenges.forms import ChallengeForm, EntriesForm, ListRoomForm
from games.challenges.services import challenges, hardest
from games.challenges.services.challenges import own_challenge
from games.common import limits
from games.common.errors import NotFound, Refused
from games.common.links import link_to
from games.common.visitor import (
    RANDOM,
    form_page,
    not_for_pupils,
    player_for,
    posted,
    spend,
    visitor,
)
from games.models import Assignment, Challenge, Game, Paste, Player, Puzzle, SchoolClass, defaults
from games.play.services.boards import Board, board_for
from sentences.prepared import prepared

#: The secrets of the challenges and classes that this browser has opened by their secret link.
SESSION_KEY = "challenge_secrets"
MOST_SECRETS = 100
MOST_LISTED = 50


def secrets_of(request: HttpRequest) -> list[str]:
    return list(request.session.get(SESSION_KEY, []))


def kept(request: HttpRequest, challenge_id: int) -> Challenge:
    return own_challenge(visitor(request), challenge_id, secrets_of(request))


def keeps(request: HttpRequest, challenge: Challenge) -> bool:
    kept = Challenge.objects.kept_by(visitor(request), secrets_of(request))
    return kept.filter(pk=challenge.pk).exists()


def to_change(request: HttpRequest, challenge_id: int) -> Challenge:
    """As `kept`, but it may be kept through its classes too."""
    changeable = challenges.changeable_by(visitor(request), secrets_of(request))
    return get_object_or_404(changeable, pk=challenge_id)


def classes_of(request: HttpRequest) -> QuerySet[SchoolClass]:
    return SchoolClass.objects.kept_by(visitor(request), secrets_of(request))


def listed(request: HttpRequest) -> list[Challenge]:
    """This browser's challenges, for `challenges/links.html`. A class's are on its own page."""
    player = visitor(request)
    if secrets := secrets_of(request):
        return list(_outside_classes(player, secrets))
    return _created_by(player.pk) if player else []


def _outside_classes(player: Player | None, secrets: list[str]) -> QuerySet[Challenge]:
    classes = SchoolClass.objects.kept_by(player, secrets)
    assigned = Assignment.objects.filter(school_class__in=classes).values("challenge")
    return Challenge.objects.kept_by(player, secrets).exclude(pk__in=assigned)[:MOST_LISTED]


@prepared
def _created_by(player: Player) -> QuerySet[Challenge]:
    return _outside_classes(player, secrets=[])


def shared(request: HttpRequest, challenge: Challenge) -> dict[str, Any]:
    return {
        "challenge": challenge,
        "link": link_to(request, reverse("attempt", args=[challenge.token])),
    }


def remember_secret(request: HttpRequest, secret: str) -> None:
    if request.session.is_empty():
        spend(request, limits.PLAYERS)
    others = [known for known in secrets_of(request) if known != secret]
    request.session[SESSION_KEY] = [*others, secret][-MOST_SECRETS:]


@require_safe
@not_for_pupils
def open_by_secret(request: HttpRequest, secret: str) -> HttpResponse:
    """It redirects, so that the secret does not stay in an address bar that may be projected."""
    challenge = get_object_or_404(Challenge, secret=secret)
    remember_secret(request, secret)
    return redirect("challenge", challenge.pk)


@require_safe
def show(request: HttpRequest, challenge_id: int) -> HttpResponse:
    challenge, player = get_object_or_404(Challenge, pk=challenge_id), visitor(request)
    classes = classes_of(request)
    assignments = challenge.assignments.filter(school_class__in=classes)
    if not keeps(request, challenge):
        if through := assignments.first():
            return redirect("class-list", through.school_class_id, through.pk)
        raise NotFound
    entries = hardest.rated_entries(challenge)
    players = challenge.attempts.count()
    paste = Paste.objects.filter(challenge=challenge).values("is_checked").first()
    context = {
        "entries": entries,
        "has_paste": bool(paste),
        "is_unchecked": paste and not paste["is_checked"] and not players,
        "unrated": sum(rated.par is None for rated in entries),
        "has_hardest": any(rated.is_hardest for rated in entries),
        "rooms": challenge.rooms.filter(host=player).order_by("-pk")[:20] if player else [],
        "players": players,
        "assignments": assignments.select_related("school_class").order_by("pk"),
        "other_classes": classes.exclude(assignments__challenge=challenge),
        "secret_link": link_to(request, reverse("open-challenge", args=[challenge.secret])),
    }
    return render(request, "challenges/challenge.html", shared(request, challenge) | context)


@require_safe
def for_class(request: HttpRequest, challenge_id: int) -> HttpResponse:
    return render(request, "challenges/class.html", shared(request, kept(request, challenge_id)))


def exercise(challenge: Challenge, puzzle: Puzzle) -> tuple[Board, list[str]]:
    """The opening board. Nobody answers a guess on paper, so it comes with its letters, sorted."""
    game = Game.of(puzzle, challenge.level, **challenge.look)
    hangman = game.replay()
    letters = sorted(cell.upper for cell in hangman.cells if hangman.is_hidden(cell))
    return board_for(None, game, hangman), letters


@require_safe
def worksheet(request: HttpRequest, challenge_id: int) -> HttpResponse:
    challenge = to_change(request, challenge_id)
    exercises = [exercise(challenge, puzzle) for puzzle in challenge.puzzles()]
    return render(
        request, "challenges/worksheet.html", {"challenge": challenge, "exercises": exercises}
    )


@form_page
def edit(request: HttpRequest, challenge_id: int) -> HttpResponse:
    challenge = to_change(request, challenge_id)
    form = EntriesForm(posted(request), challenge=challenge)
    if form.is_valid():
        try:
            challenges.correct(challenge, *form.corrections(), form.keeps_results())
        except Refused as refusal:
            form.add_error(None, str(refusal))
        else:
            messages.success(request, _("Saved. Games that have begun keep the old text."))
            return redirect("challenge", challenge.pk)
    return render(request, "challenges/edit.html", {"challenge": challenge, "form": form})


@form_page
def rules(request: HttpRequest, challenge_id: int) -> HttpResponse:
    challenge = to_change(request, challenge_id)
    earlier = ChallengeForm.initial_from(challenge) | {"title": challenge.shown_title}
    form = ChallengeForm(posted(request), earlier=earlier)
    if form.is_valid():
        choices = form.choices(challenge.language)
        choices["title"] = defaults.title_after_edit(challenge.title, choices["title"])
        challenges.change(challenge, **choices)
        messages.success(request, _("Saved. Games that have begun keep the old rules."))
        return redirect("challenge", challenge.pk)
    return render(request, "challenges/rules.html", {"challenge": challenge, "form": form})


@form_page
def delete(request: HttpRequest, challenge_id: int) -> HttpResponse:
    challenge = kept(request, challenge_id)
    if request.method == "POST":
        challenges.remove([challenge.pk])
        messages.success(request, _("The list is deleted."))
        return redirect("home")
    context = {
        "challenge": challenge,
        "players": challenge.attempts.count(),
        "classes": challenge.assignments.count(),
    }
    return render(request, "challenges/delete.html", context)


@require_POST
def copy(request: HttpRequest, challenge_id: int) -> HttpResponse:
    original = kept(request, challenge_id)
    spend(request, limits.CHALLENGES)
    made = challenges.copy(original, player_for(request), now=timezone.now())
    messages.success(request, _("This is the copy, with a link of its own."))
    return redirect("challenge", made.pk)


@require_POST
def set_closed(request: HttpRequest, challenge_id: int, closed: bool) -> HttpResponse:
    challenges.set_closed(kept(request, challenge_id), closed)
    return redirect("challenge", challenge_id)


@form_page
def room(request: HttpRequest, challenge_id: int) -> HttpResponse:
    challenge = kept(request, challenge_id)
    form = ListRoomForm(posted(request), challenge=challenge)
    if form.is_valid():
        spend(request, limits.ROOMS)
        opened = challenges.open_room(
            challenge, player_for(request), now=timezone.now(), random=RANDOM, **form.choices()
        )
        return redirect("room", opened.code)
    return render(request, "challenges/room.html", {"challenge": challenge, "form": form})
