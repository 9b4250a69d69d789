"""The class in `docs/class.png`: 24 pupils in their sixth week."""

from datetime import datetime, timedelta
from random import Random

from django.utils import timezone

from games.challenges.services import challenges
from games.classes.services import assignments, classes, homework
from games.models import Assignment, Player, Pupil
from games.play.services import spelling

NAMES = """Acorn Biscuit Bramble Button Clover Comet Doodle Fudge Gizmo Jellybean Marble Mittens
Muffin Noodle Nutmeg Pebble Pickle Pip Puddle Rocket Sprout Toffee Waffle Ziggy"""
#: A list a week. Each word has a likely misspelling.
WEEKS = {
    "Everyday words": "said/sed were/wer they/thay come/kom some/sum once/wuns who/hoo any/eny",
    "Silent letters": "knee/nee know/no write/rite wrap/rap gnaw/nor lamb/lam half/harf sign/sine",
    "Soft c": "race/rase ice/ise city/sity fancy/fansy space/spase circle/sircle pencil/pensil",
    "Ending in le": "table/tabel apple/appel little/littel middle/midle bottle/bottel uncle/unkle",
    "Could and would": "could/cud would/wud should/shud people/peple because/becos water/worter",
    "Ending in tion": "station/stashun fiction/ficshun motion/moshun nation/nashun action/acshun",
}


def fill() -> str:
    """Make the class, let it do its homework, and give its secret."""
    random, today = Random(6), timezone.now()
    slips = {week: dict(pair.split("/") for pair in WEEKS[week].split()) for week in WEEKS}
    misspelt = {word: slip for week in slips.values() for word, slip in week.items()}

    def hand_in(pupil: Pupil, work: Assignment, words: int, rate: float, now: datetime) -> None:
        for _ in range(words):
            game = homework.play(pupil, work.pk, now=now, random=random)
            if game is None:
                return
            if random.random() < rate:
                spelling.spell(pupil.player, game.pk, misspelt[game.text], now=now)
            spelling.spell(pupil.player, game.pk, game.text, now=now)
            if pupil.player.attempts.get(challenge=work.challenge).finished_at:
                return

    teacher = Player.objects.create(created_at=today)
    made = classes.create(teacher, "Otter Class", NAMES.split(), now=today - timedelta(weeks=6))
    rates = {pupil: random.uniform(0.05, 0.45) for pupil in made.pupils.all()}
    rules = challenges.by_default().options | {
        "spell": True,
        "spell_only": True,
        "read_aloud": True,
    }
    for weeks_ago, title in zip(range(5, -1, -1), WEEKS, strict=True):
        start = today - timedelta(weeks=weeks_ago, days=2)
        pairs = [(word, "") for word in slips[title]]
        words = challenges.create(teacher, pairs, title=title, now=start, **rules)
        due_on = timezone.localdate(start + timedelta(days=4))
        work = assignments.assign(made, words, due_on=due_on, now=start)
        for pupil, rate in rates.items():
            stops = random.random() < (rate / 4 if weeks_ago else 0.45)
            days = 5 if weeks_ago and random.random() < 0.06 else 1
            count = random.choice([0, 3]) if stops else 20
            hand_in(pupil, work, count, rate, start + timedelta(days=days))
    return made.secret
