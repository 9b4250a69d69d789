"""The event stream of a room: a small ASGI app beside Django, and the watcher that feeds it."""
