"""WebKitGTK by its WebDriver, on a virtual screen."""

import json
import os
import shutil
import socket
import subprocess
import time
from contextlib import ExitStack, contextmanager, suppress
from http.client import HTTPConnection

PROGRAMS = ["WebKitWebDriver", "Xvfb"]


def is_installed():
    return all(map(shutil.which, PROGRAMS))


def wait_for(condition):
    """Its first true value. A driver that is starting, or a page that is going, may fail it."""
    deadline = time.monotonic() + 60
    while time.monotonic() < deadline:
        with suppress(ConnectionError, DriverError):
            if value := condition():
                return value
        time.sleep(0.05)
    return condition()


class DriverError(Exception):
    pass


class WebKit:
    def __init__(self, port):
        self.port, self.session = port, ""

    def ask(self, path, method="POST", **body):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=60)
        connection.request(method, self.session + path, json.dumps(body))
        with connection.getresponse() as response:
            value = json.load(response)["value"]
        if response.status != 200:
            raise DriverError(value)
        return value

    def run(self, script, *args):
        return self.ask("/execute/sync", script=script, args=args)

    def is_loaded(self):
        return self.run("return document.readyState") == "complete"

    def shows(self, words):
        return words in self.run("return document.body.innerText")


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def started(home, site):
    """A browser with its files in `home`. As its proxy, the site answers to every host name."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with ExitStack() as stack:
        screen = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x900x24"]
        display = stack.enter_context(running(screen, stdout=subprocess.PIPE)).stdout.readline()
        environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(home),
            "DISPLAY": f":{int(display)}",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        stack.enter_context(running(["WebKitWebDriver", f"--port={port}"], env=environment))
        browser = WebKit(port)
        wait_for(lambda: browser.ask("/status", "GET"))
        proxy = {"proxyType": "manual", "httpProxy": f"127.0.0.1:{site.port}"}
        session = browser.ask("/session", capabilities={"alwaysMatch": {"proxy": proxy}})
        browser.session = "/session/" + session["sessionId"]
        stack.callback(browser.ask, "", "DELETE")
        yield browser
