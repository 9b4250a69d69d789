"""Which separator a list uses, judged by a sample of its lines."""

import re
from collections import Counter
from itertools import pairwise

from django.utils.translation import gettext as _

from sentences.lists.values import TERM_WORDS, Option, Reading, excerpt

from .headings import looks_like_title, names_columns
from .markers import without_marker
from .splitting import PART_OF_SPEECH, SEPARATORS, Line, separator_for

SAMPLE = 400
_QUOTED = re.compile(r'(?:^|(?<=[,;\t|])) *+(?:"(?:[^"]|"")*+"|“[^”]*+”) *+(?=[,;\t|]|$)')
# A part of speech is spared, as it may be all that stands between a text and its clue.
_BRACKETED = re.compile(rf"\((?!{PART_OF_SPEECH}\))[^()]*\)|\[[^\[\]]*\]|&#?\w+;|<[^<>]*>")
_SENTENCE_END = re.compile(r"[.!?…؟][\"'”’»]?$")
# As a program writes them: no space follows, and it is not the comma of 1,000.
_TIGHT = {
    "semicolon": re.compile(r";(?!\s)"),
    "comma": re.compile(r"(?<!\d),(?![\s\"”’']\s|\s)|(?<=\d),(?!\s|\d{3}\b|\d\d?\s)"),
}
_SIGNS = re.compile(r"(?<=[\w.!?)])\s*([-=]*>|[~*#/\\+@^<>→⇒↔•·؛:_=§%$]+|\.{3,}|…+)\s*(?=[\w¿¡(])")
_GLUE = {"the", "and", "you", "are", "was", "not", "for", "with", "than", "that", "your", "never"}


