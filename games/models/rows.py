"""Reading and writing single rows by SQL that is built once, for the `quick` managers."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connection, connections, models

from sentences.prepared import ask, convert, instance_of, prepared

Row = TypeVar("Row", bound=models.Model)
Other = TypeVar("Other", bound=models.Model)
Lookup = Mapping[str, int | str | None]


def fetch(model: type[Row], *, lock: bool = False, **unique: int | str) -> Row | None:
    """As `model.objects.filter(**unique).first()`; with `lock`, as after `select_for_update()`."""
    if any(abs(v) >= 2**63 if isinstance(v, int) else "\0" in v for v in unique.values()):
        return None
    return next(iter(_select(model, tuple(unique), lock=lock)(*unique.values())), None)


def fetch_both(
    model: type[Row], unique: Lookup, other: type[Other], other_unique: Lookup
) -> tuple[Row | None, Other | None]:
    """As two `fetch`es by ids that the database gave, in one query. None matches no row."""
    sql = _select_both(model, tuple(unique), other, tuple(other_unique))
    (found,) = ask(sql, [*unique.values(), *other_unique.values()])
    width = len(model._meta.concrete_fields)
    return _build(model, found[:width]), _build(other, found[width:])


def values(
    model: type[models.Model], names: tuple[str, ...], **equal: int
) -> list[tuple[Any, ...]]:
    """As `filter(**equal).values_list(*names)`."""
    return _select(model, tuple(equal), only=names)(*equal.values())


def store(row: models.Model, names: Sequence[str]) -> None:
    """As `row.save(update_fields=names)`, without signals."""
    database = connections[DEFAULT_DB_ALIAS]
    sql, fields = _update(type(row), tuple(names))
    saved = [field.get_db_prep_save(getattr(row, field.attname), database) for field in fields]
    with database.cursor() as cursor:
        cursor.execute(sql, [*saved, row.pk])


def _build(model: type[Row], found: tuple[Any, ...]) -> Row | None:
    if found[0] is None:  # The primary key, so the outer join found nothing.
        return None
    return instance_of(model, convert(found, _converters(model)))


# What follows is cached by model, and not by connection: each thread has a connection of its own.


@cache
def _converters(model: Any) -> Any:
    columns = [field.get_col(model._meta.db_table) for field in model._meta.concrete_fields]
    return model.objects.all().query.get_compiler(DEFAULT_DB_ALIAS).get_converters(columns)


@cache
def _select(
    model: Any, names: tuple[str, ...], *, lock: bool = False, only: tuple[str, ...] = ()
) -> Callable[..., list[Any]]:
    def build(*arguments: object) -> Any:
        found = model.objects.filter(**dict(zip(names, arguments, strict=True)))
        found = found.select_for_update(no_key=True) if lock else found
        return found.values_list(*only) if only else found

    return prepared(build)


@cache
def _select_both(model: Any, names: tuple[str, ...], other: Any, others: tuple[str, ...]) -> str:
    return (
        f"SELECT {', '.join(_columns(model) + _columns(other))} FROM (SELECT 1) AS one"
        f" LEFT JOIN {_table(model)} ON {_matching(model, names)}"
        f" LEFT JOIN {_table(other)} ON {_matching(other, others)}"
    )


@cache
def _update(model: Any, names: tuple[str, ...]) -> tuple[str, list[Any]]:
    fields = [model._meta.get_field(name) for name in names]
    changes = ", ".join(f"{connection.ops.quote_name(field.column)} = %s" for field in fields)
    return f"UPDATE {_table(model)} SET {changes} WHERE id = %s", fields


def _table(model: Any) -> str:
    return connection.ops.quote_name(model._meta.db_table)


def _columns(model: Any, names: tuple[str, ...] = ()) -> list[str]:
    fields = map(model._meta.get_field, names) if names else model._meta.concrete_fields
    return [f"{_table(model)}.{connection.ops.quote_name(field.column)}" for field in fields]


def _matching(model: Any, names: tuple[str, ...]) -> str:
    return " AND ".join(f"{column} = %s" for column in _columns(model, names))
