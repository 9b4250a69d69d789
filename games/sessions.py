"""Django's database sessions, with the one query that every request makes built only once."""

from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.utils import timezone

from games.models import rows


class SessionStore(db.SessionStore):
    def load(self) -> dict[str, object]:
        stored = rows.fetch(Session, session_key=self.session_key or "")
        if stored and stored.expire_date > timezone.now():
            return self.decode(stored.session_data)
        return super().load()  # Which knows what to do about a session that is gone.
