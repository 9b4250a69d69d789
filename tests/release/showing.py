"""What a site shows of its games, rooms, reports and players."""

import re
from importlib import import_module

from django.utils import timezone

from games.models import Challenge, DailyPuzzle, Game, Player, Room
from sentences.models import Sentence

from .reading import among, csv_rows, table_figures

# By their released paths, which may be aliases.
boards, daily, results, stats = (
    import_module(f"games.services.{name}") for name in ("boards", "daily", "results", "stats")
)

STANDING = ["place", "points", "gained", "status", "percent_open", "misses", "has_turn", "voted"]
TALLY = ["games", "won", "points"]


def show(browsers, without=()):
    """`browsers` has each player's, by their id. `without` is games and rooms to leave out."""
    return {
        "games": dict(games(browsers, without)),
        "rooms": dict(rooms(browsers, without)),
        "reports": dict(reports(browsers, without)),
        "statistics": dict(statistics(browsers)),
    }


def pick(thing, names):
    return {name: getattr(thing, name) for name in names}


def board_at(browser, path):
    browser.get(path)
    board = browser.board
    if board is None:
        return None
    # The ids of games that begin after a restore depend on the database.
    guess_url = re.sub(r"/games/\d+/", "/games/ID/", board["guess-url"])
    released = ("masked", "remaining", "status", "seen")
    return {name: board[name] for name in released} | {"guess-url": guess_url}


def games(browsers, without):
    for number, game in enumerate(Game.objects.order_by("pk"), 1):
        if game in without:
            continue
        shown, browser = {}, browsers.get(game.player_id)
        if browser and game.venue != "room":
            shown["page"] = board_at(browser, f"/games/{game.pk}/")
            game.refresh_from_db()  # Looking settles its clock.
            if game.points:
                shown["points on the page"] = among([game.points], browser.page)
        board = boards.board_for(game.player, game)
        shown |= pick(board, ["masked", "misses", "points", "answer", "clue"])
        shown["score"] = [[line.label, line.times, line.each] for line in board.score]
        shown["stored"] = pick(game, ["status", "misses", "points", "spellings"])
        shown["moves"] = [[move.action.value, move.value] for move in game.replay().moves]
        yield f"{number}: {game.venue}, {game.mode}", shown


def rooms_but(without):
    return [room for room in Room.objects.order_by("pk") if room not in without]


def rooms(browsers, without):
    for room in rooms_but(without):
        path, host = f"/r/{room.code}/", browsers[room.host_id]
        seated = room.seats.taken().exclude(player=None)
        shown = {"boards": {seat.name: board_at(browsers[seat.player_id], path) for seat in seated}}
        shown["boards"]["the host"] = board_at(host, path)
        room.refresh_from_db()
        standings = results.standings(room)
        shown["standings"] = {row.name: pick(row, STANDING) for row in standings}
        shown["order"] = [row.name for row in standings]
        shown["points on the page"] = among([r.points for r in standings if r.points], host.page)
        shown["votes"] = results.tally(room)
        shown["rounds"] = list(
            room.rounds.order_by("pk").values_list("match", "number", "state", "text", "clue")
        )
        yield f"{room.kind} {room.code}", shown | pick(room, ["finished", "closed", "locked"])


def reports(browsers, without):
    owners = {f"/challenges/{c.pk}/report/": c.creator_id for c in Challenge.objects.order_by("pk")}
    owners |= {f"/r/{room.code}/report/": room.host_id for room in rooms_but(without)}
    for path, owner in owners.items():
        page, download = browsers[owner].get(path), browsers[owner].get(path + "?format=csv")
        yield path, {"page": table_figures(page), "csv": csv_rows(download)}


def statistics(browsers):
    today = timezone.localdate()
    for player in Player.objects.order_by("pk"):
        found = stats.statistics(player)
        shown = {
            "total": pick(found.total, TALLY),
            "by level": {tally.name: pick(tally, TALLY) for tally in found.by_level},
            "daily streak": daily.streak(player, today),
            **pick(found, ["streak", "best_streak"]),
        }
        if (browser := browsers.get(player.pk)) and found.total.games:
            figures = [found.total.games, found.total.win_rate, found.total.points]
            shown["on the page"] = among(figures, browser.get("/stats/"))
        yield f"player {player.pk}", shown
    yield "today's puzzle", pick(daily.everyone(today), ["won_with", "lost"])


def library():
    """Each sentence by its permanent key, and each daily puzzle by its day."""
    sentences = {
        sentence.key: pick(sentence, ["text", "clue", "language", "state", "familiarity"])
        | {"collections": {collection.key: True for collection in sentence.collections.all()}}
        for sentence in Sentence.objects.order_by("pk").prefetch_related("collections")
    }
    return sentences | {str(p.day): p.text for p in DailyPuzzle.objects.order_by("day")}
