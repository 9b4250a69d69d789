import unicodedata
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from hangman_site.rules import (
    ALPHABETS,
    Action,
    Move,
    Refusal,
    Setup,
    Status,
    check_text,
    clean,
    fingerprint,
)

seeded = settings(derandomize=True, max_examples=200)
ODDITIES = " '-.,!7ʼ\u200c\u200d\u00ad\u0301\u0308\u05b8\u064e🙂"
EVERY_LETTER = [chr(point) for point in range(0x2000) if chr(point).isalpha()]
LETTERS = {
    code: [letter for letter in EVERY_LETTER if alphabet.key_for(letter) and clean(letter)]
    for code, alphabet in ALPHABETS.items()
}


@st.composite
def puzzles(draw):
    language = draw(st.sampled_from(sorted(ALPHABETS)))
    letters = st.sampled_from(LETTERS[language])
    rest = draw(st.lists(letters | st.sampled_from(ODDITIES), max_size=20))
    setup = Setup(draw(st.integers(1, 10)), draw(st.booleans()), draw(st.booleans()))
    return setup, ALPHABETS[language].keys[0] + "".join(rest), language


def play_at_random(game, seed):
    """Make random moves, and yield after each."""
    random = Random(seed)
    for _ in range(25):
        if random.random() < 0.15:
            game.hint(random)
        elif random.random() < 0.1:
            game.solve("?" + random.choice(game.alphabet.keys) * 30)
        else:
            game.guess(random.choice(game.alphabet.keys + "1 ").lower())
        yield


@seeded
@given(puzzles())
def test_every_accepted_text_can_be_won_by_keys_and_by_solving(puzzle):
    setup, text, language = puzzle
    game = setup.start(text, language)
    assert game.in_progress
    for key in {cell.key for cell in game.cells if cell.key}:
        assert key in game.alphabet.keys
        game.guess(key)
    assert (game.status, game.misses, game.masked) == (Status.WON, 0, game.secret)
    for answer in (text, game.secret, unicodedata.normalize("NFD", text)):
        solved = setup.start(text, language)
        solved.solve(answer)
        assert solved.status is Status.WON


@seeded
@given(st.text(max_size=12), st.sampled_from(sorted(ALPHABETS)))
def test_any_text_is_refused_or_fully_on_the_keyboard(text, language):
    assert clean(clean(text)) == clean(text)
    try:
        cells = check_text(text, language, allow_short_words=True)
    except Refusal:
        return
    assert all(cell.key in ALPHABETS[language].keys for cell in cells if cell.is_letter)


@seeded
@given(puzzles(), st.integers())
def test_the_board_never_shows_a_letter_that_was_not_earned(puzzle, seed):
    setup, text, language = puzzle
    game = setup.start(text, language)
    opening = {cell.key for cell in game.cells if not game.is_hidden(cell)}
    assert setup.reveal_edges or opening <= {None}
    for _ in play_at_random(game, seed):
        earned = opening | {move.value for move in game.moves if move.action is not Action.SOLVE}
        assert game.masked == "".join(c.upper if c.key in earned else "_" for c in game.cells)
        assert game.remaining >= 0
        if game.turns and game.moves[-1].action is Action.HINT:
            assert game.status is not Status.LOST


@seeded
@given(puzzles(), st.integers())
def test_replaying_the_moves_gives_the_same_state(puzzle, seed):
    setup, text, language = puzzle
    game = setup.start(text, language)
    list(play_at_random(game, seed))
    stored = [(str(action), value) for action, value in game.moves]
    again = setup.start(clean(text), language).replay(Move(Action(a), v) for a, v in stored)
    assert (again.turns, again.masked, again.status) == (game.turns, game.masked, game.status)


@seeded
@given(puzzles())
def test_unicode_form_and_spacing_never_tell_texts_apart(puzzle):
    _, text, language = puzzle
    other = " " + unicodedata.normalize("NFD", text).replace(" ", " \u00a0") + "!"
    assert fingerprint(other, language) == fingerprint(text, language)
