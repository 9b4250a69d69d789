"""What a try does to a word: its stars, and when it comes back. Nothing here is saved."""

from datetime import UTC, datetime, time, timedelta

from django.utils import timezone
from fsrs import Card, Rating, Scheduler

from games.models import MAX_STARS, Word

#: A sitting that runs past midnight is still one sitting.
REST = timedelta(hours=4)
#: In whole days. A word that is still tricky should come up again within its term.
SCHEDULER = Scheduler(
    learning_steps=(), relearning_steps=(), maximum_interval=21, enable_fuzzing=False
)


def can_earn_one(word: Word, now: datetime) -> bool:
    """Whether getting it right now would earn a star.

    The first comes at once. Each later one takes the first try of another day.
    """
    if word.stars == 0 or word.tested_at is None:
        return word.stars < MAX_STARS
    return word.stars < MAX_STARS and now >= _rested(word.tested_at, days=1)


def award(word: Word, *, right: bool, now: datetime) -> None:
    """Give the word a star or take one away, and set when it is due again."""
    if not right:
        word.stars, word.is_tricky = max(0, word.stars - 1), True
    elif can_earn_one(word, now):
        word.stars += 1
    if word.stars == MAX_STARS:
        word.is_tricky = False
    _schedule(word, Rating.Good if right else Rating.Again, now)


def bring_back(word: Word, now: datetime) -> None:
    """Make a word that is not learnt yet tricky, and due by tomorrow. Its stars stay."""
    if word.stars < MAX_STARS:
        tomorrow = _rested(now, days=1)
        word.due_at = min(word.due_at, tomorrow) if word.is_tricky else tomorrow
        word.is_tricky = True


def _schedule(word: Word, rating: Rating, now: datetime) -> None:
    # fsrs counts spans of 24 hours. Homework goes by the calendar, so it is handed midnights.
    today = _midnight(now)
    card = Card(
        card_id=0,
        stability=word.stability,
        difficulty=word.difficulty,
        due=today,
        last_review=min(today, _midnight(word.tested_at)) if word.tested_at else None,
    )
    card, _log = SCHEDULER.review_card(card, rating, today)
    word.stability, word.difficulty, word.tested_at = card.stability, card.difficulty, now
    word.due_at = _rested(now, days=(card.due - today).days)


def _rested(since: datetime, *, days: int) -> datetime:
    """The start of the day that is so many later, or the end of the rest if that is later."""
    day = timezone.localdate(since) + timedelta(days=days)
    return max(datetime.combine(day, time.min, timezone.get_current_timezone()), since + REST)


def _midnight(moment: datetime) -> datetime:
    return datetime.combine(timezone.localdate(moment), time.min, UTC)
