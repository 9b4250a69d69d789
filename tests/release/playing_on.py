"""Plays all that is under way to its end, in a way that leaves nothing to chance."""

import io
from contextlib import redirect_stdout
from unittest.mock import patch

from django.core.management import call_command

from games.models import Attempt, Game, Room

from .browsers import Clock

#: More than any attempt or room here needs, so that one which is stuck fails and does not hang.
MOST_STEPS = 12


def play_on(browsers):
    """`browsers` has each player's browser, by the player's id."""
    for room in Room.objects.filter(closed=False).order_by("pk"):
        finish_room(room, browsers)
    for game in Game.objects.unfinished().filter(venue__in=["solo", "daily"]).order_by("pk"):
        if game.player.at_console:
            play_at_console("Continue", f"/solve {game.text}", "Quit")
        else:
            browsers[game.player_id].get(f"/games/{game.pk}/")
            browsers[game.player_id].solve()
    attempts = Attempt.objects.filter(current=True, challenge__closed=False).exclude(player=None)
    for attempt in attempts.order_by("pk"):
        finish_attempt(attempt, browsers[attempt.player_id])
    assert not Game.objects.unfinished()


def play_at_console(*lines):
    with patch("sys.stdin", io.StringIO("\n".join(lines))), redirect_stdout(io.StringIO()):
        call_command("play")


def finish_attempt(attempt, browser):
    for _ in range(MOST_STEPS):
        browser.post(f"/c/{attempt.challenge.token}/")
        if not browser.board:
            return
        if browser.board["status"] == "in_progress":
            browser.solve()
        game = browser.game
        browser.post(f"/games/{game.pk}/spell/", typed=game.text)
    raise AssertionError(f"The attempt of {attempt.name} does not end.")


def finish_room(room, browsers):
    path, host = f"/r/{room.code}/", browsers[room.host_id]
    if room.kind == "screen" and not room.finished:
        host.post(path + "undo/")  # Which takes back points that the release gave.
    for _ in range(MOST_STEPS):
        room = Room.objects.get(pk=room.pk)
        current = room.round
        if room.finished:
            return
        if current is None or current.ended:
            host.post(path + "start/", secret="one more word")
        elif current.paused_at:
            host.post(path + "resume/")
        elif current.state == "writing":
            browsers[current.turn.player_id].post(path + "secret/", secret="one more word")
        elif current.state == "approval":
            host.post(path + "approve/")
        else:
            play_round(room, browsers)
    raise AssertionError(f"The {room.kind} room {room.code} does not end.")


def play_round(room, browsers):
    """All who have no vote standing guess a letter. Then each, and last the host, try to solve."""
    seats = list(room.seats.taken().exclude(player=None))
    for browser in with_open_board(room, [browsers[s.player_id] for s in seats if not s.vote]):
        browser.hit()
    solvers = [*(seat.player_id for seat in seats), room.host_id]
    for browser in with_open_board(room, [browsers[player] for player in solvers]):
        browser.solve()


def with_open_board(room, browsers):
    for browser in browsers:
        if Room.objects.get(pk=room.pk).round.ended:
            return
        Clock.tick(milliseconds=100)
        browser.get(f"/r/{room.code}/")
        if browser.board and browser.board["status"] == "in_progress":
            yield browser
