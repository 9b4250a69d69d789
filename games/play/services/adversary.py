"""The adversary's words: the library's, less those that the player has met."""

from datetime import datetime
from random import Random

from games.models import Game, Puzzle
from games.play.services.selection import unlocked, unreserved
from hangman_site.rules import Action, Hangman, adversary
from sentences.models import Sentence

#: The most words that it keeps in mind, so that a move takes no longer in a large library.
MOST_WORDS = 1000


def meet(game: Game, hangman: Hangman, *, now: datetime, random: Random) -> Hangman:
    """Let the adversary choose its word for the last move of `hangman`, and replay the game on it.

    The game's puzzle is swapped and saved, and the dodge is noted. The move is not yet recorded.
    """
    *earlier, move = hangman.moves
    if move.action not in (Action.GUESS, Action.SOLVE):
        return hangman
    words = _words(game, sum(cell.is_letter for cell in hangman.cells), now)
    before = game.start().replay(earlier)
    dodge = adversary.dodge(before, game.text, move, words, _met(game, words), random)
    if dodge.after != game.text:
        game.set_puzzle(words[dodge.after])
    game.dodges = [*(game.dodges or []), dodge._asdict()]
    game.save(update_fields=["text", "clue", "sentence", "dodges"])
    return game.start().replay(hangman.moves)


def _words(game: Game, length: int, now: datetime) -> dict[str, Puzzle]:
    """The published words of this length that the game could have been drawn from, by text."""
    pool = unreserved(Sentence.objects.published(), now).filter(
        language=game.language, length=length
    )
    if slug := game.wish["collection"]:
        pool = pool.filter(collections__slug=slug)
    else:
        wins = Game.objects.filter(player=game.player_id).wins()
        pool = unlocked(pool.filter(familiarity__isnull=False), wins)
    rows = pool.order_by("lot").values_list("text", "clue", "pk")[:MOST_WORDS]
    return {text: Puzzle(text, clue, game.language, game.topic, pk) for text, clue, pk in rows}


def _met(game: Game, words: dict[str, Puzzle]) -> set[str]:
    """Those of the words that the player has met. Once that is all of them, the latest half."""
    earlier = Game.objects.filter(player=game.player_id, language=game.language).exclude(pk=game.pk)
    texts = earlier.filter(text__in=words).order_by("-pk").values_list("text", flat=True)
    met = list(dict.fromkeys(texts))
    return set(met if len(met) < len(words) else met[: len(met) // 2])
