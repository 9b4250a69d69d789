"""Noticing that a site is run with another secret key than before, by a digest in its database."""

from django.utils import timezone
from django.utils.crypto import salted_hmac

from games.models import Milestone

#: The stored digest of the secret key is made with it, so it never changes.
SALT = "hangman_site.backups"


def _key_name() -> str:
    return "key " + salted_hmac(SALT, "").hexdigest()[:12]


def key_warning() -> str:
    """What to say if the site was last served with another secret key, and else ""."""
    if Milestone.objects.filter(name__startswith="key ").exclude(name=_key_name()).exists():
        return (
            "This is not the secret key that the site last ran with, so its players' sessions "
            "do not work with it: check HANGMAN_SECRET_KEY and HANGMAN_DATA_DIR."
        )
    return ""


def note_key() -> None:
    """Keep a digest of the key that the site is served with."""
    Milestone.objects.filter(name__startswith="key ").exclude(name=_key_name()).delete()
    Milestone.objects.get_or_create(name=_key_name(), defaults={"at": timezone.now()})
