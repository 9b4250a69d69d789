"""The services behind the teacher's results."""

from datetime import UTC, date, datetime, timedelta

import pytest

from games.challenges.services import attempts
from games.classes.services import assignments, classes, grades, progress, reteach, roster, sheets
from games.classes.services.grades import State, Total
from games.classes.services.progress import Week
from games.reports import services as reports
from hangman_site.rules import Action
from tests.helpers import NOW

DAY, WEEK = timedelta(days=1), timedelta(weeks=1)
TODAY = NOW.date()


def states(school_class, now=NOW):
    pupils, tasks = list(grades.pupils_of(school_class)), grades.tasks_of(school_class)
    return [line.grades[0].state for line in grades.lines_of(pupils, tasks, now=now)]


@pytest.mark.parametrize(
    ("right", "played", "score"), [(0, 0, None), (0, 4, 0), (2, 3, 67), (799, 800, 99), (8, 8, 100)]
)
def test_only_work_without_a_mistake_is_100_percent(right, played, score):
    assert grades.percent(right, played) == grades.score_of([Total(0, right, played)]) == score


def test_work_is_late_once_its_day_is_over(school_class, pupils, dictate, hand_in):
    ada, ben, _cem = pupils
    work = dictate("said", "were", due_on=TODAY)
    hand_in(ada, work, "sed", "=")
    hand_in(ben, work, "=")
    assert states(school_class) == [State.DONE, State.UNDER_WAY, State.NOT_BEGUN]
    assert states(school_class, NOW + DAY) == [State.DONE, State.LATE, State.LATE]
    hand_in(ben, work, "=", now=NOW + DAY)
    tasks = grades.tasks_of(school_class)
    lines = grades.lines_of(pupils, tasks, now=NOW + DAY)
    assert lines[1].grades[0].state == State.DONE_LATE
    assert [(line.score, line.given, line.done, line.late) for line in lines] == [
        (50, 1, 1, 0),
        (100, 1, 1, 0),
        (None, 1, 0, 1),
    ]


def test_the_day_ends_at_the_sites_midnight(school_class, dictate, settings):
    settings.TIME_ZONE = "America/New_York"
    dictate("said", due_on=date(2030, 3, 1))
    midnight = datetime(2030, 3, 2, 5, tzinfo=UTC)
    assert states(school_class, midnight - timedelta(seconds=1))[0] == State.NOT_BEGUN
    assert states(school_class, midnight)[0] == State.LATE


@pytest.mark.parametrize("zone", ["America/New_York", "Asia/Tokyo"])
def test_the_calendars_first_and_last_days_are_days_too(school_class, dictate, settings, zone):
    settings.TIME_ZONE = zone
    for day, state in [(date.min, State.LATE), (date.max, State.NOT_BEGUN)]:
        dictate("said", due_on=day)
        assert states(school_class)[0] == state


def test_a_newcomer_is_not_late_with_old_work(school_class, dictate):
    dictate("said", due_on=TODAY)
    roster.add(school_class, ["Dev"], now=NOW + WEEK)
    assert states(school_class, NOW + WEEK)[2:] == [State.LATE, State.NOT_BEGUN]


def test_work_for_some_stays_with_whoever_has_begun_it(school_class, pupils, dictate, hand_in):
    work = dictate("said")
    hand_in(pupils[0], work, "=")
    assignments.assign(school_class, work.challenge, pupil_ids=[pupils[1].pk], now=NOW)
    assert states(school_class) == [State.DONE, State.NOT_BEGUN, State.NOT_ASSIGNED]


def test_the_latest_in_the_term_comes_first(school_class, dictate):
    dictate("said", "were", title="Due", due_on=TODAY + WEEK)
    dictate("come", title="Undated")
    dictate("some", title="Starts", starts_on=TODAY + DAY)
    found = [(task.title, task.size) for task in grades.tasks_of(school_class)]
    assert found == [("Due", 2), ("Starts", 1), ("Undated", 1)]


def test_a_shared_list_counts_this_classs_pupils_alone(school_class, pupils, dictate, hand_in, go):
    work = dictate("said", "were")
    other = classes.create(school_class.teacher, "Year 4", ["Zoe"], now=NOW)
    hand_in(other.pupils.get(), assignments.assign(other, work.challenge, now=NOW), "zed", "wur")
    go(work.challenge, "A cousin")
    hand_in(pupils[0], work, "sed", "=")
    school_class.pupils.filter(name="Ada").update(name="Ada Lovelace")

    assert grades.totals_of(school_class, grades.tasks_of(school_class)) == [Total(1, 1, 2)]
    report = reports.of_challenge(work.challenge, school_class)
    assert [row.name for row in report.rows] == ["Ada Lovelace"]
    assert [column.misspellings for column in report.columns] == [[("sed", 1)], []]
    assert [gap.key for gap in reteach.gaps_of(school_class)] == ["SAID"]
    assert len(reports.of_challenge(work.challenge).rows) == 3


