from django.contrib import admin
from django.urls import include, path
from django.utils.translation import gettext_lazy as _

from . import views

admin.site.site_header = admin.site.site_title = _("Hangman")
admin.site.index_title = _("Curating")
admin.site.enable_nav_sidebar = False  # The list of sentences needs its width.

handler500 = views.server_error

urlpatterns = [
    path("robots.txt", views.robots),
    path("healthz", views.healthz),
    path("", include("games.urls")),
    path("admin/", admin.site.urls),
]
