from django.core.management.commands import loaddata
from django.core.serializers.base import DeserializedObject

from sentences import shipped


class Command(loaddata.Command):
    """Django's command, but a shipped entry gives way to one that a person added."""

    def save_obj(self, obj: DeserializedObject) -> bool:
        return shipped.admit(obj) and super().save_obj(obj)
