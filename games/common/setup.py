"""What a new database needs besides its tables."""

from django.apps import apps
from django.contrib.auth.management import create_permissions
from django.contrib.auth.models import Group, Permission
from django.db import connection
from django.utils import timezone

from games.models import Milestone

CURATORS = "Curators"
CURATED = {"sentences": ["sentence", "pendingsentence", "collection"], "games": ["dailypuzzle"]}


def furnish_site() -> None:
    """Note when the site began, and give the Curators group its rights. Twice is harmless."""
    tables = {model._meta.db_table for model in (Milestone, Group)}
    if not tables <= set(connection.introspection.table_names()):
        return  # Only some apps were migrated.
    Milestone.objects.get_or_create(name=Milestone.BEGAN, defaults={"at": timezone.now()})
    group, _ = Group.objects.get_or_create(name=CURATORS)
    for app, models in CURATED.items():
        create_permissions(apps.get_app_config(app), verbosity=0)
        group.permissions.add(
            *Permission.objects.filter(content_type__app_label=app, content_type__model__in=models)
        )
