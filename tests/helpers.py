import html
import re
from contextlib import contextmanager
from datetime import UTC, datetime

from django.apps import apps
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils.text import slugify

from games.common.sessions import SessionStore
from games.models import Session
from sentences.models import Collection, Sentence

NOW = datetime(2030, 3, 1, 12, tzinfo=UTC)
HTMX = {"HX-Request": "true"}


def add_sentence(text, collection=None, **fields):
    sentence = Sentence.objects.create(text=text, **fields)
    if collection:
        found, _ = Collection.objects.get_or_create(name=collection, slug=slugify(collection))
        sentence.collections.add(found)
    return sentence


def source_of(page):
    return page if isinstance(page, str) else page.content.decode()


def board_of(page):
    """The data attributes of the page's board."""
    tag = re.search(r'<[^>]* id="board"[^>]*>', source_of(page))
    assert tag, "The page has no board."
    return {k: html.unescape(v) for k, v in re.findall(r'data-([\w-]+)="([^"]*)"', tag[0])}


def text_of(page):
    """What the page says, without its markup."""
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", source_of(page))).split())


def letters_of(page):
    """The page's letters alone, in which an answer shows however it is cut into cells."""
    return re.sub(r"\W+", "", text_of(page) + html.unescape(source_of(page))).upper()


def all_stored():
    """The whole database as text, with its sessions unpacked."""
    rows = [list(model._base_manager.values_list()) for model in apps.get_models()]
    return repr([rows, [SessionStore().decode(one.session_data) for one in Session.objects.all()]])


@contextmanager
def queries():
    """Collects the queries made inside, apart from transaction statements."""
    found = []
    with CaptureQueriesContext(connection) as captured:
        yield found
        statements = (query["sql"] for query in captured.captured_queries)
        found += [
            s for s in statements if not re.match("BEGIN|COMMIT|SAVEPOINT|RELEASE|ROLLBACK", s)
        ]


def tags_in(text):
    """The languages that the `tagged` fixture has left its mark for."""
    return set(re.findall(r"⟦(\w+)⟧", text))
