import asyncio
import sys
import threading

import pytest

from games.play.urls import MOVES
from hangman_site import lanes
from hangman_site.refusals import refuse_as_busy


@pytest.mark.parametrize(
    ("request_line", "lane"),
    [
        ("GET /games/1/", lanes.PAGES),
        ("GET /r/CDFHJK/", lanes.PAGES),
        ("GET /account/sign-in/", lanes.PAGES),
        *((f"POST /games/1/{name}/", lanes.MOVES) for name in MOVES),
        ("POST /r/CDFHJK/games/1/guess/", lanes.ROOM_MOVES),
        ("POST /games/new/", lanes.FORMS),
        ("POST /r/CDFHJK/join/", lanes.FORMS),
        ("GET /healthz", lanes.FORMS),
        ("POST /account/sign-up/", lanes.PASSWORDS),
        ("POST /admin/login/", lanes.PASSWORDS),
        ("POST /admin/sentences/sentence/import/", lanes.IMPORTS),
        ("GET /admin/sentences/sentence/import/", lanes.BULK),
        ("POST /challenges/new/", lanes.BULK),
        ("GET /challenges/1/report/", lanes.BULK),
        ("GET /r/CDFHJK/report/", lanes.BULK),
        ("GET /account/download/", lanes.BULK),
        ("GET /games/1/review/line/", lanes.MARKS),
        ("GET /stats/", lanes.MARKS),
        ("GET /games/1/review/", lanes.SOLVER),
        ("POST /stump/", lanes.SOLVER),
        ("GET /d/cdfhjk/replay/1/", lanes.SOLVER),
        ("GET /stump/", lanes.PAGES),
    ],
)
def test_each_request_has_its_lane(request_line, lane):
    method, path = request_line.split()
    assert lanes.lane_for({"method": method, "path": path}) is lane


def behind_a_slow_job(lane, **options):
    """What a job gets that arrives while another is stuck, and what one gets afterwards."""

    async def scene():
        stuck = threading.Event()
        slow = asyncio.create_task(lane.run(stuck.wait))
        await asyncio.sleep(0)
        (during,) = await asyncio.gather(
            lane.admit(lambda: "done", **options), return_exceptions=True
        )
        stuck.set()
        await slow
        return during, await lane.run(lambda: "done")

    return asyncio.run(scene())


def test_a_slow_request_is_overtaken():
    assert behind_a_slow_job(lanes.Lane("test", threads=2, patience=999)) == ("done", "done")


def test_one_that_waits_too_long_is_refused_and_the_lane_goes_on():
    lane = lanes.Lane("test", threads=1, patience=0)
    during, after = behind_a_slow_job(lane, size=5)
    assert (type(during), after, lane.bytes_held) == (lanes.Busy, "done", 0)


def test_a_lane_holds_only_so_many_bytes():
    lane = lanes.Lane("test", threads=2, patience=999)
    during, _ = behind_a_slow_job(lane, size=lanes.MOST_BYTES_HELD + 1)
    assert isinstance(during, lanes.Busy)


def test_threads_take_short_turns_until_the_last_slow_job_has_ended():
    slow = lanes.Lane("slow", threads=2, patience=999, is_slow=True)
    quick = lanes.Lane("quick", threads=1, patience=999)

    async def scene():
        turns, stuck = [await quick.admit(sys.getswitchinterval)], threading.Event()
        report = asyncio.create_task(slow.run(stuck.wait))
        await asyncio.gather(slow.admit(lambda: 1 / 0), return_exceptions=True)
        turns.append(await quick.admit(sys.getswitchinterval))
        stuck.set()
        await report
        return [*turns, await quick.admit(sys.getswitchinterval)]

    expected = [lanes.USUAL_TURN, lanes.SHORT_TURN, lanes.USUAL_TURN]
    assert asyncio.run(scene()) == pytest.approx(expected, rel=0.01)


@pytest.mark.parametrize(("method", "refresh"), [("GET", b"2"), ("POST", None)])
def test_a_busy_answer_says_when_to_come_back(method, refresh):
    sent = []

    async def send(message):
        sent.append(message)

    asyncio.run(refuse_as_busy({"method": method, "headers": []}, send))
    headers = dict(sent[0]["headers"])
    assert (sent[0]["status"], headers[b"retry-after"], headers.get(b"refresh")) == (
        503,
        b"2",
        refresh,
    )
