import pytest
from django.core.exceptions import ValidationError

from games.common.errors import NotFound, Refused
from games.duels.services import duels, standing
from games.duels.services.standing import Stage
from games.models import Duel, Game, Player, Puzzle, Secret, Side, Word
from hangman_site.rules import ALPHABETS, Action, Result
from hangman_site.rules.duels import Verdict
from tests.helpers import NOW


@pytest.fixture
def third(db):
    return Player.objects.create(created_at=NOW)


def test_the_turn_goes_from_guessing_to_writing_and_then_across(pair):
    def stages():
        return pair.stage(pair.ann), pair.stage(pair.bo)

    assert (pair.begin(pair.ann), pair.stage(pair.ann)) == (None, Stage.INVITING)
    assert pair.begin(pair.bo) == pair.begin(pair.bo)
    assert stages() == (Stage.OTHER_GUESSING, Stage.TO_RESUME)
    pair.solve(pair.bo)
    assert (pair.begin(pair.bo), stages()) == (None, (Stage.OTHER_WRITING, Stage.TO_WRITE))
    for _ in range(2):
        pair.send(pair.bo, " an  ox ")
    assert stages() == (Stage.TO_BEGIN, Stage.OTHER_TO_BEGIN)
    assert (pair.begin(pair.ann).text, Secret.objects.count()) == ("an ox", 2)


def test_nobody_writes_out_of_turn_and_a_third_has_no_part(pair, third):
    pair.begin(pair.bo)
    for player in (pair.ann, pair.bo):
        with pytest.raises(Refused):
            pair.send(player, "okapi")
    with pytest.raises(Refused, match="taken"):
        pair.begin(third)
    with pytest.raises(NotFound):
        pair.send(third, "okapi")
    with pytest.raises(NotFound):
        duels.end(third, pair.token, now=NOW)
    assert (Secret.objects.count(), Side.objects.count(), pair.duel.is_over) == (1, 2, False)


@pytest.mark.parametrize(("name", "text"), [(" ", "zebra"), ("Ann", "123"), ("Ann", "жираф")])
def test_a_refused_start_leaves_nothing(player, name, text):
    with pytest.raises(ValidationError):
        duels.start(player, name, Puzzle(text), now=NOW)
    assert not Duel.objects.exists()


def test_a_namesake_is_told_apart(pair):
    duels.play(pair.bo, pair.token, "ann", now=NOW)
    assert [standing.last_name(p) for p in (pair.ann, pair.bo, None)] == ["Ann", "ann 2", ""]


def test_a_secret_in_any_language_can_be_won(pair):
    guesser, writer = pair.bo, pair.ann
    pair.solve(guesser)
    for code, alphabet in ALPHABETS.items():
        duels.send(guesser, pair.token, Puzzle("".join(alphabet.keys[:3]), "", code), now=NOW)
        guesser, writer = writer, guesser
        game = pair.solve(guesser)
        assert (game.language, game.status) == (code, "won")


@pytest.mark.parametrize(
    ("text", "deed", "verdict", "score"),
    [
        ("elephant", "solve", Verdict.SOLVED, (1, 1)),
        ("elephant", "lose", Verdict.STUMPED, (0, 2)),
        ("xqzj", "solve", Verdict.SOLVED, (1, 1)),
        ("xqzj", "lose", Verdict.TOO_HARD, (1, 1)),
    ],
)
def test_only_a_secret_that_the_solver_gets_can_earn_its_writer_a_point(
    pair, text, deed, verdict, score
):
    pair.solve(pair.bo)
    pair.send(pair.bo, text)
    getattr(pair, deed)(pair.ann)
    assert (pair.shown(pair.ann)[0].verdict, pair.score(pair.ann)) == (verdict, score)
    assert pair.score(pair.bo) == score[::-1]
    assert (Word.objects.count(), Game.objects.wins()) == (0, 0)


def test_a_lost_secrets_point_waits_for_the_solver_and_then_stays(pair, monkeypatch):
    pair.lose(pair.bo)
    with monkeypatch.context() as patch:
        patch.setattr("sentences.pars.ready_solver", lambda language: None)
        assert (standing.fill_in_pars(pair.duel), pair.score(pair.ann)) == (1, (0, 0))
    assert (standing.fill_in_pars(pair.duel), pair.score(pair.ann)) == (0, (1, 0))
    monkeypatch.setattr(standing, "pars_of", lambda openings, _: dict.fromkeys(openings, 20))
    assert pair.score(pair.ann) == (1, 0)


def test_a_secret_and_its_par_are_the_writers_until_it_is_played(pair, third):
    game = pair.begin(pair.bo)
    (own,), (others,) = pair.shown(pair.ann), pair.shown(pair.bo)
    assert (own.text, own.clue, own.par is None) == ("zebra", "Stripes", False)
    assert (others.text, others.par, others.masked) == ("", None, "_____")
    for player in (pair.ann, pair.bo):
        with pytest.raises(NotFound):
            standing.game_to_replay(player, pair.duel, 1)
    pair.lose(pair.bo)
    assert standing.secret_of(pair.bo, pair.duel, game).par == own.par
    assert standing.game_to_replay(pair.ann, pair.duel, 1) == game
    with pytest.raises(NotFound):
        standing.game_to_replay(third, pair.duel, 1)


@pytest.mark.parametrize("ender", ["ann", "bo"])
def test_either_ends_it_which_stops_the_game_and_keeps_the_score(pair, play, ender):
    pair.solve(pair.bo)
    pair.send(pair.bo, "elephant")
    game = pair.begin(pair.ann)
    for player in (getattr(pair, ender), pair.ann, pair.bo):
        duels.end(player, pair.token, now=NOW)
    assert pair.duel.ended_by == pair.duel.side_of(getattr(pair, ender)).number
    assert (pair.stage(pair.ann), pair.score(pair.ann)) == (Stage.OVER, (0, 1))
    assert (play(game, Action.GUESS, "e").result, pair.begin(pair.ann)) == (Result.GAME_OVER, None)
    with pytest.raises(Refused, match="ended"):
        pair.send(pair.ann, "okapi")


def test_an_invitation_that_was_withdrawn_cannot_be_accepted(pair):
    duels.end(pair.ann, pair.token, now=NOW)
    with pytest.raises(Refused):
        pair.begin(pair.bo)


def test_a_private_link_adds_a_device_and_the_game_follows(pair, third):
    game, key = pair.begin(pair.bo), pair.duel.side_of(pair.bo).key
    with pytest.raises(Refused, match="opponent"):
        duels.come_back(pair.ann, key)
    for _ in range(2):
        duels.come_back(third, key)
    for device in (third, pair.bo):
        assert (pair.begin(device), device.games.get()) == (game, game)
    assert duels.side_by_key(key).players.count() == 2
    with pytest.raises(NotFound):
        duels.side_by_key(pair.token)


def test_a_players_list_has_their_turn_first_and_ended_duels_last(pair, third):
    ended = duels.start(pair.bo, "Bo", Puzzle("ox"), now=NOW)
    pair.begin(pair.bo)
    duels.end(pair.bo, ended.token, now=NOW)
    waiting = duels.start(pair.bo, "Bo", Puzzle("ox"), now=NOW)
    assert [(d.token, d.is_own_turn, d.is_over, d.other) for d in standing.listed(pair.bo)] == [
        (pair.token, True, False, "Ann"),
        (waiting.token, False, False, None),
        (ended.token, False, True, None),
    ]
    assert (standing.listed(third), list(Duel.objects.of(pair.ann))) == ([], [pair.duel])
