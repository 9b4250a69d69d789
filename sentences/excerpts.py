"""How a message quotes what somebody wrote."""


def excerpt(text: str, length: int = 80) -> str:
    """The start of a text on one line, with nothing in it that a page or a terminal would obey."""
    start = " ".join(text[: length * 3].split())
    if not start.isprintable():
        start = "".join(c if c.isprintable() or c in "\u200c\u200d" else "\ufffd" for c in start)
    return start if len(start) <= length else start[: length - 1] + "…"
