"""The site for any WSGI server, and for `manage.py runserver`."""

import os

from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "hangman_site.settings")
application = get_wsgi_application()
