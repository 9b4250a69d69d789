"""Playing alone: starting a game, and adding a sentence to play."""
