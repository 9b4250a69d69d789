"""One function per thing a player can do. A service never sees a request."""
