"""The lock on a user name after wrong passwords, which django-axes keeps."""

from typing import Any

from axes.handlers.database import AxesDatabaseHandler
from axes.models import AccessAttempt
from django.utils import timezone


class Handler(AxesDatabaseHandler):
    def get_failures(self, request: Any, credentials: Any = None) -> int:
        """The failures that still count. One from before the clock was set back dates from now."""
        now = timezone.now()
        if (ahead := AccessAttempt.objects.filter(attempt_time__gt=now)).exists():
            ahead.update(attempt_time=now)
        return super().get_failures(request, credentials)
