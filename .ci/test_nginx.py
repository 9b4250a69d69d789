"""The files in `deploy/`, tried with a real nginx and TLS on loopback."""

import re
import shutil
import socket
import ssl
import subprocess
import time
from http.client import HTTPSConnection

import pytest

from tests.servers import ROOT, Site

NAME = "hangman.example.org"
SETTINGS = dict(re.findall(r"^(\w+)=(.*)", (ROOT / "deploy/hangman.env").read_text(), re.M))
del SETTINGS["HANGMAN_DATA_DIR"]
TOKEN = "t" * 32


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@pytest.fixture
def site(tmp_path):
    with Site(tmp_path, **SETTINGS).prepared().start() as site:
        yield site


@pytest.fixture
def ask(site, tmp_path):
    """Sends a request through nginx from 127.0.0.2, which is not the trusted proxy's address."""
    port = free_port()
    certify = f"openssl req -x509 -newkey rsa:2048 -nodes -subj /CN={NAME}"
    certify += " -keyout privkey.pem -out fullchain.pem"
    subprocess.run(certify.split(), cwd=tmp_path, check=True, capture_output=True)
    shipped = (ROOT / "deploy/nginx.conf").read_text()
    for old, new in {
        "127.0.0.1:8000": f"127.0.0.1:{site.port}",
        "listen 80;": f"listen 127.0.0.1:{free_port()};",
        "listen 443": f"listen 127.0.0.1:{port}",
        "/etc/ssl/hangman": str(tmp_path),
        "/var/log/nginx": str(tmp_path),
    }.items():
        assert old in shipped
        shipped = shipped.replace(old, new)
    folders = "".join(
        f"{kind}_temp_path {tmp_path};"
        for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    config = tmp_path / "nginx.conf"
    limits = (ROOT / "deploy/nginx-limits.conf").read_text()
    config.write_text(
        f"daemon off; pid {tmp_path}/pid; error_log {tmp_path}/error.log;\n"
        f"{limits} http {{ access_log {tmp_path}/access.log; {folders}\n{shipped} }}"
    )
    nginx = subprocess.Popen(
        [shutil.which("nginx") or "/usr/sbin/nginx", "-e", "stderr", "-c", config]
    )
    while not (tmp_path / "pid").exists():
        assert nginx.poll() is None
        time.sleep(0.05)
    trust = ssl.create_default_context(cafile=tmp_path / "fullchain.pem")
    trust.check_hostname = False

    def ask(path, body=None, session="", **headers):
        connection = HTTPSConnection(
            "127.0.0.1", port, context=trust, timeout=20, source_address=("127.0.0.2", 0)
        )
        headers |= {"Host": NAME, "Origin": f"https://{NAME}", "X-CSRFToken": TOKEN}
        headers |= {
            "Cookie": f"csrftoken={TOKEN}; {session}",
            "Content-Type": "application/x-www-form-urlencoded",
        }
        connection.request("GET" if body is None else "POST", path, body, headers)
        return connection.getresponse()

    yield ask
    nginx.terminate()
    nginx.wait(20)


def test_a_room_has_secure_cookies_https_links_and_an_unbuffered_stream(ask):
    opened = ask("/rooms/new/", "kind=race")
    room, cookie = opened.headers["Location"], opened.headers["Set-Cookie"]
    session = cookie.partition(";")[0]
    assert "Secure" in cookie
    page = ask(room, session=session).read().decode()
    assert f'value="https://{NAME}{room}"' in page
    assert "works anywhere" in page
    stream = ask(room + "events/", session=session)
    ask(room + "join/", "name=Ann")
    assert any(b"Ann" in line for line in stream)


def test_the_clients_address_comes_from_the_proxy_and_not_from_the_client(ask, site):
    ask(
        "/account/sign-in/", "username=ann&password=wrong", **{"X-Forwarded-For": "127.0.0.9"}
    ).read()
    assert (
        site.python("from axes.models import AccessAttempt as A; print(A.objects.get().ip_address)")
        == "127.0.0.2"
    )


def test_one_nginx_worker_holds_more_streams_than_a_stock_one(ask):
    streams = []
    for _ in range(70):
        opened = ask("/rooms/new/", "kind=race")
        session = opened.headers["Set-Cookie"].partition(";")[0]
        streams += [ask(opened.headers["Location"] + "events/", session=session) for _ in range(6)]
    assert [stream.status for stream in streams] == [200] * 420


def test_a_failed_request_is_logged_without_its_link(ask, site, tmp_path):
    site.stop()
    assert ask("/c/secret-link/", Referer=f"https://{NAME}/c/secret-link/").status == 502
    deadline = time.monotonic() + 60
    while " 502 GET " not in (tmp_path / "hangman.log").read_text():
        assert time.monotonic() < deadline
        time.sleep(0.05)
    assert "secret-link" not in "".join(log.read_text() for log in tmp_path.glob("*.log"))


def test_a_shell_reads_the_settings_as_they_are_written():
    shipped = re.sub(r"^#(?=\w+=)", "", (ROOT / "deploy/hangman.env").read_text(), flags=re.M)
    script = shipped + 'printf %s "$DATABASE_URL"'
    url = subprocess.run(["sh", "-c", script], capture_output=True, text=True).stdout
    assert "&" in url
    assert f"DATABASE_URL='{url}'" in shipped


def test_djangos_deployment_check_is_clean(tmp_path):
    assert (
        "no issues"
        in Site(tmp_path, **SETTINGS).run("check", "--deploy", "--fail-level=WARNING").stdout
    )
