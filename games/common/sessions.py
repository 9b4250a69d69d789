"""The session engine: Django's, in a table that also says whose each session is."""

import json
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from django.conf import settings
from django.contrib import auth
from django.contrib.sessions.backends import db
from django.contrib.sessions.backends.base import SessionBase, UpdateError
from django.db import OperationalError
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from games.models import Session

from .prizes import KINDS
from .write_lock import can_write_soon

#: What a session holds about who is playing. `ACCOUNT`, the user name, is there when the player is
#: an account's; `GUEST` is the device's earlier player, until its history is kept or declined.
PLAYER, ACCOUNT, GUEST = "player", "account", "guest"
#: The player of a pupil who is signed in. Meanwhile all that the session held before waits under
#: `SET_ASIDE`, where no page looks for it.
PUPIL, SET_ASIDE = "pupil", "set_aside"
PREFERENCES, LAST_VISIT = "preferences", "last_visit"


def sign_pupil_in(session: SessionBase, player_id: int, prizes: dict[str, str]) -> None:
    """The pupil starts with their own `prizes`, and nothing of the last person's but settings."""
    sign_pupil_out(session)
    owners = dict(session.items())
    session.clear()
    of_device = {k: v for k, v in owners.get(PREFERENCES, {}).items() if k not in KINDS}
    session.update({PUPIL: player_id, SET_ASIDE: owners, PREFERENCES: of_device | prizes})


def sign_pupil_out(session: SessionBase) -> None:
    """Forget all that is the pupil's, and bring back what was set aside."""
    if PUPIL in session:
        owners = session.get(SET_ASIDE, {})
        session.clear()
        session.update(owners)


class SessionStore(db.SessionStore):
    @property
    def key_salt(self) -> str:
        """Stored sessions are signed with it. Django's would change with this class's name."""
        return "django.contrib.sessions.SessionStore"

    @classmethod
    def get_model_class(cls) -> type[Session]:
        return Session

    def create_model_instance(self, data: dict[str, Any]) -> Session:
        session: Any = super().create_model_instance(data)
        owners = data.get(SET_ASIDE, data)
        session.user_id = owners.get(auth.SESSION_KEY)
        session.guest_id = owners.get(GUEST if ACCOUNT in owners else PLAYER)
        session.pupil_id = data.get(PUPIL)
        return session  # type: ignore[no-any-return]

    def flush(self) -> None:
        """Django empties a session when its sign-in ends. A curator's sign-in to the admin ends so
        too, and the guest who plays in that browser must outlast it.
        """
        is_admins = auth.SESSION_KEY in self and ACCOUNT not in self
        guests = {k: v for k, v in self.items() if not k.startswith("_auth")} if is_admins else {}
        super().flush()
        if guests:
            self.update(guests)

    def save(self, must_create: bool = False) -> None:
        try:
            super().save(must_create)
        except UpdateError as error:
            # Django takes every failure for a session that was deleted meanwhile.
            if isinstance(error.__context__, OperationalError):
                raise error.__context__ from None
            raise

    def load(self) -> dict[str, object]:
        stored = Session.quick.by_key(self.session_key or "")
        if stored and stored.expire_date > timezone.now():
            data = json.loads(_verified(stored.session_data, settings.SECRET_KEY))
            is_signed_out = PUPIL in data and stored.pupil_id is None  # By their teacher.
            return dict(data.get(SET_ASIDE, {})) if is_signed_out else data
        return super().load()  # Which knows what to do about a session that is gone.


@lru_cache(maxsize=2048)
def _verified(signed: str, secret_key: str) -> str:
    """A stored session as JSON. It seldom changes, so its signature is checked only once."""
    return json.dumps(SessionStore().decode(signed))


def renew_daily(
    get_response: Callable[[HttpRequest], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    """Middleware that makes a session last from its last visit, at one write a day."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response, session = get_response(request), request.session
        if session.accessed and session.keys():
            today = timezone.now().date().isoformat()
            # Game pages never load the user, so this is when one that an admin disabled is noticed.
            if session.get(LAST_VISIT) != today:
                if ACCOUNT in session and not auth.get_user(request).is_authenticated:
                    session.flush()
                elif session.modified or can_write_soon():
                    session[LAST_VISIT] = today
        return response

    return middleware
