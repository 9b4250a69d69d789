"""Both copies of a form in flight together, on two workers."""

import re

from tests.helpers import text_of
from tests.servers import Site, Visitor
from tests.site.test_processes import together, twin

PASSWORD = {"password1": "purple elephant", "password2": "purple elephant"}


def test_copies_at_once_act_once_and_each_reply_is_whole(tmp_path):
    with Site(tmp_path).prepared().start("--workers", "2") as site:

        def at_once(visitor, path, **fields):
            """Returns the last copy's browser, which has seen none of the other replies."""
            once = re.search(r'name="once" value="([^"]+)"', visitor.get("/preferences/"))[1]
            tabs = [twin(visitor, site) for _ in range(3)]
            pages = together(lambda tab: tab.post(path, once=once, **fields), tabs)
            assert len({(tab.status, tab.path, tab.cookie("sessionid")) for tab in tabs}) == 1
            return tabs[-1], text_of(pages[-1])

        browser, _ = at_once(Visitor(site.url), "/challenges/new/", entries="zebra")
        browser, said = at_once(browser, "/account/sign-up/", username="ann", **PASSWORD)
        assert ("They made 1 challenge." in said, "Your recovery code" in said) == (True, True)
        browser, said = at_once(browser, "/account/delete/", password=PASSWORD["password1"])
        assert "Your data is deleted." in said
        assert "ERROR" not in site.log.read_text()
