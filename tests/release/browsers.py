"""Browsers, and a clock that moves only when told. For a process that serves nothing else."""

from datetime import datetime, timedelta

from django.test.client import Client, ClientHandler
from django.utils import timezone

from games.models import Game
from tests.helpers import board_of

#: Reserved for examples. Nothing connects to it: it is what the site takes for the sender.
ADDRESS = "192.0.2.1"
#: One for all browsers, because loading the middleware takes longer than a request.
HANDLER = ClientHandler(enforce_csrf_checks=False)


class Clock(datetime):
    """Stands in for `datetime` inside Django, so that `timezone.now` obeys however imported."""

    @classmethod
    def pin(cls, moment):
        cls.moment, timezone.datetime = moment, cls

    @classmethod
    def tick(cls, **span):
        cls.moment += timedelta(**span)

    @classmethod
    def now(cls, tz=None):
        return cls.moment


class Browser:
    """It follows redirects, and takes any answer but the expected one for a failure."""

    def __init__(self, sessionid=None):
        self.client = Client(SERVER_NAME="localhost", REMOTE_ADDR=ADDRESS)
        self.client.handler = HANDLER
        if sessionid:
            self.client.cookies["sessionid"] = sessionid

    def get(self, path, expect=200):
        return self._arrive(self.client.get(path, follow=True), expect)

    def post(self, path, expect=200, **fields):
        return self._arrive(self.client.post(path, fields, follow=True), expect)

    def _arrive(self, page, expect):
        self.page, self.path = page, page.request["PATH_INFO"]
        assert expect in (None, page.status_code), f"{self.path} answered {page.status_code}"
        return page

    @property
    def board(self):
        """The board of the page that is open, or None."""
        return board_of(self.page) if 'id="board"' in self.page.text else None

    @property
    def game(self):
        """The game on the open page, for a player who peeks at the answer."""
        return Game.objects.get(pk=self.board["guess-url"].split("/")[-3])

    def move(self, action, **fields):
        path = self.board["guess-url"].removesuffix("guess/") + action + "/"
        self.post(path, seen=self.board["seen"], **fields)

    def hit(self):
        """Guess the first hidden letter."""
        hangman = self.game.replay()
        self.move("guess", letter=next(c.key for c in hangman.cells if hangman.is_hidden(c)))

    def miss(self):
        """Guess a wrong letter that is new."""
        hangman = self.game.replay()
        spent = {cell.key for cell in hangman.cells} | set(hangman.proposed)
        self.move("guess", letter=next(key for key in hangman.alphabet.keys if key not in spent))

    def solve(self):
        self.move("solve", answer=self.game.text)

    def lose(self):
        while self.board["status"] == "in_progress":
            self.miss()
