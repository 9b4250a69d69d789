"""A duel in words, as one of its sides reads them."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, ngettext

from games.duels.services.standing import Score, ShownSecret, Stage
from games.play.services.narration import isolated
from games.play.services.steps import ShownStep
from hangman_site.rules import Action, Move
from hangman_site.rules.duels import Verdict

HEADLINES = {
    Stage.INVITING: gettext_noop("Send this link to a friend"),
    Stage.TO_BEGIN: gettext_noop("Your turn: %(other)s has sent you a secret"),
    Stage.TO_RESUME: gettext_noop("Your turn: finish guessing"),
    Stage.TO_WRITE: gettext_noop("Your turn: send one back"),
    Stage.OTHER_TO_BEGIN: gettext_noop("Waiting for %(other)s to guess"),
    Stage.OTHER_GUESSING: gettext_noop("%(other)s is guessing your secret"),
    Stage.OTHER_WRITING: gettext_noop("Waiting for %(other)s to send one back"),
}
#: By the verdict, and whether the reader wrote the secret.
LOSSES = {
    (Verdict.STUMPED, True): gettext_noop("You stumped %(other)s. Your point."),
    (Verdict.STUMPED, False): gettext_noop("It stumped you. The point goes to %(other)s."),
    (Verdict.TOO_HARD, True): gettext_noop(
        "Too hard even for the computer, so the point goes to %(other)s."
    ),
    (Verdict.TOO_HARD, False): gettext_noop("Too hard even for the computer, so it is your point."),
}


def name(stored: str) -> str:
    """A side's name as it is shown."""
    return stored or _("A deleted player")


def headline(stage: Stage, other: str, score: Score) -> str:
    """Whose turn it is, or who won."""
    if stage is not Stage.OVER:
        said = _(HEADLINES[stage])
    elif score.own == score.other:
        said = _("The duel ended in a draw") if score.own else _("The duel has ended")
    else:
        said = _("You won the duel!") if score.own > score.other else _("%(other)s won the duel")
    return said % {"other": isolated(other)}


def result(secret: ShownSecret, other: str) -> str:
    """What has come of a secret so far."""
    if secret.verdict is Verdict.SOLVED and secret.is_own:
        said = ngettext(
            "%(other)s solved it with %(misses)d miss, and gets the point.",
            "%(other)s solved it with %(misses)d misses, and gets the point.",
            secret.misses,
        )
    elif secret.verdict is Verdict.SOLVED:
        said = ngettext(
            "You solved it with %(misses)d miss. Your point.",
            "You solved it with %(misses)d misses. Your point.",
            secret.misses,
        )
    elif secret.verdict:
        said = _(LOSSES[secret.verdict, secret.is_own])
    elif secret.is_void:
        said = _("The duel ended first, so nobody gets this point.")
    elif secret.has_replay:
        said = _("Not solved. The point waits until the computer has tried it.")
    elif secret.masked:
        said = ngettext("%(misses)d miss so far.", "%(misses)d misses so far.", secret.misses)
    else:
        said = _("Not begun yet.")
    return said % {"other": isolated(other), "misses": secret.misses}


def retold(step: ShownStep, move: Move, secret: ShownSecret, other: str) -> str:
    """A move in a replay. The review's own words are for the guesser alone."""
    if move.action is Action.STOP:
        return _("The duel ended.")
    if move.action is Action.GIVE_UP and secret.is_own:
        return _("%(other)s gave up.") % {"other": isolated(other)}
    if move.action is Action.SOLVE and step.missed:
        return _("“%(typed)s” is not the answer.") % {"typed": isolated(move.value)}
    return step.news
