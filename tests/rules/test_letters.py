import pytest

from hangman_site.rules import ALPHABETS, Hangman, Refusal, check_text, fingerprint


@pytest.mark.parametrize(
    ("language", "secret", "guesses", "results", "masked"),
    [
        ("en", "wi-fi 6", "i-", "CORRECT INVALID", "_I-_I 6"),
        ("en", "Łódź æon", "loa", "CORRECT CORRECT CORRECT", "ŁÓ__ ÆO_"),
        ("fr", "élève", "eé", "CORRECT DUPLICATE", "É_È_E"),
        ("fr", "e\u0301le\u0300ve", "e", "CORRECT", "É_È_E"),
        ("es", "cañón", "on", "CORRECT CORRECT", "___ÓN"),
        ("es", "cañón", "ñ", "CORRECT", "__Ñ__"),
        ("de", "Fuß", "süß", "INCORRECT INCORRECT CORRECT", "__ẞ"),
        ("de", "Café", "e", "CORRECT", "___É"),
        ("nl", "ĳs", "j", "CORRECT", "_J_"),
        ("pl", "żółw", "oł", "INCORRECT CORRECT", "__Ł_"),
        ("ro", "ţară", "ța", "CORRECT CORRECT", "ŢA__"),
        ("sv", "smörgås", "oå", "INCORRECT CORRECT", "_____Å_"),
        ("da", "brød", "oø", "INCORRECT CORRECT", "__Ø_"),
        ("tr", "ılık", "iI", "INCORRECT CORRECT", "I_I_"),
        ("tr", "millî kâr", "İa", "CORRECT CORRECT", "_İ__Î _Â_"),
        ("ru", "синий", "иq", "CORRECT INVALID", "_И_И_"),
        ("ru", "ёлка", "е", "CORRECT", "Ё___"),
        ("uk", "мʼяч її", "ії", "INCORRECT CORRECT", "_ʼ__ ЇЇ"),
        ("el", "σεισμός", "σο", "CORRECT CORRECT", "Σ__Σ_ΌΣ"),
        ("el", "ταΐζω", "ω", "CORRECT", "____Ω"),
        ("he", "מים", "מ", "CORRECT", "מ_ם"),
        ("he", "שָׁלוֹם", "ל", "CORRECT", "_ל__"),
        ("ar", "أسرة", "اه", "CORRECT INCORRECT", "أ___"),
        ("ar", "مستشفى", "ي", "CORRECT", "_____ى"),
        ("fa", "مي\u200cكنم", "یک", "CORRECT CORRECT", "_يك__"),
    ],
)
def test_each_language_opens_its_letters(language, secret, guesses, results, masked):
    game = Hangman(secret, language=language)
    assert [game.guess(letter).name for letter in guesses] == results.split()
    assert game.masked == masked


def test_every_language_has_its_keys_each_opening_itself():
    sizes = {code: len(set(alphabet.keys)) for code, alphabet in ALPHABETS.items()}
    assert sizes == {
        **dict.fromkeys(["en", "fr", "it", "pt", "nl"], 26),
        **{"es": 27, "de": 30, "pl": 35, "ro": 31, "tr": 32, "sv": 29, "da": 29},
        **{"ru": 32, "uk": 33, "el": 24, "he": 22, "ar": 30, "fa": 33},
    }
    for alphabet in ALPHABETS.values():
        assert [alphabet.key_for(key) for key in alphabet.keys] == list(alphabet.keys)
        assert set(alphabet.vowels) <= set(alphabet.keys)


@pytest.mark.parametrize(
    ("text", "code", "named"),
    [
        ("", "no_word", "one word"),
        ("12 ?!", "no_word", "one word"),
        ("anna is here", "short_word", "“is”"),
        ("I'm here", "short_word", "“I'm”"),
        ("hello мир", "foreign_letter", "“м”"),
        ("straße", "foreign_letter", "“ß”"),
        ("nul\0here", "unprintable", "U+0000"),
        ("snake_case", "blank", "“_”"),
        ("a" * 201, "too_long", "200"),
    ],
)
def test_a_refusal_names_its_cause(text, code, named):
    with pytest.raises(Refusal) as refusal:
        check_text(text)
    assert refusal.value.code == code
    assert named in str(refusal.value)


def test_short_words_can_be_allowed_and_signs_are_no_words():
    assert len(check_text("it is", allow_short_words=True)) == 5
    assert len(check_text("salt & 2 peppers")) == 16
    assert len(check_text("a" * 200)) == 200


@pytest.mark.parametrize(
    ("language", "one", "other", "same"),
    [
        ("en", "Anna has apples.", "  ANNA,  has - apples", True),
        ("en", "don't stop", "don’t stop", True),
        ("fr", "café", "cafe\u0301", True),
        ("ro", "ţară", "țară", True),
        ("tr", "iyi", "İYİ", True),
        ("el", "σεισμός", "ΣΕΙΣΜΌΣ", True),
        ("de", "schon", "schön", False),
        ("fr", "pêche", "péché", False),
        ("en", "ice cream", "icecream", False),
    ],
)
def test_duplicates_have_the_same_letters_in_the_same_words(language, one, other, same):
    assert (fingerprint(one, language) == fingerprint(other, language)) is same
