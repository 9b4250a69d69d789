import pytest

from games.common.drawings import DRAWINGS


@pytest.mark.parametrize("name", DRAWINGS)
def test_every_miss_adds_ink_and_the_last_completes_the_drawing(name):
    for limit in range(1, 41):
        ink = [sum(s.percent for s in DRAWINGS[name].after(m, limit)) for m in range(limit + 1)]
        assert ink == sorted(set(ink))
        assert (ink[0], ink[-1]) == (0, 100 * len(DRAWINGS[name].strokes))
