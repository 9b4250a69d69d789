#!/usr/bin/env python3
"""Django's command line."""

from hangman_site.cli import manage

if __name__ == "__main__":
    manage()
