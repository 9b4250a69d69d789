"""Whether what is offered today still serves those who rely on a release."""

#: Lists that may grow at their end, and lists that may grow anywhere.
ORDERED = {"positional", "tuple_fields"}
UNORDERED = {"keywords", "stars", "methods", "choices", "keys", "caught_as"}


def breaks(name, released, today):
    """A line for each way in which `today` breaks what was `released` under this name."""
    if today is None:
        yield f"{name} is gone"
        return
    for fact, was in released.items():
        now = today.get(fact)
        if fact == "options":
            for option in was:
                yield from breaks(f"{name} {option}", was[option], now.get(option))
        elif not _still_holds(fact, was, now):
            yield f"{name}: {fact} was {was!r}, and is {now!r}"


def _still_holds(fact, was, now):
    if now is None:
        return was is None or fact == "choices"  # Without choices, anything is accepted.
    if fact in ORDERED:
        return now[: len(was)] == was
    if fact in UNORDERED:
        return set(was) <= set(now)
    if fact == "required":
        return set(now) <= set(was)
    return was == now
