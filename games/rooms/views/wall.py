"""The projector's view of a room, in the host's own browser or on a TV.

It is built for nobody, so it holds no one's board, nor a secret that the host happens to know.
"""

from dataclasses import replace
from functools import partial
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from games.common.links import link_to
from games.common.visitor import is_htmx
from games.models import Room, Round
from games.play.services import narration
from games.play.services.access import may_know_answer
from games.play.services.boards import Board, board_for, words_of
from games.play.views.feedback import Feedback
from games.rooms.formats import format_of
from games.rooms.formats.boards import new_game
from games.rooms.services.standings import podium_of, standings

from .facts import room_facts, round_facts
from .parts import parts_of
from .scoreboard import scoreboard_of

#: The lengths of a puzzle, in characters, that the style sheet has a size of letter for.
LENGTHS = (20, 36, 64, 120)


def page(request: HttpRequest, room: Room, feedback: Feedback, *, on_tv: bool) -> HttpResponse:
    """The whole view or, to htmx, its stage. Only the host's own has a button that starts play."""
    door = reverse("room", args=[room.code])
    context: dict[str, Any] = {
        "wall": True,
        "on_tv": on_tv,
        "here": reverse("tv") if on_tv else reverse("projector", args=[room.code]),
        "live_url": reverse("tv") if on_tv else door,
        "room": room_facts(room),
        "parts": parts_of(room.kind),
        "link": partial(link_to, request, door),
        "takes_players": format_of(room).takes_players,
        "feedback": feedback,
    }
    if current := room.round:
        context |= _round_context(room, current)
        if current.paused_at:
            context["feedback"] = replace(feedback, note=narration.paused())
    context["layout"] = _layout(room, has_podium=bool(context.get("podium")))
    if is_htmx(request):
        return render(request, "rooms/wall.html", context)
    return render(request, "rooms/projector.html", context | {"scoreboard": scoreboard_of(room)})


def _round_context(room: Room, current: Round) -> dict[str, Any]:
    tell = may_know_answer(None, current, on_wall=True)
    facts = round_facts(room, current) | {
        "follows_skip": not (current.ended or current.credits) and current.follows_skip(),
        "answer": current.text if tell else "",
    }
    podium = podium_of(room, standings(room)) if room.finished else []
    if not (current.playing or tell):
        return {"round": facts, "podium": podium}
    board = _board(room, current, tell=tell)
    return {
        "round": facts,
        "board": board,
        "length": next((most for most in LENGTHS if len(board.masked) <= most), "any"),
        "podium": podium,
    }


def _board(room: Room, current: Round, *, tell: bool) -> Board:
    """The shared board, or a race's opening one. With `tell`, it has all its letters."""
    shared = format_of(room).shares_board
    game = current.shared_game if shared else new_game(room, current, current.started_at)
    hangman = game.replay()
    board = board_for(None, game, hangman)
    if not tell:
        return board
    words = words_of(hangman, lower_case=game.lower_case, tell=True)
    return replace(board, words=words, clue=current.clue)


def _layout(room: Room, *, has_podium: bool) -> str:
    """How the style sheet shares the screen out between the stage and the players."""
    if has_podium:
        return "podium"
    if room.round is None:
        return "lobby"
    return "shared" if format_of(room).shares_board else "lanes"
