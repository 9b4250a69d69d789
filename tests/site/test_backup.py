import json
import re
import shutil
import stat
import sys
import threading
import zipfile

import pytest

from tests.helpers import board_of
from tests.servers import Site, Visitor

DUMP = """
import json
from django.apps import apps
for app in ["games", "sentences", "auth", "contenttypes"]:
    for model in apps.get_app_config(app).get_models(include_auto_created=True):
        if model.__name__ != "Milestone":
            for row in model._base_manager.values():
                print(model.__name__, json.dumps(row, sort_keys=True, default=str))
"""


def dump(site):
    return sorted(site.python(DUMP).splitlines())


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    """A backup of a played SQLite site. Where the tests run on PostgreSQL, it is restored there."""
    folder = tmp_path_factory.mktemp("source")
    with Site(folder, DATABASE_URL="").prepared().start() as site:
        player = Visitor(site.url)
        link = re.search(r"/c/\w+/", player.post("/challenges/new/", entries="élève\nzebra"))[0]
        player.post("/rooms/new/", kind="screen")
        player.post(player.path + "start/")
        player.post("/daily/")
        player.post("/games/new/")
        board = board_of(player.post(player.path + "guess/", letter="q"))
    site.run("backup", folder / "site.backup")
    return folder / "site.backup", dump(site), player, board, link


def test_a_restore_into_a_new_place_brings_back_everything(saved, tmp_path):
    file, rows, player, board, link = saved
    assert sys.platform == "win32" or stat.S_IMODE(file.stat().st_mode) == 0o600
    with Site(tmp_path) as site:
        site.run("restore", file)
        assert dump(site) == rows
        player.url = site.start().url
        assert board_of(player.get(board["guess-url"].removesuffix("guess/"))) == board
        assert board_of(Visitor(site.url).post(link, name="Ann"))["masked"] == "_____"
        assert "Added" not in site.log.read_text()


def test_a_database_with_data_is_replaced_only_when_told(saved, tmp_path):
    file, rows, *_ = saved
    site = Site(tmp_path).prepared()
    assert "--replace" in site.run("restore", file, check=False).stderr
    site.run("restore", file, "--replace")
    assert dump(site) == rows


@pytest.mark.one_database
@pytest.mark.parametrize("damage", ["cut", "flipped", "text", "newer", "missing"])
def test_a_bad_file_is_refused_before_anything_changes(saved, tmp_path, damage):
    whole, file = saved[0].read_bytes(), tmp_path / "bad"
    middle = len(whole) // 2
    if damage == "newer":
        with zipfile.ZipFile(file, "w") as archive:
            archive.writestr(
                "manifest.json", json.dumps({"format": 1, "migrations": [["games", "9999_later"]]})
            )
    elif damage != "missing":
        file.write_bytes(
            {
                "cut": whole[:middle],
                "flipped": whole[:middle] + b"junk" + whole[middle + 4 :],
                "text": b"hello",
            }[damage]
        )
    site = Site(tmp_path)
    done = site.run("restore", file, "--replace", check=False)
    assert (done.returncode, len(done.stderr.splitlines())) == (1, 1)
    assert (
        site.python("from django.db import connection as c; print(c.introspection.table_names())")
        == "[]"
    )


def test_a_backup_of_an_older_schema_is_migrated(tmp_path):
    site, file = Site(tmp_path).prepared(), tmp_path / "old.backup"
    site.run("migrate", "axes", "0005")
    site.python(f"import pathlib, hangman_site.backups as b; b.write(pathlib.Path({str(file)!r}))")
    site.run("migrate")
    site.run("restore", file, "--replace")
    site.run("migrate", "--check")
    assert "anna has apples" in site.run("export_sentences").stdout


