"""What the benchmarks share: a server of their own, and a light HTTP client for loopback."""

import asyncio
import io
import os
import re
import subprocess
import sys
import tempfile
import zipfile
import zlib
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from statistics import quantiles
from urllib.parse import urlencode

import psutil

from tests.servers import ROOT, Site


@contextmanager
def scratch_site(database_url: str = "") -> Iterator[Site]:
    """A site in a temporary folder. A database that is named must be an empty one."""
    with (
        tempfile.TemporaryDirectory() as folder,
        Site(Path(folder), DATABASE_URL=database_url) as site,
    ):
        yield site


def checkout_of(revision: str) -> Path:
    """A revision's files in a temporary folder, which is kept for the next run with its `.venv`."""
    git = ["git", "-C", str(ROOT)]
    commit = subprocess.check_output([*git, "rev-parse", f"{revision}^{{commit}}"], text=True)
    folder = Path(tempfile.gettempdir(), f"hangman-{commit.strip()}")
    if not folder.exists():
        archive = subprocess.check_output([*git, "archive", "--format=zip", revision])
        zipfile.ZipFile(io.BytesIO(archive)).extractall(folder)
    return folder


@contextmanager
def running_site(code: Path, workers: int = 1) -> Iterator[Site]:
    """A new site served by the code in this folder, on the tests' database."""
    command = [sys.executable, str(code / "run.py")]
    with tempfile.TemporaryDirectory() as folder, Site(Path(folder), command, code) as site:
        site.start("--workers", str(workers))
        # Wait for the solver's index, whose build is no part of a figure. Old revisions have none.
        site.run("rate_words", os.devnull, check=False)
        yield site


def processes(site: Site) -> list[psutil.Process]:
    parent = psutil.Process(site.process.pid)
    return [parent, *parent.children(recursive=True)]


def memory(site: Site) -> int:
    return sum(process.memory_info().rss for process in processes(site))


def peak_memory(site: Site) -> int:
    """The most that one of its processes has held. Only Linux keeps that."""
    statuses = (Path(f"/proc/{process.pid}/status").read_text() for process in processes(site))
    return 1024 * max(int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) for status in statuses)


def cpu_seconds(site: Site) -> float:
    return sum(sum(process.cpu_times()[:2]) for process in processes(site))


#: What one run of a benchmark found, by the name of each figure.
Figures = dict[str, float]
_turn: ContextVar[asyncio.Lock] = ContextVar("turn")


async def in_turns(
    measure: Callable[[Site], Awaitable[Figures]], sites: list[Site]
) -> list[Figures]:
    """Measure each site. One works at a time, until it is done or calls `give_way`."""
    _turn.set(asyncio.Lock())

    async def in_its_turn(site: Site) -> Figures:
        async with _turn.get():
            return await measure(site)

    return await asyncio.gather(*map(in_its_turn, sites))


async def give_way() -> None:
    """Let the other site have a turn, so that both meet the machine at much the same speed."""
    _turn.get().release()
    await _turn.get().acquire()


def percentile(values: list[float], rank: int) -> float:
    return quantiles(values, n=100)[rank - 1]


def board_of(page: str) -> dict[str, str]:
    tag = re.search(r'<section id="board"[^>]*>', page)
    return dict(re.findall(r'data-([\w-]+)="([^"]*)"', tag[0])) if tag else {}


class Refused(Exception):
    """An answer with an error's status."""

    def __init__(self, path: str, head: str) -> None:
        super().__init__(f"{path}: {head.splitlines()[0]}")
        self.retry_after = "".join(re.findall(r"(?i)retry-after: (\d+)", head))


class Client:
    """One browser: its cookies and one kept connection. It costs little, as it shares the cores."""

    def __init__(self, port: int, address: str = "127.0.0.1") -> None:
        self.port, self.address = port, address
        self.cookies = {"csrftoken": "b" * 32}
        self.connection: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None
        self.location = ""

    def _head(self, method: str, path: str, more: str = "") -> bytes:
        cookies = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        head = f"{method} {path} HTTP/1.1\r\nHost: 127.0.0.1:{self.port}\r\nCookie: {cookies}\r\n"
        return f"{head}{more}\r\n".encode()

    def close(self) -> None:
        if self.connection:
            self.connection[1].close()
        self.connection = None

    async def request(
        self, path: str, fields: dict[str, object] | None = None, htmx: bool = False
    ) -> str:
        """GET, or with `fields` POST. A redirect is noted in `location`, and an error is raised."""
        more = "HX-Request: true\r\n" if htmx else ""
        if fields is not None:
            more += "Content-Type: application/x-www-form-urlencoded\r\n"
        return await self._send(path, more, None if fields is None else urlencode(fields).encode())

    async def upload(self, path: str, file: Path, **fields: str) -> str:
        """POST a form with its `file`, as a browser does."""
        parts = {f'name="{name}"': value.encode() for name, value in fields.items()}
        parts[f'name="file"; filename="{file.name}"'] = file.read_bytes()
        start = b"--part\r\nContent-Disposition: form-data; %s\r\n\r\n%s\r\n"
        body = b"".join(start % (name.encode(), value) for name, value in parts.items())
        more = "Content-Type: multipart/form-data; boundary=part\r\n"
        return await self._send(path, more, body + b"--part--\r\n")

    async def _send(self, path: str, more: str, body: bytes | None) -> str:
        more += "Accept-Encoding: gzip\r\n"
        if body is not None:
            more += f"X-CSRFToken: {self.cookies['csrftoken']}\r\nContent-Length: {len(body)}\r\n"
        message = self._head("GET" if body is None else "POST", path, more) + (body or b"")
        try:
            head, content = await self._exchange(message)
        except (asyncio.IncompleteReadError, ConnectionError):
            # The server may close an idle connection at any moment; browsers try once more too.
            self.close()
            head, content = await self._exchange(message)
        if int(head[9:12]) >= 400:
            raise Refused(path, head)
        self.cookies |= dict(re.findall(r"(?i)set-cookie: (sessionid|csrftoken)=(\w+)", head))
        self.location = "".join(re.findall(r"(?i)\nlocation: (\S+)", head))
        return (
            zlib.decompress(content, 31) if "content-encoding: gzip" in head.lower() else content
        ).decode()

    async def _exchange(self, message: bytes) -> tuple[str, bytes]:
        self.connection = self.connection or await asyncio.open_connection(
            "127.0.0.1", self.port, local_addr=(self.address, 0)
        )
        reader, writer = self.connection
        writer.write(message)
        head = (await reader.readuntil(b"\r\n\r\n")).decode()
        if length := re.findall(r"(?i)content-length: (\d+)", head):
            return head, await reader.readexactly(int(length[0]))
        pieces = []
        while size := int(await reader.readline(), 16):
            pieces.append((await reader.readexactly(size + 2))[:-2])
        await reader.readline()
        return head, b"".join(pieces)

    async def events(self, room: str) -> AsyncIterator[bytes]:
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port, limit=2**20)
        try:
            writer.write(self._head("GET", room + "events/"))
            if b" 200 " not in (head := await reader.readuntil(b"\r\n\r\n")):
                raise RuntimeError(head.splitlines()[0])
            while True:
                yield (await reader.readuntil(b"\n\n")).partition(b"data: ")[2]
        except (asyncio.IncompleteReadError, ConnectionError):
            return
        finally:
            writer.close()
