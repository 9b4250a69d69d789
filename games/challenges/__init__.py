"""A private list behind a link: a secret for a friend, or homework for a class."""
