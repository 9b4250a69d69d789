"""Showing a room: the stage, which is one member's own part of the page, or else the door."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from games.common import languages
from games.common.errors import Refused
from games.common.forms import Form
from games.common.links import link_to
from games.common.visitor import is_htmx, next_page
from games.models import AVATARS
from games.play.services import narration
from games.play.services.access import may_know_answer
from games.play.services.boards import board_for
from games.play.services.moves import Outcome
from games.play.views.feedback import Feedback
from games.rooms.formats import format_of
from games.rooms.forms import (
    STRENGTH_CHOICES,
    CardForm,
    ClaimForm,
    HiddenSecretForm,
    JoinForm,
    RetypeForm,
    SecretForm,
)
from games.rooms.services import choices, computer_seats, seating, standings
from games.rooms.services.places import Place

from .facts import board_url, room_facts, round_facts
from .parts import parts_of
from .scoreboard import scoreboard_of
from .shared_board import frame_of
from .visits import place_by_typed_code, place_of


def stage_context(request: HttpRequest, place: Place, feedback: Feedback) -> dict[str, Any]:
    """All that `rooms/stage.html` needs."""
    room, current, game = place.room, place.room.round, place.game
    here = reverse("room", args=[room.code])
    if current and current.paused_at and not feedback.note:
        feedback = replace(feedback, note=narration.paused())
    context: dict[str, Any] = {
        "room": room_facts(room),
        "parts": parts_of(room.kind),
        "here": here,
        "live_url": here,
        "link": partial(link_to, request, here),
        "seat": place.seat
        and {
            "pk": place.seat.pk,
            "shown_name": place.seat.shown_name,
            "vote": place.seat.vote,
            "avatar": place.seat.avatar,
        },
        "has_head_starts": format_of(room).has_head_starts,
        "has_list": bool(room.puzzles),
        "is_host": place.is_host,
        "runs": place.runs,
        "votes_only": place.votes_only,
        "may_take_over": place.may_take_over,
        "feedback": feedback,
        "name_form": JoinForm,
        "avatars": AVATARS,
        "claim_form": ClaimForm,
        "retype_form": RetypeForm,
        "was_moved": place.is_host and seating.was_moved(place),
        "secret_form": SecretForm if format_of(room).takes_players else HiddenSecretForm,
    }
    if place.is_host:
        context["strengths"] = [] if computer_seats.why_not_seat(room) else STRENGTH_CHOICES
        context["may_change_puzzles"] = not choices.why_not_change(room)
        if place.seat and game and game.seat_id:
            # A host who races needs the board first: on a phone, the desk would push the keys away.
            context["desk_below"] = not room.finished
            context["against_computers"] = computer_seats.has_one_person(room)
    if current:
        knows = may_know_answer(place.player, current)
        context["round"] = {
            **round_facts(room, current),
            "my_turn": place.seat is not None and current.turn_id == place.seat.pk,
            "follows_skip": not (current.ended or (game and game.moves)) and current.follows_skip(),
            "answer": current.text if knows else "",
            "clue": current.clue if knows else "",
        }
    if game:
        board = board_for(place.player, game)
        context |= {"board": board, "url": board_url(room, game.pk)}
        if game.seat_id is None and not place.runs:  # Whoever runs it has commands to keep up.
            context["frame"] = frame_of(room, board)
    if current and (current.played_out or room.finished):
        ranked = standings.standings(room)
        context["own"] = next(
            (row for row in ranked if place.seat and row.seat == place.seat.pk), None
        )
        context["players"] = len(ranked)
        context["podium"] = standings.podium_of(room, ranked)
    return context


def page(request: HttpRequest, place: Place, feedback: Feedback, **forms: Form) -> HttpResponse:
    """The room for a member (to htmx, only what is theirs alone), and its door for anyone else."""
    if not place.is_member:
        if is_htmx(request):
            return HttpResponse(headers={"HX-Refresh": "true"})
        context: dict[str, Any] = {
            "name_form": JoinForm(focused=True),
            "claim_form": ClaimForm,
            "card_form": CardForm,
            **forms,
        }
        room = {"code": place.room.code, "friendly_names": place.room.friendly_names}
        may_claim = format_of(place.room).takes_players and not (place.removed or place.room.closed)
        door = {"room": room, "barred": seating.why_not_join(place), "may_claim": may_claim}
        context |= {"was_moved": seating.was_moved(place)}
        if school_class := place.room.school_class:
            languages.speak(school_class.language)
            door |= {"pupil": seating.pupil_at(place), "names": school_class.names_to_tap()}
            return render(request, "rooms/class_door.html", context | door)
        return render(request, "rooms/door.html", context | door)
    stage: dict[str, Any] = stage_context(request, place, feedback) | forms
    if is_htmx(request):
        return render(request, stage["parts"]["stage"], stage)
    return render(
        request, stage["parts"]["room"], stage | {"scoreboard": scoreboard_of(place.room)}
    )


def own_board(
    request: HttpRequest, place: Place, outcome: Outcome, feedback: Feedback
) -> HttpResponse:
    """A racer's board alone, after a move that changed nothing else on their page."""
    context = {
        "board": board_for(place.player, outcome.game, outcome.hangman),
        "url": board_url(place.room, outcome.game.pk),
        "feedback": feedback,
    }
    return render(request, parts_of(place.room.kind)["board"], context)


def perform(
    request: HttpRequest, code: str, deed: Callable[[], object], **forms: Form
) -> HttpResponse:
    """Do something in a room, and show the room.

    A `ValidationError` goes to the form's first field.
    """
    feedback, form = Feedback(), next(iter(forms.values()), None)
    try:
        if form is None or form.is_valid():
            deed()
    except ValidationError as error:
        if form is not None:
            form.add_error(next(iter(form.fields)), error)
    except Refused as refusal:
        feedback = Feedback(notice=str(refusal))
    if form is not None and form.errors:
        return page(request, place_by_typed_code(request, code), feedback, **forms)
    if is_htmx(request):
        response = page(request, place_of(request, code), feedback)
        response["Content-Location"] = reverse("room", args=[code])
        return response
    return feedback.with_redirect(next_page(request) or reverse("room", args=[code]))