def find_separator(lines: list[Line], suffix: str, reading: Reading) -> str:
    """A name for `separator_for`. `suffix` is the file name's, and a guess is noted as a doubt."""
    sample = lines[:20] + lines[20 :: max(1, len(lines) // SAMPLE)]
    texts = [without_marker(line.text[:1000]).strip(" ") for line in sample]
    for text in texts[:12]:
        for name in ("tab", "semicolon", "comma", "bar"):
            cells = text.split(SEPARATORS[name].delimiter)
            if sum(map(bool, cells)) > 1 and names_columns(cells) and (len(texts) > 1 or suffix):
                return name
    while len(texts) > 1 and looks_like_title(texts[0]):
        del texts[0]
    # What stands in quotes or brackets says nothing about the separator.
    texts = [_BRACKETED.sub("", _QUOTED.sub("x", text)).strip(" ") for text in texts]
    is_one_line = len(texts) == 1 or _runs_on(texts)
    is_table = suffix in (".csv", ".tsv")
    if is_one_line and not is_table and (name := _one_line(" ".join(texts), reading)):
        if name == "list" and len(texts) > 1:
            why = _("The lines are read as one run of entries, but each line could be one.")
            reading.doubt(why, separator_option("none"))
        return name
    name = _as_programs_write(texts, suffix) or _as_people_type(texts, suffix, reading)
    if name == "none" and _alternate(lines[:SAMPLE]):
        why = _("Each line is read as an entry, but every other one could be a clue.")
        reading.doubt(why, separator_option("lines"))
    return name


def _runs_on(texts: list[str]) -> bool:
    """Whether these are one line of words with commas between them, broken to fit a page."""
    whole = " ".join(texts)
    is_open = all(text.endswith(",") for text in texts[:-1])
    is_wrapped = is_open and any(", " in text for text in texts)
    return is_wrapped and not (_TIGHT["comma"].search(whole[:-1]) or _SENTENCE_END.search(whole))


def _alternate(lines: list[Line]) -> bool:
    """Whether the lines come in twos: set off by empty ones, or a term and then a longer text."""
    lines = lines[1:] if looks_like_title(lines[0].text) else lines
    twos = list(zip(lines[::2], lines[1::2], strict=False))
    are_set_off = all(one.number + 1 == two.number for one, two in twos) and all(
        before.number + 1 < one.number for (_one, before), (one, _two) in pairwise(twos)
    )
    are_defined = all(
        _words(one.text) <= TERM_WORDS < _words(two.text) and not _SENTENCE_END.search(one.text)
        for one, two in twos
    )
    return len(lines) == 2 * len(twos) > 2 and (are_set_off or are_defined)


def separator_option(name: str) -> Option:
    """The offer to read the list with this separator."""
    return Option(str(separator_for(name).label), {"separator": name})


def _words(text: str) -> int:
    return len(text.split())


def _share(texts: list[str], pattern: str | re.Pattern[str]) -> float:
    return sum(bool(re.search(pattern, text)) for text in texts) / max(1, len(texts))


def _one_line(text: str, reading: Reading) -> str:
    """A line by itself: a list of words, one sentence, or ("") one row of a table."""
    for sign in ("\t", "•", "·", "|", " / ", " - ", " – "):
        cells = text.split(sign)
        if len(cells) > 3 and (sign == "\t" or max(map(_words, cells)) <= TERM_WORDS):
            return "list"
    pieces = [piece.strip() for piece in re.split("[,;،、，]", text.rstrip(". ")) if piece.strip()]
    if (
        "\t" in text
        or re.search(SEPARATORS["dash"].pattern, text)
        or re.fullmatch("[^;]+;[^;]+", text)
        or re.match(r"[^\s,]+(?::| =) ", text)
    ):
        return ""
    if len(pieces) > 1:
        single = sum(_words(piece) == 1 for piece in pieces) / len(pieces)
        is_short = all(_words(piece) <= TERM_WORDS + (len(pieces) > 4) for piece in pieces)
        is_sentence = _SENTENCE_END.search(text) and (len(pieces) < 4 or single < 0.5)
        if len(text) <= 200 and (is_sentence or not is_short):
            return "none"
        starts_alike = pieces[0][0].isupper() == pieces[1][0].isupper()
        if (len(pieces) > 2 and single >= 0.5) or len(pieces) > 4 or (single == 1 and starts_alike):
            if re.search(r"\s(?:and|und|et|&)\s", pieces[-1]):
                why = _("“%(text)s” is read as one entry. If it is two, put a comma between them.")
                reading.doubt(why % {"text": excerpt(pieces[-1], 40)})
            return "list"
        guess, other = ("list", "none") if len(pieces) > 2 else ("none", "list")
        reading.doubt(
            _("This line could be one entry, or several with commas between."),
            separator_option(other),
        )
        return guess
    words = text.lower().split()
    is_phrase = any(len(word) < 3 or word in _GLUE for word in words)
    if len(words) < (9 if is_phrase else 5) or re.search(r"[.!?…؟:=|]", text):
        return ""
    guess, other = ("none", "words") if len(text) <= 200 else ("words", "none")
    reading.doubt(
        _("This line could be one long entry, or a list of words."), separator_option(other)
    )
    return guess


def _as_programs_write(texts: list[str], suffix: str) -> str:
    """A delimiter that prose does not have."""
    tabs = _share(texts, r"\S\s*\t")
    if tabs >= 0.3 or (tabs and suffix == ".tsv"):
        return "tab"
    if _share(texts, r"\|") >= 0.5:
        return "bar"
    tight = {name: _share(texts, pattern) for name, pattern in _TIGHT.items()}
    # A semicolon is the rarer in a cell, so "Fußball;football,soccer" has two cells.
    name = (
        "semicolon"
        if tight["semicolon"] >= min(0.8, tight["comma"]) > 0
        else max(tight, key=tight.__getitem__)
    )
    if _share(texts, SEPARATORS["dash"].pattern) > max(0.6, tight[name]):
        return ""
    if tight[name] >= (0.01 if suffix == ".csv" else 0.5):
        return name
    return "tab" if _share(texts, r"\S\s*\t\s*\S") else ""


def _as_people_type(texts: list[str], suffix: str, reading: Reading) -> str:
    """A sign that prose has too: it must be used throughout, after something as short as a term."""
    signs: Counter[str] = Counter(sign for text in texts for sign in set(_SIGNS.findall(text)))
    named = re.compile(r"[:=]|\.{4,}|…{2,}")
    others = [sign for sign, _count in signs.most_common(2) if not named.fullmatch(sign)]
    names = ["dash", "equals", "semicolon", *others, "colon", "gap", "grammar", "script"]
    names.sort(key=lambda name: _share(texts, separator_for(name).pattern) <= 0.5)
    unsure = ""
    for name in [*names, "comma"]:
        pattern = re.compile(separator_for(name).pattern)
        pairs = [cut for text in texts if len(cut := pattern.split(text, maxsplit=1)) == 2]
        share = len(pairs) / len(texts)
        if not pairs or (name == "/" and (len(texts) < 3 or _share(texts, " / ") < 0.75)):
            continue
        terms = sum(_words(first) <= TERM_WORDS for first, _rest in pairs) / len(pairs)
        prose = sum(bool(_SENTENCE_END.search(rest)) for _first, rest in pairs) / len(pairs)
        if name == "comma":
            if share >= 0.75 and (found := _typed_commas(texts, pairs, prose, suffix, reading)):
                return found
            if (share >= 0.75 and prose < 0.5 and terms >= 0.5) or _share(
                texts, _TIGHT[name]
            ) > 0.2:
                unsure = unsure or name
            continue
        is_plain_sign = name in ("dash", "equals", "grammar", "script") or (
            name in others and name != "/"
        )
        single = sum(_words(first) == 1 for first, _rest in pairs) / len(pairs)
        throughout = share >= 0.75 or (len(pairs) > 1 and len(texts) - len(pairs) == 1)
        if throughout and len(pairs) > 1 and (is_plain_sign or terms >= 0.6) and name != "/":
            # Two spaces may be a slip, and three dots a pause.
            is_weak = name in ("...", "…") or (name == "gap" and _share(texts, r"\w  \w") > 0)
            if is_weak or (prose >= 0.5 and single < 0.5 and name != "equals"):
                _doubt_split(reading)
            return name
        if (throughout and terms >= 0.6) or (is_plain_sign and share >= 0.3 and single >= 0.5):
            if not (is_plain_sign and single >= 0.5 and share >= 0.5):
                _doubt_split(reading)
            return name
        if share >= 0.5 or (is_plain_sign and single >= 0.5 and not prose):
            unsure = unsure or name
    for name, sign in [("hyphen", "-"), ("/", "/")]:  # Too common inside words to be guessed.
        if not unsure and len(texts) > 2 and all(sign in text for text in texts):
            unsure = name
    if unsure:
        why = _("Each line is read whole, but some could be a text and its clue.")
        reading.doubt(why, separator_option(unsure))
    return "none"


def _doubt_split(reading: Reading) -> None:
    why = _("The lines are read as a text and its clue, but they could be whole sentences.")
    reading.doubt(why, separator_option("none"))


def _typed_commas(
    texts: list[str], pairs: list[list[str]], prose: float, suffix: str, reading: Reading
) -> str:
    """Nearly every line has a comma and a space: words, pairs, or ("") sentences after all."""
    pieces = [[piece for piece in text.split(",") if piece.strip()] for text in texts]
    single = sum(_words(first) == 1 for first, _rest in pairs) / len(pairs)
    terms = all(_words(first) <= TERM_WORDS for first, _rest in pairs)
    are_words = all(_words(piece) <= 2 for row in pieces for piece in row)
    if suffix != ".csv" and are_words and sum(map(len, pieces)) >= 3 * len(texts):
        why = _("Every word between commas is read as an entry, but these could be columns.")
        reading.doubt(why, separator_option("comma"), separator_option("none"))
        return "list"
    if suffix == ".csv" and single >= 0.9 and len(pairs) == len(texts):
        prose = 0  # Definitions may end in a full stop.
    if (single >= 0.5 and prose < 0.5) or (terms and single and not prose):
        _doubt_split(reading)
        return "comma"
    return ""
