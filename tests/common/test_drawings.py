import pytest

from games.common.drawings import DRAWINGS, Scene
from games.common.drawings.kinds import shares
from games.templatetags.boards import drawing

SCENES = [name for name, found in DRAWINGS.items() if isinstance(found, Scene)]


def lasting(marks):
    return frozenset(mark for mark in marks if "latest" not in mark.classes)


@pytest.mark.parametrize("count", [8, 12])
def test_every_miss_uses_more_and_the_last_uses_all(count):
    for limit in range(1, 41):
        used = [sum(shares(count, misses, limit)) for misses in range(limit + 1)]
        assert used == sorted(set(used))
        assert (used[0], used[-1]) == (0, 100 * count)


@pytest.mark.parametrize("name", DRAWINGS)
def test_every_miss_changes_the_picture_and_is_marked(name):
    for limit in range(1, 41):
        stages = [DRAWINGS[name].after(misses, limit) for misses in range(limit + 1)]
        assert len({frozenset(stage) for stage in stages}) == limit + 1
        marked = [any("latest" in m.classes and m.path for m in stage) for stage in stages]
        assert marked == [False] + [True] * limit


@pytest.mark.parametrize("name", SCENES)
def test_misses_take_from_a_scene_and_a_win_brings_more_than_it_began_with(name):
    scene = DRAWINGS[name]

    def treats(marks):
        return sum(mark.path.count(scene.treat) for mark in marks)

    assert [treats(scene.after(misses, 8)) for misses in range(9)] == list(range(8, -1, -1))
    assert len({lasting(scene.after(misses, 40)) for misses in range(41)}) == 41
    assert treats(scene.won()) >= 8
    assert len(scene.won()) > len(scene.sample())


@pytest.mark.parametrize("name", DRAWINGS)
def test_a_drawing_keeps_a_moves_reply_small(name):
    assert max(len(drawing(name, misses, 7)) for misses in range(7)) < 1300
