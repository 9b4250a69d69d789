"""Who got what, in a challenge or a room."""
