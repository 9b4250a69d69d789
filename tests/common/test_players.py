from games.common import players
from tests.helpers import NOW


def test_a_player_is_found_or_made(player):
    assert [players.find(pk) for pk in (player.pk, player.pk + 9, None)] == [player, None, None]
    assert players.new_guest(now=NOW) != player
    assert players.console_player(now=NOW) == players.console_player(now=NOW)
