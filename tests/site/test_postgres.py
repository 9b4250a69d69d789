"""What only PostgreSQL needs: an encoding, rights, and statistics."""

import os
from urllib.parse import urlsplit
from uuid import uuid4

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from sentences import staging
from sentences.importing import import_entries
from tests.lists.helpers import english
from tests.release.checkout import HERE
from tests.servers import Site, tell_postgres

SERVER = urlsplit(os.environ.get("HANGMAN_TEST_DATABASE_URL", ""))
pytestmark = pytest.mark.skipif(not SERVER.scheme, reason="These run on PostgreSQL alone.")


@pytest.fixture
def name():
    """That of a new user without privileges, and of the database that the test makes."""
    name = f"test_{uuid4().hex}"
    tell_postgres(f"CREATE USER {name} PASSWORD '{name}'")
    yield name
    tell_postgres(f"DROP DATABASE IF EXISTS {name} WITH (FORCE)")
    tell_postgres(f"DROP USER {name}")


def site_of(name, folder):
    place = f"{name}:{name}@{SERVER.netloc.rpartition('@')[2]}"
    return Site(folder, DATABASE_URL=SERVER._replace(netloc=place, path=name).geturl())


def refusal(site, *command):
    done = site.run(*command, check=False)
    (line,) = done.stderr.splitlines()
    assert done.returncode == 1
    return line


def test_another_encoding_is_refused_by_a_start_and_by_a_restore(name, tmp_path):
    tell_postgres(
        f"CREATE DATABASE {name} OWNER {name} ENCODING 'SQL_ASCII' LOCALE 'C' TEMPLATE template0"
    )
    for command in [["serve"], ["restore", HERE / "format1/site.backup"]]:
        assert "needs UTF-8" in refusal(site_of(name, tmp_path), *command)


def test_each_missing_right_is_named_with_the_statement_that_grants_it(name, tmp_path):
    site = site_of(name, tmp_path)
    tell_postgres(f"CREATE DATABASE {name}")
    tell_postgres(f"REVOKE TEMP ON DATABASE {name} FROM PUBLIC")
    tell_postgres("REVOKE ALL ON SCHEMA public FROM PUBLIC", name)
    for right in ["CREATE ON SCHEMA", "TEMP"]:
        statement = refusal(site, "cleanup").partition(" run ")[2].removesuffix(".")
        assert right in statement
        tell_postgres(statement, name)
    site.run("cleanup")
    tell_postgres(f"REVOKE TEMP ON DATABASE {name} FROM {name}")
    assert "GRANT TEMP" in site.run("cleanup").stderr, "A site that exists is only warned."


@pytest.mark.django_db
def test_the_planner_is_told_of_a_large_import(monkeypatch):
    monkeypatch.setattr(staging, "MANY_ROWS", 2)
    for typed, is_told in [("zebra", False), ("okapi\notter", True)]:
        with CaptureQueriesContext(connection) as made:
            import_entries(english(typed).entries)
        assert any(query["sql"].startswith("ANALYZE") for query in made) is is_told
