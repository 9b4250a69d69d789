from typing import Any

from django.apps import AppConfig
from django.db.models.signals import post_migrate
from django.utils.translation import gettext_lazy as _


class GamesConfig(AppConfig):
    name = "games"
    verbose_name = _("Games")

    def ready(self) -> None:
        post_migrate.connect(furnish, sender=self)


def furnish(**signal: Any) -> None:
    """Permissions exist only after the migrations, so no migration could hand them out."""
    from .common.setup import furnish_site

    furnish_site()
