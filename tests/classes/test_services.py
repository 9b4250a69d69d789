from datetime import date

import pytest
from django.core.exceptions import ValidationError

from games.classes.services import assignments, classes, roster
from games.common.errors import NotFound, Refused
from games.models import Assignment
from tests.helpers import NOW


def test_a_class_is_for_its_teacher_and_the_holders_of_its_secret(school_class, player):
    assert classes.own_class(school_class.teacher, school_class.pk) == school_class
    assert classes.own_class(None, school_class.pk, [school_class.secret]) == school_class
    for stranger in (None, player):
        with pytest.raises(NotFound):
            classes.own_class(stranger, school_class.pk, ["another"])


def test_each_pupil_has_a_player_and_a_code_of_their_own(pupils):
    assert [pupil.name for pupil in pupils] == ["Ada", "Ben", "Cem"]
    assert len({pupil.player_id for pupil in pupils}) == len({pupil.code for pupil in pupils}) == 3


def test_a_code_is_found_however_it_is_typed(pupils):
    code = pupils[1].code.lower()
    assert roster.find_pupil(f" {code[:4]}-{code[4:]} ") == pupils[1]
    with pytest.raises(NotFound):
        roster.find_pupil(code[:-1])


def test_a_roster_takes_200_names_or_none_of_them(school_class):
    with pytest.raises(Refused):
        roster.add(school_class, ["Kim"] * 198, now=NOW)
    with pytest.raises(ValidationError, match="60"):
        roster.add(school_class, ["Kim", "x" * 61], now=NOW)
    roster.add(school_class, [f"Kim {number}" for number in range(197)], now=NOW)
    assert school_class.pupils.count() == 200


def test_work_is_given_to_all_or_some_and_comes_by_its_dates(assign, pupils):
    ada, ben, _cem = pupils
    undated = assign("said")
    soon = assign("were", due_on=date(2030, 1, 9), pupil_ids=[ada.pk])
    later = assign("come", starts_on=date(2030, 1, 8), due_on=date(2030, 1, 15))
    work = Assignment.objects.soonest_due_first()
    assert list(work.given_to(ada)) == [soon, later, undated]
    assert list(work.given_to(ben).started_by(date(2030, 1, 8))) == [later, undated]
    assert list(work.given_to(ben).started_by(date(2030, 1, 7))) == [undated]


def test_assigning_a_list_again_changes_its_terms(assign, school_class, pupils):
    first = assign("said", pupil_ids=[pupils[0].pk])
    again = assignments.assign(school_class, first.challenge, due_on=date(2030, 1, 9), now=NOW)
    assert (again.pk, again.for_all, again.due_on) == (first.pk, True, date(2030, 1, 9))
