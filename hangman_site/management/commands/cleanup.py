from typing import Any

from django.utils import timezone

from games.accounts.services import retention
from sentences.management.base import SelfStartingCommand


class Command(SelfStartingCommand):
    help = "Remove what the privacy page says is no longer kept. `serve` does this daily."

    def handle(self, *args: Any, **options: Any) -> None:
        removed = retention.clean_up(timezone.now())
        self.stdout.write(
            "Removed " + ", ".join(f"{count} {name}" for name, count in removed.items()) + "."
        )
