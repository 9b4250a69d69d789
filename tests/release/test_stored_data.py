"""A site that the release made shows the same under today's code, and can be played on."""

import json
import lzma
import os
import shutil

import pytest

from sentences import shipped
from tests.servers import Site

from .checkout import HERE, call

FORMAT_1 = HERE / "format1"
HELD = json.loads((FORMAT_1 / "held.json").read_text(encoding="utf-8"))
SHOWN = json.loads((FORMAT_1 / "shown.json").read_text(encoding="utf-8"))

# The release left a removed player's won round out of these. They are held to the right figures.
REMOTE = "Somebody has hidden the remote control"
for section, code, entry, won, misses in [
    ("reports", "3Y7DXW", "cheerful", "4 4", "1.5"),
    ("reports", "DJD7YF", REMOTE, "3 3", "1.0"),
    ("reports played on", "DJD7YF", REMOTE, "3 3", "1.0"),
]:
    figures = SHOWN[section][f"/r/{code}/report/"]["page"][entry]
    figures.update({"Won at first try": won, "Mean misses": misses})

# In a list that asks for the spelling, the release took the Hangman for the result: a misspelt word
# was 1/1. The first spelling is the result, under headings that say so.
SPELLING_REPORT = "/challenges/1/report/"
HEADINGS = {
    "Won at first try": "Spelt right at first try",
    "Not won": "Misspelt",
    "Won in practice": "Right in practice",
    "Won in all": "Right in all",
}
for section in ("reports", "reports played on"):
    report = SHOWN[section][SPELLING_REPORT]
    for name, figures in report["page"].items():
        report["page"][name] = {HEADINGS.get(old, old): value for old, value in figures.items()}
    report["csv"]["Ann, élève, first 1"]["Result"] = "lost"  # She typed "eleve".
    report["csv"]["Ann, fenêtre, first 1"]["Result"] = "won"  # Lost, and then spelt right.
    report["csv"]["A deleted player, élève, first 1"]["Result"] = "won"  # Likewise.
    report["page"]["fenêtre"]["Misspelt"] = "0"
    report["page"]["A deleted player"]["Right in all"] = "1 3 1"
report = SHOWN["reports played on"][SPELLING_REPORT]
report["page"]["fenêtre"]["Spelt right at first try"] = "4 4"
report = SHOWN["reports"][SPELLING_REPORT]
report["page"]["fenêtre"]["Spelt right at first try"] = "2 2"
# Until it is played on, Ben is still to type his word, which so has no result.
report["csv"]["Ben, élève, first 1"]["Result"] = "not finished"
report["page"]["Ben"]["Right in all"] = "0 3 0"
report["page"]["élève"].update({"Spelt right at first try": "2 4", "Mean misses": "2.0"})

# A start corrects the shipped entries, none of which this site's curator has edited.
for row in json.loads(shipped.fixture_path().read_bytes()):
    fields = row["fields"]
    if row["model"] == shipped.SENTENCE and fields["key"] in SHOWN["library"]:
        SHOWN["library"][fields["key"]].update(
            {name: fields.get(name) for name in ("text", "clue", "familiarity")}
        )


def differences(released, today, where=""):
    """Where `today` is not what was `released`. Its dictionaries may have more keys."""
    if isinstance(released, dict) and isinstance(today, dict):
        for key, value in released.items():
            if key in today:
                yield from differences(value, today[key], f"{where}[{key}]")
            else:
                yield f"{where}[{key}] is gone"
    elif released != today:
        yield f"{where} was {released!r}, and is {today!r}"


def restored(folder, backup):
    site = Site(folder)
    site.run("restore", backup)
    return site


def from_backup(folder):
    site = restored(folder, FORMAT_1 / "site.backup")
    site.run("play")  # A start, as `serve` is.
    return site


def from_database(folder):
    """The release's data directory. To PostgreSQL, it moves as an operator would move it."""
    data = folder / "data"
    data.mkdir()
    database = lzma.decompress((FORMAT_1 / "hangman.sqlite3.xz").read_bytes())
    (data / "hangman.sqlite3").write_bytes(database)
    shutil.copyfile(FORMAT_1 / "secret_key", data / "secret_key")
    site = Site(folder, DATABASE_URL="")
    site.run("backup", folder / "upgraded.backup")  # Like any command, it migrates first.
    if os.environ.get("HANGMAN_TEST_DATABASE_URL"):
        return restored(folder / "moved", folder / "upgraded.backup")
    return site


@pytest.mark.parametrize("open_site", [from_database, from_backup])
def test_a_released_site_shows_the_same_and_plays_on(open_site, tmp_path):
    site = open_site(tmp_path)
    broken = list(differences(SHOWN, call(site, "visiting", "visit", HELD)))
    if warning := site.run("backup", tmp_path / "today.backup").stderr:
        broken.append(f"backup warns: {warning}")
    assert not broken, "\n".join(broken)


def test_more_rows_and_columns_are_no_difference():
    assert not list(differences({"Ann": {"Won": 1}}, {"Ann": {"Won": 1, "Time": 9}, "Ben": {}}))


def test_every_changed_or_missing_figure_is_named():
    released = {"Ann": {"Won": 1, "Moves": ["A"]}, "Ben": {"Won": 2}, "Cleo": {"Won": 3}}
    today = {"Ann": {"Won": 0, "Moves": ["A", "B"]}, "Cleo": None}
    assert list(differences(released, today)) == [
        "[Ann][Won] was 1, and is 0",
        "[Ann][Moves] was ['A'], and is ['A', 'B']",
        "[Ben] is gone",
        "[Cleo] was {'Won': 3}, and is None",
    ]
