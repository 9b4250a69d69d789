"""The real `serve`, in a process of its own on loopback."""

import html
import os
import re
import subprocess
import sys
import time
from http.client import HTTPConnection
from http.cookiejar import CookieJar
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

ROOT = Path(__file__).resolve().parent.parent
MANAGE = [sys.executable, str(ROOT / "manage.py")]


class Site:
    """A data directory, with commands run on it and a server that can be stopped and started."""

    def __init__(self, folder, command=MANAGE, cwd=ROOT, **environment):
        self.folder, self.command, self.cwd = folder, command, cwd
        self.environment = {**os.environ, "HANGMAN_DATA_DIR": str(folder / "data"), **environment}
        self.environment.pop("DJANGO_SETTINGS_MODULE", None)
        self.environment.pop("PYTHONPATH", None)
        self.port = 0
        self.process = None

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
            self.process.kill() if kill else self.process.terminate()
            self.process.wait(20)
            self.process = None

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
        cookie = f"sessionid={visitor.cookie('sessionid')}"
        self.connection.request("GET", room + "events/", headers={"Cookie": cookie, **headers})
        self.response = self.connection.getresponse()
        self.status, self.heard = self.response.status, ""

    def until(self, words=None):
        """Read until an event holds `words`, or, with none, to the stream's end."""
        while line := self.response.readline().decode():
            self.heard += line
            if words and words in line:
                return line
        assert words is None, f"The stream ended without {words}."
        return ""
