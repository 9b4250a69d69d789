from datetime import date

from games.models import Game
from hangman_site.rules import Action
from sentences.models import Sentence
from sentences.prepared import prepared
from tests.helpers import queries


def test_a_prepared_query_is_built_once_and_gives_what_the_orm_does(start, play, anna):
    game, built = play(start(), Action.GUESS, "x").game, []
    Game.objects.update(day=date(2030, 3, 1))

    def games(day, player):
        built.append(day)
        return Game.objects.filter(player=player, misses=1, day=day)

    fields = ("moves", "reveal_edges", "started_at", "day")
    whole = prepared(games)
    some = prepared(lambda *given: games(*given).values_list(*fields))
    flat = prepared(lambda *given: games(*given).values_list("moves", flat=True))
    for day, count in [(date(2030, 3, 1), 1), (date(2030, 3, 2), 0)]:
        by_orm = Game.objects.filter(day=day)
        with queries() as made:
            assert [row.moves for row in whole(day, game.player_id)] == [[["guess", "X"]]] * count
        assert some(day, game.player_id) == list(by_orm.values_list(*fields))
        assert flat(day, game.player_id) == list(by_orm.values_list("moves", flat=True))
    assert (len(built), len(made)) == (3, 1)


def test_a_prepared_row_is_as_the_orm_makes_it(anna):
    (row,) = prepared(lambda: Sentence.objects.filter(pk=anna.pk))()
    by_orm = Sentence.objects.get(pk=anna.pk)
    assert vars(row._state) == vars(by_orm._state)
    assert {**vars(row), "_state": None} == {**vars(by_orm), "_state": None}
