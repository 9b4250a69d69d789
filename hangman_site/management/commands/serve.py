import errno
import logging
import os
import socket
import sys
import threading
import time
from argparse import ArgumentParser
from contextlib import suppress
from typing import Any, cast

import uvicorn
from django.conf import settings
from django.contrib.auth.models import User
from django.contrib.staticfiles.storage import staticfiles_storage
from django.core.management import call_command
from django.db import connections
from django.utils import timezone
from uvicorn.supervisors import Multiprocess

from games.accounts.services import retention
from hangman_site import key_check, network
from hangman_site.connections import HEADER_SECONDS, Server
from hangman_site.environment import SetupError
from hangman_site.rules import DEFAULT_LANGUAGE
from hangman_site.storage import StaticStorage
from sentences import lexicon
from sentences.management.base import SelfStartingCommand
from sentences.management.locks import data_directory_lock

EVERY_ADDRESS = ("0.0.0.0", "::")


class Command(SelfStartingCommand):
    help = "Serve the site, after setting up whatever is missing."
    requires_system_checks = []
    adds_new_sentences = True

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets other devices in")
        parser.add_argument("--port", type=int, default=8000, help="default: 8000")
        parser.add_argument("--workers", type=int, default=1, help="processes; default: 1")

    def handle(self, *args: Any, host: str, port: int, workers: int, **options: Any) -> None:
        if not 1 <= workers <= 64:
            raise SetupError("--workers takes a number from 1 to 64.")
        listener = listen(host, port)
        with data_directory_lock():
            if not cast(StaticStorage, staticfiles_storage).collected:
                call_command("collectstatic", interactive=False, verbosity=0)
        if warning := key_check.key_warning():
            self.stderr.write(warning)
        key_check.note_key()
        self.open_to(host, listener.getsockname()[1])
        connections.close_all()
        allow_many_connections()
        threading.Thread(target=clean_up_daily, name="cleanup", daemon=True).start()
        lexicon.prepare(DEFAULT_LANGUAGE)
        run(listener, workers)

    def open_to(self, host: str, port: int) -> None:
        """Answer to the addresses that `host` stands for, and print them."""
        if host not in EVERY_ADDRESS:
            allow_host(network.in_url(host))
        elif not settings.SHARE_HOST and (addresses := network.own_addresses()):
            settings.SHARE_HOST = os.environ["HANGMAN_SHARE_HOST"] = network.in_url(addresses[0])
        if settings.SHARE_HOST:
            allow_host(settings.SHARE_HOST)
        here = "127.0.0.1" if host in EVERY_ADDRESS else network.in_url(host)
        self.stdout.write(f"Hangman is at http://{here}:{port}/ (Ctrl+C stops it)")
        if settings.SHARE_HOST:
            self.stdout.write(f"Others on this network open http://{settings.SHARE_HOST}:{port}/")
        elif host == "127.0.0.1" and not settings.TRUSTED_PROXIES:
            self.stdout.write("Only this computer can open it. For a class, add: --host 0.0.0.0")
        self.stdout.write(f"Curators keep the sentences at http://{here}:{port}/admin/")
        if not User.objects.filter(is_staff=True).exists():
            command = os.environ.get("HANGMAN_COMMAND", "hangman")
            self.stdout.write(f"To make a curator's account: {command} createsuperuser")
        self.stdout.flush()


def allow_host(host: str) -> None:
    """Answer to this name, here and in the workers, which read their own settings."""
    settings.ALLOWED_HOSTS.append(host)
    os.environ["HANGMAN_ALLOWED_HOSTS"] = ",".join(settings.ALLOWED_HOSTS)


def clean_up_daily() -> None:
    time.sleep(5)  # The first pages come first.
    while True:
        try:
            retention.clean_up_if_due(timezone.now())
        except Exception:
            logging.getLogger("django.cleanup").exception("The daily cleanup failed")
        connections.close_all()
        time.sleep(3600)


def allow_many_connections() -> None:
    """Raise the limit on open files: each stream is one, and a Mac allows only 256."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, min(most, 10_000)), most))


def listen(host: str, port: int) -> socket.socket:
    """Take the port before the address is printed, so that the address is true."""
    if not 0 <= port <= 65535:
        raise SetupError("--port takes a number from 0 to 65535.")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server(
            (host, port), family=family, backlog=2048, dualstack_ipv6=host == "::"
        )
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise SetupError(
                f"Port {port} is busy: stop the program that uses it, or pick another with --port."
            ) from None
        raise SetupError(
            f"Cannot listen on {host} at port {port}: pick another --host or --port."
        ) from None
    # Connections inherit this. Without it, a response's body waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def run(listener: socket.socket, workers: int) -> None:
    config = uvicorn.Config(
        "hangman_site.asgi:application",
        workers=workers,
        interface="asgi3",
        http="hangman_site.connections:Connection",
        lifespan="on",
        ws="none",
        log_config=None,
        proxy_headers=bool(settings.TRUSTED_PROXIES),
        forwarded_allow_ips=settings.TRUSTED_PROXIES,
        access_log=False,
        server_header=False,
        timeout_keep_alive=HEADER_SECONDS,  # A player thinks for longer than uvicorn's 5 s.
        timeout_graceful_shutdown=1,
    )
    try:
        if workers == 1:
            Server(config).run([listener])
        else:
            Multiprocess(config, sockets=[listener]).run()
    except KeyboardInterrupt:
        sys.exit(0)
