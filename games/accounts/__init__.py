"""Accounts, a player's say over their data, and how long it is kept."""
