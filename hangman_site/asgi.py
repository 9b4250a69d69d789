"""The site as `serve` runs it: Django's WSGI handler on a small pool of threads.

Django's own ASGI handler takes a thread and a database connection for each open request.
"""

from typing import Any, cast

from a2wsgi import WSGIMiddleware

from . import wsgi

THREADS = 6

application = WSGIMiddleware(cast(Any, wsgi.application), workers=THREADS)
