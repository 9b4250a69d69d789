"""The admin's "Delete selected", for a selection of any size.

Django's confirmation posts a field for each row, and Django refuses more than 1,000 fields. Ours
(`admin/delete_selected_confirmation.html`) posts "all that match" and how many that were.
"""

from django.contrib import admin, messages
from django.contrib.admin import actions
from django.db.models import QuerySet
from django.http import HttpRequest
from django.template.response import TemplateResponse
from django.utils.translation import gettext_lazy as _


@admin.action(permissions=["delete"], description=_("Delete selected %(verbose_name_plural)s"))
def delete_selected(
    model_admin: admin.ModelAdmin, request: HttpRequest, selected: QuerySet
) -> TemplateResponse | None:
    if "count" in request.POST and request.POST["count"] != str(selected.count()):
        message = _("Nothing was deleted: the list has changed meanwhile. Select them again.")
        model_admin.message_user(request, message, messages.WARNING)
        return None
    return actions.delete_selected(model_admin, request, selected.prefetch_related(None))


admin.site.add_action(delete_selected)
