"""The daily puzzle and its archive."""
