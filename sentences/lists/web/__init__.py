"""The form of every page that takes a list, and its preview."""
