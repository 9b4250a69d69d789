"""Today's code offers every route, command, variable and Python name that a release has."""

import json

import pytest

from . import describing
from .checkout import HERE
from .comparing import breaks

DESCRIBE = {
    "routes": describing.route,
    "commands": describing.command,
    "environment": lambda name: {} if name in describing.variables_read() else None,
    "python": describing.python_name,
}
RELEASES = ["1.0.0"]


@pytest.mark.parametrize("release", RELEASES)
def test_all_that_a_release_offered_is_still_there(release):
    offered = json.loads((HERE / "names" / f"{release}.json").read_text(encoding="utf-8"))
    assert all(offered[section] for section in DESCRIBE)
    broken = [
        line
        for section, describe in DESCRIBE.items()
        for name, released in offered[section].items()
        for line in breaks(name, released, describe(name))
    ]
    assert not broken, "\n".join(broken)
