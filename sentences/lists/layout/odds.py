"""How likely a line is to be in a layout, from 0 to 1."""

import re
from itertools import islice, pairwise
from typing import NamedTuple

from sentences.lexicon import zipf
from sentences.lists.values import TERM_WORDS

from . import splitting
from .lines import Line
from .splitting import BEFORE_CLUE

SENTENCE_END = re.compile(r"[.!?…؟][\"'”’»]?\s*$")
_TWO_WORDS = re.compile(r"[^\s,;]+, ?[^\s,;]+")
_ONLY_WORDS = re.compile(r"(?:[^\W\d_][\w'’-]*+\s*+)++")
#: Words of this Zipf value are the glue of sentences.
GLUE = 6.1


class Sample(NamedTuple):
    """What is known of a list while its layout is open."""

    lines: list[Line]
    language: str


class Sign(NamedTuple):
    """How likely a sign is to end a text: after a word, a term or more, and inside a sentence."""

    word: float
    term: float
    phrase: float
    sentence: float

    def odds(self, pattern: str, text: str) -> float:
        """Those of this line's first such sign. Behind another sign, they are a little less."""
        if not (found := re.search(pattern, text)):
            return 0
        words = len((before := text[: found.start()]).split())
        in_sentence = SENTENCE_END.search(text) and not SENTENCE_END.search(before)
        if in_sentence and (words > 1 or (self.word < 0.6 and before[:1].isupper())):
            return self.sentence
        is_second = self is not TAB and re.search(r"\s[-–—]\s|=|;\S", before)
        odds = self.word if words <= 1 else self.term if words <= TERM_WORDS else self.phrase
        return odds - 0.05 if is_second else odds


TAB, WRITTEN = Sign(1, 1, 1, 1), Sign(0.94, 0.94, 0.94, 0.94)
TYPED, PROSE = Sign(0.92, 0.92, 0.88, 0.56), Sign(0.76, 0.76, 0.44, 0.44)
WEAK, COMMA, RARE = Sign(0.56, 0.55, 0.3, 0.3), Sign(0.57, 0.45, 0.3, 0.2), Sign(0.44, 0.44, 0, 0)
#: A layout that explains a whole line beats any sign in it, even a tab. Of these, the higher wins.
ONE_LINE_LIST, WHOLE_ROWS, LABELLED = 1.005, 1.01, 1.02
#: A likely layout is taken without asking, a possible one with a doubt, and the last is offered.
LIKELY, POSSIBLE, OFFERED = 0.9, 0.56, 0.44
#: Two or three pieces could as well be columns, or a text with its meanings.
FEW_PIECES = 0.7


def _terms(text: str) -> int:
    """How many pieces a line has, if they are short enough to be entries of their own."""
    sizes = [len(piece.split()) for piece in islice(splitting.pieces(text.rstrip(". ")), 50)]
    long = sum(size > TERM_WORDS for size in sizes)
    is_prose = SENTENCE_END.search(text) and (len(sizes) < 4 or sizes.count(1) < len(sizes) / 2)
    return 0 if is_prose or long > (len(sizes) / 2 if len(sizes) > 4 else 0) else len(sizes)


def as_list(text: str, sample: Sample) -> float:
    """Entries with commas between them, and not a table's cells."""
    count, is_typed = _terms(text), re.search(r"[,;]\s|[،؛、，•·]|\s{3}", text)
    *above, last = (line.text for line in sample.lines[:9])
    has_clue = BEFORE_CLUE.search(text) and (count < 4 or above or re.search("[,;:]", text))
    runs_on = count and above and all(line.endswith(",") and ", " in line for line in above)
    if has_clue or (count < 2 and not runs_on):
        return 0
    if not above:
        are_alike = _TWO_WORDS.fullmatch(text) and (text.islower() or text.istitle())
        return ONE_LINE_LIST if count > 2 or are_alike else COMMA.term
    if re.search(r"\||,,|;\S|(?:^|[,;])\s*\d", text):  # As only a table has them.
        return 0
    if count > 4 and (is_typed or len(set(map(_terms, [*above, last]))) > 1):
        return 0.96 if is_typed else WRITTEN.word
    if count < 3:
        return POSSIBLE if runs_on else 0.4 if is_typed else 0
    return FEW_PIECES if is_typed else 0


