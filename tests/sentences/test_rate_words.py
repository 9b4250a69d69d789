from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from hangman_site.rules.solver import Solver
from sentences import lexicon

pytestmark = [pytest.mark.django_db, pytest.mark.one_database]


@pytest.fixture
def rate(tmp_path):
    def rate(content, *arguments):
        (file := tmp_path / "words.txt").write_bytes(content)
        out, errors = StringIO(), StringIO()
        call_command("rate_words", file, *arguments, stdout=out, stderr=errors)
        return out.getvalue().splitlines(), errors.getvalue()

    return rate


def test_each_line_gets_a_row(rate):
    rows, errors = rate("\ufeffinteresting\r\n\r\n zzqxj \nHello there, Anna\nмир".encode())
    assert rows[0] == "text,status,misses"
    assert rows[1].startswith("interesting,won,")
    assert rows[2] == "zzqxj,lost,6"
    assert rows[3].startswith('"Hello there, Anna",won,')
    assert rows[4:] == ["мир,invalid,"]
    assert errors.startswith("Line 5: No key of this language opens “м”.")


def test_the_language_and_the_misses_can_be_chosen(rate, monkeypatch):
    monkeypatch.setattr(lexicon, "solver_for", lambda language: Solver(language, [("мир", 1)]))
    rows, _ = rate("мир\nюля".encode(), "--language=ru", "--misses=2")
    assert rows[1:] == ["мир,won,0", "юля,lost,2"]


@pytest.mark.parametrize(
    ("content", "arguments", "message"),
    [
        (b"caf\xe9", [], "is not UTF-8"),
        (b"bell", ["--misses=0"], "from 1 to 99"),
        (b"bell", ["--language=xx"], "invalid choice"),
    ],
)
def test_bad_input_gets_one_sentence(rate, content, arguments, message):
    with pytest.raises(CommandError, match=message):
        rate(content, *arguments)


def test_a_missing_file_gets_one_sentence(tmp_path):
    with pytest.raises(CommandError, match="Cannot read"):
        call_command("rate_words", tmp_path / "none.txt")
