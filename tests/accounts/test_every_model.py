"""Whatever refers to a player or a pupil is merged, downloaded, deleted, cleaned up and backed up.

The relations are found by walking the models, so a new one fails here until `world` has a row of
it, and then until each of the five deals with that row.
"""

import json
import zipfile
from contextlib import nullcontext
from datetime import timedelta
from typing import NamedTuple

import pytest
from django.db import transaction
from django.utils import timezone

from games.accounts.services import history, privacy, retention
from games.challenges.services import attempts, challenges
from games.classes.services import assignments, classes, rooms
from games.duels.services import duels
from games.models import Contribution, Player, Pupil, Puzzle, Room, SchoolClass, Seat
from games.rooms.services import seating
from hangman_site import backups
from hangman_site.rules import Action
from tests.helpers import NOW, all_stored

RELATIONS = {
    f"{relation.related_model.__name__}.{relation.field.name}": relation.field
    for model in (Player, Pupil)
    for relation in model._meta.get_fields(include_hidden=True)
    if relation.auto_created and (relation.one_to_many or relation.one_to_one)
}
#: Rows that outlast a deleted player, without them, because they are part of someone else's play.
OTHERS_TOO = {
    "Attempt.player",
    "Game.player",
    "Room.host",
    "Room.stand_in",
    "Seat.moved_from",
    "Seat.player",
}


class World(NamedTuple):
    guest: Player
    pupil: Pupil
    #: For each relation, whom it refers to, and the ids of the rows that do.
    rows: dict[str, tuple[Player | Pupil, list[int]]]


def rows_of(name, ids):
    return RELATIONS[name].model._base_manager.filter(pk__in=ids)


@pytest.fixture
def world(player, other_player, anna, make, play, random):
    """A guest who has one of everything, and their pupil."""
    when = {"now": NOW, "random": random}
    school_class = classes.create(player, "Guestsclass", ["Pupilsown"], now=NOW)
    pupil = school_class.pupils.get()
    own = challenges.like(make(), player, "Guestslist", [("zebra", "")], now=NOW)
    assignments.assign(school_class, own, pupil_ids=[pupil.pk], now=NOW)
    play(attempts.play(pupil.player, own.token, **when), Action.GIVE_UP)
    play(attempts.play(player, make().token, "Guestsname", **when), Action.GIVE_UP)
    Contribution.objects.create(player=player, sentence=anna)
    duel = duels.start(player, "Guestsname", Puzzle("zebra"), now=NOW)
    play(duels.play(other_player, duel.token, "Other", now=NOW), Action.GIVE_UP)
    race = {"kind": "race", "language": "en", "round_count": 1, **when}
    seating.join(pupil.player, rooms.open_room(school_class, player, **race).code, "", **when)
    elsewhere = seating.open_room(other_player, **race)
    seating.join(player, elsewhere.code, "Guestsname", **when)
    seating.join(other_player, elsewhere.code, "Other", **when)
    Room.objects.filter(pk=elsewhere.pk).update(stand_in=player)
    Seat.objects.filter(player=other_player).update(moved_from=player)

    rows = {}
    for name, field in RELATIONS.items():
        owner = pupil if field.related_model is Pupil else player
        owner = pupil.player if field.model is Pupil else owner
        found = field.model._base_manager.filter(**{field.name: owner})
        rows[name] = owner, list(found.values_list("pk", flat=True))
        assert rows[name][1], f"Give the world a row of {name}."
    return World(player, pupil, rows)


def test_merging_moves_every_row_and_leaves_pupils_theirs(world):
    account = Player.objects.create(created_at=NOW)
    history.keep_history(account, world.pupil.player_id, now=NOW)
    history.keep_history(account, world.guest.pk, now=NOW)
    for name, (owner, ids) in world.rows.items():
        heir = account if owner == world.guest else owner
        field = RELATIONS[name]
        assert field.model._base_manager.filter(**{field.name: heir}).count() == len(ids), name


def test_a_download_would_be_another_without_any_of_the_rows(world):
    spare = Player.objects.create(created_at=NOW)
    classmate = world.pupil.school_class.pupils.create(
        player=Player.objects.create(created_at=NOW), name="Spare"
    )
    for name, (owner, ids) in world.rows.items():
        player, heir = (owner.player, classmate) if isinstance(owner, Pupil) else (owner, spare)
        whole = privacy.download(player)
        with transaction.atomic():
            rows_of(name, ids).update(**{RELATIONS[name].name: heir})
            assert privacy.download(player) != whole, name
            transaction.set_rollback(True)


def test_deletion_leaves_only_what_is_others_too_and_no_name(world, random):
    privacy.delete(world.guest, now=NOW, random=random)
    left = {name for name, (_, ids) in world.rows.items() if rows_of(name, ids).exists()}
    assert left <= OTHERS_TOO
    stored = all_stored().lower()
    assert ("guests" in stored, "pupilsown" in stored) == (False, False)


def test_cleaning_up_leaves_nothing_after_a_year(world):
    retention.clean_up(NOW + timedelta(days=366))
    assert [name for name, (_, ids) in world.rows.items() if rows_of(name, ids).exists()] == []
    assert not Player.objects.exists()


def test_a_backup_has_every_row(world, tmp_path, monkeypatch):
    monkeypatch.setattr(backups, "_snapshot", nullcontext)  # The test is a transaction already.
    backups.write(tmp_path / "backup")
    with zipfile.ZipFile(tmp_path / "backup") as archive:
        tables = json.loads(archive.read(backups.MANIFEST))["tables"]
        for name, (owner, ids) in world.rows.items():
            field = RELATIONS[name]
            table = field.model._meta.db_table
            lines = archive.read(f"{table}.jsonl").splitlines()
            rows = [dict(zip(tables[table]["columns"], json.loads(x), strict=True)) for x in lines]
            assert {row["id"] for row in rows if row[field.attname] == owner.pk} == set(ids), name


def test_a_class_and_its_lists_last_a_year_from_any_use(world):
    school_class, day = world.pupil.school_class, timedelta(days=1)
    classes.note_use(school_class, now=NOW + 100 * day)
    retention.clean_up(NOW + 464 * day)
    assert (school_class.assignments.count(), world.pupil.player.words.count()) == (1, 1)
    world.pupil.player.games.update(started_at=NOW + 200 * day)
    assert "classes" not in retention.clean_up(NOW + 564 * day)
    assert retention.clean_up(NOW + 566 * day)["classes"] == 1
    assert not SchoolClass.objects.exists()


def test_a_teachers_look_and_a_pupils_card_are_uses(client, class_url, cards):
    for use in (lambda: client.get(class_url), lambda: client.post(cards[0])):
        SchoolClass.objects.update(active_at=timezone.now() - timedelta(days=300))
        use()
        assert "classes" not in retention.clean_up(timezone.now() + timedelta(days=100))