def as_labelled(text: str, sample: Sample) -> float:
    """A label and its entries, and not a text with several meanings."""
    found = splitting.LABEL.match(text)
    if not found or BEFORE_CLUE.search(rest := text[found.end() :]):
        return 0
    count, is_colon = _terms(rest), ":" in found[0]
    if found[1]:  # Such as "Week 3".
        return LABELLED if count > 1 or as_words(rest, sample) else 0
    is_named = text[0].isupper() and (is_colon or sample.language != "de")  # Nouns have capitals.
    if count < (2 if is_named else 3) or len(rest.split()) >= 2 * count:
        return 0
    is_likely = is_named or (is_colon and (count > 3 or not sample.lines[1:]))
    return LABELLED if is_likely and count > 2 else FEW_PIECES if is_colon else 0


def as_words(text: str, sample: Sample) -> float:
    """Words with only spaces between, which neither start like a sentence nor have its glue."""
    words, is_alone = text.split()[:40], len(sample.lines) == 1
    is_sentence = text[:1].isupper() and sum(w[0].isupper() for w in words) <= len(words) / 2
    if len(words) < (8 if is_sentence else 4) or not _ONLY_WORDS.fullmatch(text):
        return 0
    glue = sum(_is_glue(word, sample.language) or _is_glue(word, "en") for word in words)
    if glue > (0 if is_sentence else len(words) / 8):
        is_long = len(words) > 8 and is_alone and not is_sentence
        return LIKELY if len(text) > 200 else OFFERED if is_long else 0
    if len(words) < (6 if is_alone else 5):
        return OFFERED if (len(words) == 5 if is_alone else text.islower()) else 0
    return LIKELY if len(words) > 7 and not is_sentence else POSSIBLE


def _is_glue(word: str, language: str) -> bool:
    return len(word) < 3 or zipf(word, language, common_only=True) > GLUE


def as_cards(text: str, sample: Sample) -> float:
    """Several pairs on a line. Among other lines, a few of them are rather a table's row."""
    if sample.lines[1:] and not BEFORE_CLUE.search(text):
        return 0
    rows = list(splitting.cards([Line(0, text)]))
    are_pairs = all(len(row.cells) == 2 and not BEFORE_CLUE.search(row.cells[1]) for row in rows)
    least = 3 if sample.lines[1:] and "\t" in text else 2
    return WHOLE_ROWS if are_pairs and len(rows) >= least else 0


def as_wrapped(sample: Sample) -> float:
    """Clues of several lines, in a list that is then made of pairs."""
    rows = list(splitting.wrapped(sample.lines))
    starts = {row.line for row in rows}
    joined = [line for line in sample.lines if line.number not in starts]
    are_clear = any(x.marker or x.text[0].isspace() or x.text.count(" ") > 1 for x in joined)
    clues = [row.cells[1] for row in rows if row.cells[1:]]
    are_pairs = len(clues) > max(1, len(rows) * 0.8)
    all_go_on = joined and all("\n" in clue for clue in clues)
    return WHOLE_ROWS if are_pairs and (are_clear or all_go_on) else 0


def as_twos(sample: Sample) -> float:
    """Lines that come in twos: set off by empty ones, or a term and then a longer text."""
    gaps = [below.number - line.number > 1 for line, below in pairwise(sample.lines)]
    long = [len(line.text.split()) > TERM_WORDS for line in sample.lines]
    turns = [False, True] * (len(long) // 2)
    return 0.47 if len(long) > 3 and turns in (long, [*gaps, True]) else 0
