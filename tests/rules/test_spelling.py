from random import Random

import pytest

from hangman_site.rules import ALPHABETS, compare, few_keys, is_spelt


@pytest.mark.parametrize(
    ("language", "text", "right", "wrong"),
    [
        ("he", "שָׁלוֹם", ["שלום", "שָׁלוֹם", "שׁלוֹם"], ["שלומ", "שלם", "שִׁלוֹם"]),
        ("he", "שלום", ["שָׁלוֹם"], ["של ום"]),
        ("he", "בֵּית־סֵפֶר", ["בית ספר", "בית־ספר", "בית-ספר"], ["בית"]),
        ("ar", "قَلَم", ["قلم", "قَلم"], ["قِلَم", "كلم"]),
        ("ar", "أَسَد", ["أسد"], ["اسد"]),
        ("fa", "می\u200cروم", ["می روم", "میروم"], ["م یروم"]),
        ("ru", "мо\u0301й", ["мой"], ["мои"]),
        ("de", "Straße", ["STRASSE", "straße", "STRAẞE"], ["Strase"]),
        ("de", "Masse", ["MASSE"], ["Maße"]),
        ("de", "Mädchen", ["mädchen!"], ["Madchen", "Maedchen", ""]),
        ("fr", "cœur brisé", ["coeur brisé"], ["coeur brise", "coeurbrisé"]),
    ],
)
def test_what_counts_as_spelt_right(language, text, right, wrong):
    assert [typed for typed in right + wrong if is_spelt(typed, text, language)] == right


@pytest.mark.parametrize(
    ("text", "right", "wrong"),
    [
        ("Paris", ["Paris", "Paris!"], ["paris", "PARIS"]),
        ("die Straße", ["die Strasse"], ["die straße", "Die Straße"]),
        ("Œuf", ["Oeuf"], ["oeuf", "OEUF"]),
    ],
)
def test_capitals_count_where_that_is_asked(text, right, wrong):
    assert all(is_spelt(typed, text, "de") for typed in right + wrong)
    assert [typed for typed in right + wrong if is_spelt(typed, text, "de", capitals=True)] == right


@pytest.mark.parametrize(
    ("language", "typed", "text", "slips"),
    [
        ("en", "sed", "said", [("wrong", "e", "a"), ("missing", "", "i")]),
        ("en", "freind", "friend", [("swapped", "ei", "ie")]),
        ("en", "untill", "until", [("extra", "l", "")]),
        ("en", "nife", "knife", [("missing", "", "k")]),
        ("en", "alot", "a lot", [("missing", "", " ")]),
        ("en", "cant sea", "can’t see", [("wrong", "a", "e")]),
        ("en", "paris", "Paris", [("case", "p", "P")]),
        ("fr", "eleve", "élève", [("wrong", "e", "é"), ("wrong", "e", "è")]),
        ("de", "Strassse", "Straße", [("extra", "s", "")]),
        ("he", "שלומ", "שָׁלוֹם", [("wrong", "מ", "ם")]),
        ("fa", "می رم", "می\u200cروم", [("missing", "", "و")]),
    ],
)
def test_each_slip_is_shown_for_what_it_is(language, typed, text, slips):
    pairs = compare(typed, text, language, capitals=True)
    assert [pair for pair in pairs if pair.slip != "none"] == slips


def test_a_comparison_keeps_every_letter_and_finds_a_slip_just_where_the_judge_does():
    random = Random(1)
    for _ in range(1500):
        text, typed = (
            random.choice("sSßœo") + "".join(random.choices("sßeé ", k=random.randrange(3)))
            for _ in range(2)
        )
        capitals = random.random() < 0.5
        pairs = compare(typed, text, "de", capitals=capitals)
        assert "".join(pair.typed for pair in pairs) == " ".join(typed.split())
        assert "".join(pair.wanted for pair in pairs) == " ".join(text.split())
        is_faultless = all(pair.slip == "none" for pair in pairs)
        assert is_faultless == is_spelt(typed, text, "de", capitals=capitals), (typed, text)


@pytest.mark.parametrize("alphabet", ALPHABETS.values(), ids=ALPHABETS)
def test_few_keys_hold_the_word_and_some_others(alphabet):
    for size, count in [(1, 12), (8, 12), (10, 14), (len(alphabet.keys), len(alphabet.keys))]:
        word = alphabet.keys[-size:]
        keys = few_keys(word, alphabet.code, random=Random(size))
        assert (len(keys), set(word) <= set(keys)) == (count, True)
