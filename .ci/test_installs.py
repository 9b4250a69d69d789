"""Each way to install, from the last commit. They download packages: only `.ci/run` runs them."""

import re
import socket
import subprocess
import sys
import tempfile
import time
import venv
from pathlib import Path

import pytest

from tests.helpers import board_of
from tests.languages.make_catalogues import read, translated_codes
from tests.servers import ROOT, Site, Visitor

SKIP = "Skip to the content"


@pytest.fixture
def clone(tmp_path):
    subprocess.run(["git", "clone", "--quiet", ROOT, tmp_path / "clone"], check=True)
    return tmp_path / "clone"


@pytest.fixture
def pip(tmp_path):
    """The tests' own pip, working on a new, empty environment."""
    venv.create(tmp_path / "env")
    command = [sys.executable, "-m", "pip", "-q", "--python", tmp_path / "env/bin/python"]
    return lambda *words: subprocess.run([*command, *words], check=True)


def assert_playable_styled_and_translated(url):
    visitor = Visitor(url)
    page = visitor.post("/games/new/", mode="sentence")
    assert board_of(page)["status"] == "in_progress"
    for asset in re.findall(r'"(/static/[^"]+)"', page + visitor.get("/admin/login/")):
        with visitor.opener.open(url + asset) as response:
            assert (bool(response.read()), response.status) == (True, 200)
    for code in translated_codes():
        visitor.opener.addheaders = [("Accept-Language", code)]
        assert f">{read(code)[SKIP].string}</a>" in visitor.get("/")


def test_run_py(tmp_path, clone):
    with Site(tmp_path, [sys.executable, "run.py"], cwd=clone).start() as site:
        assert "python3 run.py createsuperuser" in site.log.read_text()
        assert_playable_styled_and_translated(site.url)
        assert site.run("export_sentences").stderr == ""


def test_the_installed_command_from_a_wheel_and_from_git(tmp_path, clone, pip):
    pip("wheel", "--no-deps", "--wheel-dir", tmp_path, clone)
    for source in (next(tmp_path.glob("*.whl")), f"git+{clone.as_uri()}"):
        pip("install", "--no-compile", source)
        folder = Path(tempfile.mkdtemp(dir=tmp_path))
        with Site(folder, [tmp_path / "env/bin/hangman"], cwd=folder).start() as site:
            assert_playable_styled_and_translated(site.url)
        pip("uninstall", "--yes", "hangman-site")


def test_the_ordinary_django_way(tmp_path, clone):
    """`test_run_py` shows that `requirements.txt` is enough, so this borrows the tests' Python."""
    with Site(tmp_path, [sys.executable, "manage.py"], cwd=clone) as site:
        site.run("migrate")
        site.run("loaddata", "sentences")
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        command = [*site.command, "runserver", "--noreload", str(port)]
        site.process = subprocess.Popen(command, cwd=clone, env=site.environment)
        for _ in range(300):
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", port)) == 0:
                    break
            time.sleep(0.1)
        assert_playable_styled_and_translated(f"http://127.0.0.1:{port}")
