"""A challenge that is changed or deleted while its pupils play, on a server with two workers."""

import re
from functools import partial

import pytest

from tests.helpers import board_of
from tests.servers import Site, Visitor
from tests.site.test_processes import together, twin

WORDS = "zebra okapi quokka lemur tapir bison"
PUPILS, TIMES = 6, 2


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with Site(tmp_path_factory.mktemp("site")).prepared().start("--workers", "2") as site:
        yield site


class Lesson:
    """A teacher with a challenge, and pupils who have each begun a game of it."""

    def __init__(self, site):
        self.teacher = Visitor(site.url)
        page = self.teacher.post("/challenges/new/", entries="\n".join(WORDS.split()))
        self.url, self.link = self.teacher.path, re.search(r"/c/\w+/", page)[0]
        self.pupils = [Visitor(site.url) for _ in range(PUPILS)]
        together(lambda pupil: pupil.post(self.link, name="Ann"), self.pupils)

    def play_on(self, pupil):
        """Finish the game and begin the next, twice. Returns the statuses."""
        statuses = []
        for _ in range(2):
            statuses.append(post(pupil, pupil.path + "give-up/"))
            statuses.append(post(pupil, self.link))
        return statuses

    def meanwhile(self, *deeds):
        """The statuses of these deeds, and those that the pupils got as they played on."""
        playing = [partial(self.play_on, pupil) for pupil in self.pupils]
        found = together(lambda deed: deed(), [*deeds, *playing])
        return found[: len(deeds)], {s for statuses in found[len(deeds) :] for s in statuses}


def post(visitor, path, **fields):
    visitor.post(path, **fields)
    return visitor.status


def test_a_teachers_data_is_deleted_while_pupils_play_and_leave(site):
    for _ in range(TIMES):
        lesson = Lesson(site)
        leaving = [lesson.teacher, lesson.pupils.pop()]
        done, pupils = lesson.meanwhile(*(partial(post, v, "/account/delete/") for v in leaving))
        assert done == [200, 200]
        assert pupils <= {200, 404}
        assert post(lesson.pupils[0], lesson.link) == 404


def test_a_teachers_data_is_deleted_while_pupils_play_the_list_live(site):
    lesson = Lesson(site)
    lesson.teacher.post(lesson.url + "room/", kind="race")
    room = lesson.teacher.path
    together(lambda number: lesson.pupils[number].post(room + "join/", name=number), range(PUPILS))
    lesson.teacher.post(room + "start/")

    def guess_on(pupil, url):
        return {post(pupil, url, letter=letter) for letter in "ae"}

    racing = [partial(guess_on, p, board_of(p.get(room))["guess-url"]) for p in lesson.pupils]
    deleting = partial(post, lesson.teacher, "/account/delete/")
    assert together(lambda deed: deed(), [deleting, *racing]) == [200, *[{200}] * PUPILS]


def test_entries_are_removed_while_pupils_start(site):
    for _ in range(TIMES):
        lesson = Lesson(site)
        names = re.findall(r'name="(text-\d+)"', lesson.teacher.get(lesson.url + "edit/"))

        def remove_all_but_one(lesson=lesson, names=names):
            return {post(lesson.teacher, lesson.url + "edit/", **{n: ""}) for n in names[1:]}

        # A pupil with nothing left is at the summary, which has no game to give up.
        done, pupils = lesson.meanwhile(remove_all_but_one)
        assert (done, pupils - {404}) == ([{200}], {200})
        assert "1 entry" in lesson.teacher.get(lesson.url)


def test_one_player_is_deleted_several_times_at_once(site):
    for _ in range(TIMES):
        teacher = Visitor(site.url)
        teacher.post("/challenges/new/", entries="zebra")
        tabs = [twin(teacher, site) for _ in range(4)]
        assert together(lambda tab: post(tab, "/account/delete/"), tabs) == [200] * 4
