"""The ways in which a service says no."""


class NotFound(Exception):
    """It does not exist, or it is someone else's: the asker cannot tell which."""


class Refused(Exception):
    """It cannot be done just now. The message is for the player, and says what to do instead."""


class TooMany(Exception):
    """A rate limit is used up, for so many `seconds`."""

    def __init__(self, seconds: int) -> None:
        self.seconds = seconds
