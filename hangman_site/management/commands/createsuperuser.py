from django.contrib.auth.management.commands import createsuperuser

from sentences.management.base import SelfStartingCommand


class Command(SelfStartingCommand, createsuperuser.Command):
    """Django's command, which may be the very first one that a curator runs."""
