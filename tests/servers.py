"""The real `serve`, in a process of its own on loopback."""

import atexit
import html
import os
import re
import shutil
import subprocess
import sys
import time
from contextlib import suppress
from functools import cache
from http.client import HTTPConnection
from http.cookiejar import CookieJar
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import urlencode, urlsplit
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener
from uuid import uuid4

import psutil
from filelock import FileLock

ROOT = Path(__file__).resolve().parent.parent
MANAGE = [sys.executable, str(ROOT / "manage.py")]


def tell_postgres(statement, database=None):
    import psycopg

    url = os.environ["HANGMAN_TEST_DATABASE_URL"]
    with psycopg.connect(url, dbname=database, autocommit=True) as server:
        server.execute(statement)


def new_database():
    """The URL of an empty database if the tests run on PostgreSQL, else "" for SQLite."""
    url = os.environ.get("HANGMAN_TEST_DATABASE_URL")
    if not url:
        return ""
    name = f"test_{uuid4().hex}"
    tell_postgres(f"CREATE DATABASE {name}")
    atexit.register(tell_postgres, f"DROP DATABASE {name} WITH (FORCE)")
    return urlsplit(url)._replace(path=f"/{name}").geturl()


def name_in(database_url):
    return urlsplit(database_url).path.removeprefix("/")


@cache
def model_site(on_postgres):
    """A site after its first start, to be copied. A run's workers share the one on SQLite."""
    folder = Path(os.environ["HANGMAN_TEST_SHARED"], str(os.getpid()) if on_postgres else "sqlite")
    site = Site(folder, DATABASE_URL=new_database() if on_postgres else "")
    with FileLock(folder.with_suffix(".lock")):
        if not folder.exists():
            site.start().stop()
    return site


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE or process.num_threads() > 1
    except psutil.NoSuchProcess:
        return False


class Site:
    """A data directory, with commands run on it and a server that can be stopped and started."""

    def __init__(self, folder, command=MANAGE, cwd=ROOT, **environment):
        self.folder, self.command, self.cwd = folder, command, cwd
        self.environment = {**os.environ, "HANGMAN_DATA_DIR": str(folder / "data"), **environment}
        if "DATABASE_URL" not in environment:
            self.environment["DATABASE_URL"] = new_database()
        self.environment.pop("DJANGO_SETTINGS_MODULE", None)
        self.environment.pop("PYTHONPATH", None)
        self.port = 0
        self.process = None

    def prepared(self):
        """This site as a first start would leave it, which takes seconds where a copy does not."""
        url = self.environment["DATABASE_URL"]
        model = model_site(on_postgres=bool(url))
        shutil.copytree(model.folder / "data", self.environment["HANGMAN_DATA_DIR"])
        if url:
            template = name_in(model.environment["DATABASE_URL"])
            tell_postgres(f"DROP DATABASE {name_in(url)}")
            tell_postgres(f"CREATE DATABASE {name_in(url)} TEMPLATE {template}")
        return self

    def run(self, *arguments, stdin="", check=True):
        done = subprocess.run(
            [*self.command, *map(str, arguments)],
            env=self.environment,
            cwd=self.cwd,
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            timeout=300,
        )
        assert not check or done.returncode == 0, done.stderr
        return done

    def python(self, code):
        """Run code against the site's database, and return what it prints."""
        return self.run("shell", "--verbosity=0", "-c", code).stdout.strip()

    def start(self, *arguments):
        self.folder.mkdir(exist_ok=True)
        self.log = self.folder / "server.log"
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                [*self.command, "serve", "--port", str(self.port), *arguments],
                env=self.environment,
                cwd=self.cwd,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        deadline = time.monotonic() + 300
        while not (found := re.search(r"http://127\.0\.0\.1:(\d+)/admin", self.log.read_text())):
            assert self.process.poll() is None, self.log.read_text()
            assert time.monotonic() < deadline, self.log.read_text()
            time.sleep(0.05)
        self.port = int(found[1])
        self.url = f"http://127.0.0.1:{self.port}"
        assert Visitor(self.url).get("/healthz") == "ok\n"
        return self

    def stop(self, kill=False):
        if self.process:
            workers = psutil.Process(self.process.pid).children(recursive=True) if kill else []
            self.process.kill() if kill else self.process.terminate()
            for worker in workers:
                with suppress(psutil.NoSuchProcess):
                    worker.kill()
            self.process.wait(20)
            self.process = None
            while any(is_alive(worker) for worker in workers):
                time.sleep(0.02)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.stop()


class Visitor:
    """A browser without JavaScript: cookies, redirects and plain forms."""

    def __init__(self, url):
        self.url = url
        self.cookies = CookieJar()
        self.opener = build_opener(ProxyHandler({}), HTTPCookieProcessor(self.cookies))

    def cookie(self, name):
        return next((cookie.value for cookie in self.cookies if cookie.name == name), None)

    def get(self, path, body=None):
        try:
            response = self.opener.open(self.url + html.unescape(path), body, timeout=60)
        except HTTPError as error:
            response = error
        with response:
            self.status, self.headers = response.status, response.headers
            self.path = response.url.removeprefix(self.url)
            return response.read().decode()

    def post(self, path, **fields):
        if not self.cookie("csrftoken"):
            self.get("/")
        fields["csrfmiddlewaretoken"] = self.cookie("csrftoken")
        return self.get(path, urlencode(fields).encode())


class Stream:
    """A visitor's event stream of a room. It keeps every byte."""

    def __init__(self, visitor, room, **headers):
        self.connection = HTTPConnection(visitor.url.removeprefix("http://"), timeout=30)
        cookie = "; ".join(f"{each.name}={each.value}" for each in visitor.cookies)
        self.connection.request("GET", room + "events/", headers={"Cookie": cookie, **headers})
        self.response = self.connection.getresponse()
        self.status, self.heard = self.response.status, ""

    def until(self, words=None):
        """Read until an event holds `words`, or, with none, to the stream's end."""
        deadline = time.monotonic() + 300  # The server's pulse would keep a read going for ever.
        while line := self.response.readline().decode():
            assert time.monotonic() < deadline, f"The stream went on without {words or 'an end'}."
            self.heard += line
            if words and words in line:
                return line
        assert words is None, f"The stream ended without {words}."
        return ""
