import pytest

from games.common.links import reach_of


@pytest.mark.parametrize(
    ("name", "reach"),
    [
        ("localhost", "computer"),
        ("[::1]", "computer"),
        ("192.168.1.5", "network"),
        ("laptop.local", "network"),
        ("hangman.example.org", "anywhere"),
    ],
)
def test_a_link_knows_where_it_works(name, reach):
    assert reach_of(name) == reach
