"""Hangman in a terminal. Like the views, it only asks, calls a service and shows the board."""

from collections.abc import Callable
from datetime import datetime
from random import Random

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from games.common.errors import Refused
from games.models import Game, Player, Puzzle
from games.play.services import descriptions, moves, narration, review, stats
from games.play.services.access import game_to_review
from games.play.services.boards import Board, board_for
from games.solo.services import contributions, runs, starting
from games.solo.services.starting import Wish
from hangman_site.rules import ADAPTIVE, ADVERSARY, LEVELS, RUN, Action, Move
from sentences.textfile import SentenceFile

COMMANDS = {
    "/solve": Action.SOLVE,
    "/hint": Action.HINT,
    "/clue": Action.CLUE,
    "/giveup": Action.GIVE_UP,
}


class Console:
    def __init__(
        self,
        player: Player,
        *,
        ask: Callable[[str], str],
        say: Callable[[str], None],
        clock: Callable[[], datetime],
        random: Random,
        language: str,
        file: SentenceFile | None = None,
    ) -> None:
        self.player, self.ask, self.say = player, ask, say
        self.clock, self.random, self.language, self.file = clock, random, language, file
        self.played: list[str] = []

    def run(self) -> None:
        """Offer the menu until the player quits."""
        while True:
            choices: dict[str, Callable[[], None] | None] = {
                _("Sentence game"): self.sentence_game,
                _("Word game"): self.word_game,
                _("Add a sentence"): self.add_sentence,
                _("Quit"): None,
            }
            if starting.current_game(self.player):
                choices[_("Continue your game (starting another gives it up)")] = self.resume
            chosen = choices[self.choose(_("HANGMAN"), list(choices))]
            if chosen is None:
                return
            try:
                chosen()
            except Refused as refusal:
                self.say(str(refusal))
            except ValidationError as error:
                self.say(error.messages[0])
            except OSError as error:
                if not self.file or isinstance(error, BrokenPipeError):
                    raise
                self.say(f"{self.file.path}: {error.strerror}")

    def choose(self, title: str, options: list[str]) -> str:
        """One of the options, by its number or by how it begins."""
        self.say(f"\n{title}")
        numbered = {str(number): option for number, option in enumerate(options, 1)}
        for number, option in numbered.items():
            self.say(f"  {number}. {option}")
        while True:
            typed = self.ask(_("Your choice: ")).strip().casefold()
            for number, option in numbered.items():
                if typed and (typed == number or option.casefold().startswith(typed)):
                    return option
            self.say(_("Type a number from 1 to %d.") % len(options))

    def sentence_game(self) -> None:
        if not self.file:
            return self.start(Wish(language=self.language))
        texts = self.file.read()[0]
        if not texts:
            raise Refused(_("The file has no good sentence yet. Add one."))
        if set(texts) <= set(self.played):
            self.played.clear()
        self.played.append(self.random.choice([t for t in texts if t not in self.played]))
        return self.start(Wish(puzzle=Puzzle(self.played[-1], language=self.language)))

    def word_game(self) -> None:
        progress = stats.progress(self.player.games.wins(), with_prizes=False)
        if progress.next:
            said = {"name": progress.next.name, "wins": progress.to_go}
            self.say(_("Next to unlock: %(name)s. Wins to go: %(wins)d.") % said)
        wishes = {
            f"{_(level.name)}: {descriptions.summary(level)}": Wish(level, language=self.language)
            for level in LEVELS.values()
            if level.words and level.wins_needed <= progress.wins
        }
        wishes[_(ADAPTIVE.name)] = Wish(ADAPTIVE, language=self.language)
        for level in LEVELS.values():
            if level.seconds:
                label = _("%s with no clock, for fewer points") % _(level.name)
                wishes[label] = Wish(level, language=self.language, clock_off=True)
        for level, about in [
            (ADVERSARY, _("the computer keeps changing its word")),
            (RUN, _("word after word, on one stock of misses")),
        ]:
            wishes[f"{_(level.name)}: {about}"] = Wish(level, language=self.language)
        self.start(wishes[self.choose(_("Which level?"), list(wishes))])

    def add_sentence(self) -> None:
        text = self.ask(_("Your sentence (words of 3 letters or more, at most 200 characters): "))
        if self.file:
            self.file.add(text)
            self.say(_("Saved in %s.") % self.file.path)
            return
        sentence = contributions.add_sentence(self.player, text, language=self.language)
        self.say(_("Added. Others get it once a curator publishes it."))
        typed = self.ask(_("Play it now? (y/N) ")).strip().casefold()
        if typed.startswith(pgettext("the small first letter of yes", "y")):
            self.start(Wish(own_sentence=sentence.pk))

    def start(self, wish: Wish) -> None:
        game = starting.start_game(self.player, wish, now=self.clock(), random=self.random)
        self.play(game)
        if game.run_step and self.goes_on(game):
            self.start(wish)

    def goes_on(self, game: Game) -> bool:
        """Say where a run stands after this game of it, and whether to play its next word."""
        game.refresh_from_db()
        if game.in_progress:
            return False
        run = runs.standing_after(game)
        said = {"solved": run.solved, "best": run.best, "stock": run.stock}
        self.say(_("Solved: %(solved)d. Your best: %(best)d. Misses in stock: %(stock)d.") % said)
        if not run.stock:
            return False
        typed = self.ask(_("Next word? (Y/n) ")).strip().casefold()
        return not typed.startswith(pgettext("the small first letter of no", "n"))

    def resume(self) -> None:
        if game := starting.current_game(self.player):
            self.play(game)

    def play(self, game: Game) -> None:
        board = board_for(self.player, moves.game_to_show(self.player, game.pk, now=self.clock()))
        self.introduce(board)
        while board.in_progress:
            self.show(board)
            typed = self.ask(_("Your guess: ")).strip()
            command, __, rest = typed.partition(" ")
            if command.lower() == "/menu":
                return
            action = COMMANDS.get(command.lower())
            move = (
                Move(action, rest if action is Action.SOLVE else "")
                if action
                else Move(Action.GUESS, typed)
            )
            outcome = moves.make_move(
                self.player, game.pk, move, now=self.clock(), random=self.random
            )
            board = board_for(self.player, outcome.game, outcome.hangman)
            if outcome.late and board.last_action is not Action.TIME_OUT:
                self.say(narration.too_late())
            self.say(narration.why_unchanged(outcome) or board.news)
        self.show(board)
        self.conclude(board)

    def introduce(self, board: Board) -> None:
        self.say("\n" + " - ".join(filter(None, [board.level_name, board.topic, board.adaptation])))
        self.say(_("Type a letter, /solve and the answer, /giveup or /menu."))
        if board.has_hints:
            self.say(_("/hint opens a letter, at a miss for each place filled."))
        if board.has_clue:
            self.say(
                ngettext(
                    "/clue shows the clue, for %(count)d point.",
                    "/clue shows the clue, for %(count)d points.",
                    board.clue_price,
                )
                % {"count": board.clue_price}
            )
        self.say(board.news)

    def show(self, board: Board) -> None:
        self.say(f"\n    {board.masked}\n")
        facts = [narration.misses_left(board.remaining)]
        if spelt := "".join(tile.text for tile in board.spelt if tile.state == "open"):
            facts.append(spelt)
        if right := [key.letter for key in board.keys if key.state == "right"]:
            facts.append(_("Tried and right:") + " " + " ".join(right))
        if board.wrong_letters:
            facts.append(_("Not in it:") + " " + " ".join(board.wrong_letters))
        if board.has_hints and board.hints_left is not None:
            facts.append(_("Hints left: %d") % board.hints_left)
        if board.deadline:
            left = round((board.deadline - self.clock()).total_seconds())
            facts.append(ngettext("%(count)d second", "%(count)d seconds", left) % {"count": left})
        self.say(" | ".join(facts))
        if board.clue:
            self.say(_("Clue:") + " " + board.clue)

    def conclude(self, board: Board) -> None:
        self.say(_("You won!") if board.won else _("You lost this one"))
        self.say(_("The answer:") + " " + board.answer)
        for line in board.score:
            self.say(f"  {_(line.label):<14}{line.points:>+5}")
        total = _("Points")
        self.say(board.why_no_points or f"  {total:<14}{board.points:>5}")
        if board.points and (
            opened := stats.progress(self.player.games.wins(), with_prizes=False).just_opened
        ):
            self.say(_("Unlocked: %(names)s!") % {"names": narration.listed(opened)})
        self.say("\n" + _("The coach’s review"))
        for said in review.as_lines(review.review_of(game_to_review(self.player, board.id))):
            self.say(said)
