"""Requests of the same moment, on a real server."""

import pytest

from tests.servers import Site, Visitor
from tests.site.test_processes import together, twin


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with Site(tmp_path_factory.mktemp("site")).prepared().start() as site:
        yield site


def test_of_those_who_accept_at_once_one_plays_and_of_their_replies_one_is_sent(site):
    ann, friends = Visitor(site.url), [Visitor(site.url) for _ in range(4)]
    for friend in friends:
        friend.post("/games/new/")
    for _ in range(3):
        ann.post("/duels/new/", name="Ann", secret="zebra")
        link = ann.path
        pages = together(lambda friend, link=link: friend.post(link, name="Bo"), friends)
        (bo,) = (friend for friend in friends if friend.path.startswith("/games/"))
        assert sum("This duel is taken" in page for page in pages) == 3

    bo.post(bo.path + "give-up/")
    tabs = [(twin(bo, site), secret) for secret in ("okapi", "lemur", "tapir")]
    pages = together(lambda tab: tab[0].post(link + "secret/", secret=tab[1]), tabs)
    assert sum("was not sent" in page for page in pages) == 2

    deeds = [(ann, link), (ann, "/account/delete/"), (bo, link + "end/"), (bo, "/account/delete/")]
    tabs = [(twin(visitor, site), path) for visitor, path in deeds]
    together(lambda tab: tab[0].post(tab[1]), tabs)
    assert {tab.status for tab, _ in tabs} <= {200, 404}
    ann.get(link)
    assert ann.status == 404
