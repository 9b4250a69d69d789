"""Reports of many games: what is added up, the pages, the stream and the queries."""

import re

import pytest
from django.test import Client

from games.common import downloads
from games.models import Challenge, Game
from games.reports import services as reports
from games.reports.services import sheets
from games.reports.views import tables
from games.rooms.services import host_commands
from hangman_site.rules import Action, Move
from tests.helpers import NOW, queries, text_of

GUESS_X, GIVE_UP = Move(Action.GUESS, "x"), Move(Action.GIVE_UP, "")


def ways_to_play(word):
    """(moves, what was typed from memory)"""
    right, close = Move(Action.SOLVE, word), Move(Action.SOLVE, word + "h")
    return [
        ([right], [word]),
        ([GUESS_X, right], [word + "E", word]),
        ([close, GUESS_X, right], [word + "e"]),
        ([Move(Action.SOLVE, "stop"), close, GIVE_UP], []),
        ([GUESS_X, GIVE_UP], None),
    ]


def fill(challenge, players):
    """More players, who play every entry. Every third practises it too."""
    entries, games, start = list(challenge.entries.all()), [], challenge.attempts.count()
    for number in range(start, start + players):
        attempt = challenge.attempts.create(name=f"Pupil {number:02}")
        for practice in (False, True) if number % 3 == 0 else (False,):
            for place, entry in enumerate(entries):
                moves, typed = ways_to_play(entry.text)[(number + place + practice) % 5]
                game = Game.of(entry.puzzle, challenge.level, venue="challenge", started_at=NOW)
                game.attempt, game.entry, game.practice = attempt, entry, practice
                game.absorb(game.replay().replay(moves), NOW)
                game.spellings = typed
                games.append(game)
    Game.objects.bulk_create(games)


@pytest.fixture
def played(url):
    """The address of a report of 2 entries by 7 players."""
    fill(Challenge.objects.get(), 7)
    return url + "report/"


def pupils_on(page):
    return [int(number) for number in re.findall(r"<bdi>Pupil (\d+)", page.text)]


def test_what_the_database_adds_up_is_what_the_games_come_to(played):
    report = reports.of_challenge(Challenge.objects.get())
    by_hand = reports.Report(
        report.title,
        report.language,
        [reports.Column(c.text, c.clue, list(c.first), list(c.practice)) for c in report.columns],
        [reports.Row(row.name, list(row.cells)) for row in report.rows],
    )
    assert [c.totals for c in report.columns] == [c.totals for c in by_hand.columns]
    assert list(reports.table(report)) == list(reports.table(by_hand))
    (zebra,) = (column for column in report.columns if column.text == "zebra")
    assert (zebra.played, zebra.won, zebra.practice_won) == (6, 2, 0)
    assert zebra.misspellings == [("zebraE", 5), ("zebrah", 3)]


def test_programs_get_lists_of_whole_games_when_they_ask(played):
    report = reports.of_challenge(Challenge.objects.get())
    column, row = report.columns[0], report.rows[0]
    assert isinstance(column.first, list)
    assert column.first + column.practice == list(
        Game.objects.filter(text=column.text).order_by("practice", "pk")
    )
    assert row.cells[:1] == [(column.first[0], column.practice[:1])]
    assert row.cells[0].first.replay().secret == column.text.upper()


def test_skimming_gives_outcomes_by_one_query(played):
    report = reports.of_challenge(Challenge.objects.get())
    with queries() as made:
        rows = reports.skim(report, report.rows[2:5])
    assert len(made) == 1
    assert [(row.name, row.won, row.cells[0].first) for row in rows] == [
        (row.name, row.won, reports.Outcome.of(row.cells[0].first)) for row in report.rows[2:5]
    ]


def test_players_come_in_pages_and_the_totals_cover_all(client, played, monkeypatch):
    assert "Next players" not in client.get(played).text
    monkeypatch.setattr(tables, "CELLS_PER_PAGE", 6)
    pages = [client.get(played, {"page": number}) for number in (1, 2, 3)]
    assert [pupils_on(page) for page in pages] == [[0, 1, 2], [3, 4, 5], [6]]
    assert all("zebra 2/6" in text_of(page) for page in pages)
    assert "Players 4 to 6 of 7" in pages[1].text
    assert '<option value="2" selected>2: from Pupil 03' in pages[1].text
    assert set(re.findall(r'href="\?page=(\d)', pages[1].text)) == {"1", "3"}
    for bad in ("", "x", "0", "-1", "1.5", "99", "9" * 5000, "\0"):
        assert pupils_on(client.get(played, {"page": bad})) in ([0, 1, 2], [6])


def test_the_list_of_pages_keeps_names_as_text(client, played, monkeypatch):
    monkeypatch.setattr(tables, "CELLS_PER_PAGE", 6)
    Challenge.objects.get().attempts.update(name="<i>Bo")
    assert "<i>Bo" not in client.get(played).text


def test_a_class_of_40_with_40_words_is_one_page():
    report = reports.Report("", "en", [reports.Column("", "")] * 40, [reports.Row("", [])] * 40)
    assert not tables.page_of(report, None).has_other_pages()


def test_a_large_csv_is_streamed_and_is_the_same_file(client, played, monkeypatch):
    whole = client.get(played + "?format=csv")
    monkeypatch.setattr(downloads, "PIECE_SIZE", 100)
    monkeypatch.setattr(sheets, "BATCH_SIZE", 4)
    stream = client.get(played + "?format=csv")
    with queries() as later:
        assert b"".join(stream.streaming_content) == whole.content
    assert later
    assert stream["Content-Disposition"] == whole["Content-Disposition"]
    assert Client().get(played + "?format=csv").status_code == 404


def test_a_challenges_page_takes_a_few_queries_whatever_its_size(client, played):
    challenge = Challenge.objects.get()
    with queries() as small:
        client.get(played)
    for letter in "abcdefghij":
        challenge.entries.create(text=letter + "ing")
    fill(challenge, 10)
    with queries() as large:
        client.get(played)
    assert len(small) == len(large) <= 8


def test_a_rooms_report_takes_a_few_queries_whatever_its_size(table):
    counts = []
    for size in (1, 4):
        t = table(players=size, round_count=size)
        for _ in range(size):
            t.start().solve(t.players[0])
            t.do(host_commands.end)
        room = t.room
        with queries() as made:
            report = reports.of_room(room)
            tables.of_players(report, report.rows)
            tables.of_match(*report.matches)
        counts.append(len(made))
    assert counts[0] == counts[1] <= 6