def test_a_pupils_progress_has_weeks_and_words(pupils, dictate, hand_in):
    ada, ben, _cem = pupils
    first, second = dictate("said", "were"), dictate("come", "were", title="Week 2")
    dictate("not", title="Ben alone", pupil_ids=[ben.pk])
    hand_in(ada, first, "sed", "wur")
    hand_in(ben, first, "=", "=")
    hand_in(ada, second, "=", "=", now=NOW + WEEK)

    found = progress.of_pupil(ada, now=NOW + WEEK)
    assert [result.task.title for result in found.results] == ["Week 2", "Week 1"]
    assert found.weeks == [Week(date(2030, 2, 25), 0, 50), Week(date(2030, 3, 4), 100, 100)]
    assert (found.line.score, found.class_score, found.learnt) == (50, 67, 0)
    assert [(word.text, word.stars, word.misspellings) for word in found.words] == [
        ("said", 0, ["sed"]),
        ("were", 1, ["wur"]),
        ("come", 1, []),
    ]
    assert found.tricky == found.words[:2]


def test_a_pupils_own_games_are_not_the_teachers(school_class, pupils, make, play, random):
    ada, own = pupils[0], make([("secret", "")], language="en")
    play(attempts.play(ada.player, own.token, "Ada", now=NOW, random=random), Action.GIVE_UP)
    assert ada.player.words.count() == 1
    assert progress.of_pupil(ada, now=NOW).words == reteach.gaps_of(school_class) == []
    assert len(list(sheets.table(school_class, now=NOW))) == 1


@pytest.mark.parametrize(
    ("scores", "trend"),
    [
        ([50], None),
        ([50, 55], (1, 50, 55, 1)),
        ([0, 80, 76], (1, 80, 76, 0)),
        ([0, 90, 80, 70, 60, 70, 50], (3, 80, 60, -1)),
    ],
)
def test_a_trend_compares_the_latest_weeks_with_those_before(scores, trend):
    found = progress.trend_of([Week(TODAY, score, 0) for score in scores])
    assert (found and (*found, found.direction)) == trend


def test_reteach_ranks_over_all_lists_and_lets_learnt_words_go(
    school_class, pupils, dictate, hand_in
):
    ada, ben, cem = pupils
    first = dictate("said", "were", "the")
    hand_in(ada, first, "sed", "wur", "=")
    hand_in(ben, first, "Sed", "wer", "=")
    hand_in(cem, first, "siad", "=", "=")
    gaps = reteach.gaps_of(school_class)
    assert gaps == [("en", "SAID", 3, 9), ("en", "WERE", 2, 6)]
    said, were = reteach.lessons_for(school_class, gaps)
    assert (said.text, said.misspellings) == ("said", [("sed", 2), ("siad", 1)])
    assert (were.met_by, were.names) == (3, ["Ada", "Ben"])

    ranks = []
    for days in (1, 2, 3):
        again = dictate("Said")
        for pupil in pupils:
            hand_in(pupil, again, "=", now=NOW + days * DAY)
        ranks.append([gap.key for gap in reteach.gaps_of(school_class)])
    assert ranks == [["SAID", "WERE"], ["WERE", "SAID"], ["WERE"]]
    assert reteach.chosen_words(school_class, "en", {"SAID", "WERE", "\0"}) == [("were", "")]
    assert reteach.chosen_words(school_class, "de", {"WERE"}) == []


def test_the_sheet_has_one_row_for_each_pupil_and_word(school_class, pupils, dictate, hand_in):
    ada, ben, _cem = pupils
    hand_in(ada, dictate("said", "were", due_on=TODAY), "sed", "=")
    dictate("Were", "come", title="Extra", due_on=TODAY + WEEK, pupil_ids=[ben.pk])
    heading, *rows = sheets.table(school_class, now=NOW + DAY)
    assert {len(row) for row in rows} == {len(heading)}
    assert rows[0] == [
        *["Ada", "said", "", "en", 0, 1, 0, "yes", "sed", "2030-03-01"],
        *["Week 1", "2030-03-01", "done", 1, 2],
    ]
    assert [(row[0], row[1], row[5], row[10], row[12]) for row in rows[1:]] == [
        ("Ada", "were", 1, "Week 1", "done"),
        ("Ben", "said", 0, "Week 1", "late"),
        ("Ben", "Were", 0, "Extra", "not begun"),
        ("Ben", "come", 0, "Extra", "not begun"),
        ("Cem", "said", 0, "Week 1", "late"),
        ("Cem", "were", 0, "Week 1", "late"),
    ]