def test_a_backup_taken_while_people_play_is_consistent(tmp_path):
    with Site(tmp_path / "live").prepared().start() as site:
        stop, started = threading.Event(), []

        def keep_starting():
            while not stop.is_set():
                started.append(board_of(Visitor(site.url).post("/games/new/")))

        thread = threading.Thread(target=keep_starting)
        thread.start()
        try:
            site.run("backup", tmp_path / "live.backup")
        finally:
            stop.set()
            thread.join()
    # A game whose player was not in the backup would fail the restore's foreign keys.
    copy = Site(tmp_path / "copy")
    copy.run("restore", tmp_path / "live.backup")
    assert (
        0
        < int(copy.python("from games.models import Game; print(Game.objects.count())"))
        <= len(started)
    )


@pytest.mark.one_database
def test_a_damaged_sqlite_file_can_be_replaced(saved, tmp_path):
    site = Site(tmp_path, DATABASE_URL="")
    (tmp_path / "data").mkdir()
    (tmp_path / "data/hangman.sqlite3").write_text("not a database " * 100)
    site.run("restore", saved[0], "--replace")
    assert dump(site) == saved[1]


@pytest.mark.one_database
def test_a_backup_from_the_wrong_place_spares_the_last_one_and_a_wrong_key_is_named(
    saved, tmp_path
):
    before = saved[0].read_bytes()
    wrong = Site(tmp_path)
    for _night in range(2):
        assert "no site to back up" in wrong.run("backup", saved[0], check=False).stderr
    assert saved[0].read_bytes() == before
    site = Site(saved[0].parent, DATABASE_URL="", HANGMAN_SECRET_KEY="another")
    assert "not the secret key" in site.run("backup", tmp_path / "other").stderr


@pytest.mark.one_database
def test_a_served_site_whose_database_is_not_found_is_not_made_anew(tmp_path):
    """As when the command does not get the service's `DATABASE_URL`."""
    site, file = Site(tmp_path, DATABASE_URL="").prepared(), tmp_path / "site.backup"
    for part in tmp_path.glob("data/hangman.sqlite3*"):
        part.unlink()
    done = site.run("backup", file, check=False)
    assert (done.returncode, len(done.stderr.splitlines()), file.exists()) == (1, 1, False)


@pytest.mark.one_database
def test_the_backup_of_a_site_that_nobody_has_used_says_so(tmp_path):
    assert "Nobody has used" in Site(tmp_path).run("backup", tmp_path / "site.backup").stderr


# No file may grow, until the backup's own is opened: that one is on another disk.
FULL_DISK = """
import resource, sys
from hangman_site import cli

def free_the_other_disk(event, arguments):
    if event == "tempfile.mkstemp" and "site.backup" in arguments[0]:
        resource.setrlimit(resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)

sys.addaudithook(free_the_other_disk)
resource.setrlimit(resource.RLIMIT_FSIZE, (0, resource.RLIM_INFINITY))
cli.main()
"""


@pytest.mark.one_database
@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot limit a process's writes.")
def test_a_site_on_a_full_disk_is_backed_up_to_another(saved, tmp_path):
    full = Site(saved[0].parent, command=[sys.executable, "-Bc", FULL_DISK], DATABASE_URL="")
    assert len(full.run("cleanup", check=False).stderr.splitlines()) == 1
    full.run("backup", tmp_path / "site.backup")
    copy = Site(tmp_path)
    copy.run("restore", tmp_path / "site.backup")
    assert dump(copy) == saved[1]


OVERLONG = """
from games.models import Challenge
from sentences.models import Collection, Sentence
Challenge.objects.update(title="fi" * 80)
sentence = Sentence.objects.create(text="fine fish", clue="ﬁ" * 200)
Collection.objects.create(name="Fish", slug="fish").sentences.add(sentence)
"""


def test_texts_that_sqlite_stored_past_their_limit_are_restored_whole_and_play(saved, tmp_path):
    old = Site(tmp_path / "old", DATABASE_URL="")
    shutil.copytree(saved[0].parent / "data", old.folder / "data")
    old.python(OVERLONG)
    old.run("backup", tmp_path / "site.backup")
    with Site(tmp_path) as site:
        site.run("restore", tmp_path / "site.backup")
        assert dump(site) == dump(old)
        page = Visitor(site.start().url).post("/games/new/", collection="fish")
        assert board_of(page)["masked"] == "F__E F__H"
