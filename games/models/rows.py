"""Reading and writing rows by SQL that is built once, for the queries of every move.

Building a query costs the ORM several times what running it costs the database. That is nothing on
most pages, and half of a move. Only the models use this, for their `quick` managers.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connection, connections, models

Row = TypeVar("Row", bound=models.Model)
Other = TypeVar("Other", bound=models.Model)
Lookup = Mapping[str, int | str | None]


def fetch(model: type[Row], *, lock: bool = False, **unique: int | str) -> Row | None:
    """As `model.objects.filter(**unique).first()`; with `lock`, as after `select_for_update()`."""
    if any(abs(v) >= 2**63 if isinstance(v, int) else "\0" in v for v in unique.values()):
        return None
    found = _ask(_select(model, tuple(unique), lock=lock), unique.values())
    return _build(model, found[0]) if found else None


def fetch_both(
    model: type[Row], unique: Lookup, other: type[Other], other_unique: Lookup
) -> tuple[Row | None, Other | None]:
    """As two `fetch`es by ids that the database gave, in one query. None matches no row."""
    sql = _select_both(model, tuple(unique), other, tuple(other_unique))
    (found,) = _ask(sql, [*unique.values(), *other_unique.values()])
    width = len(model._meta.concrete_fields)
    return _build(model, found[:width]), _build(other, found[width:])


def values(
    model: type[models.Model], names: tuple[str, ...], **equal: int
) -> list[tuple[Any, ...]]:
    """As `filter(**equal).values_list(*names)`, for texts and numbers: nothing is converted."""
    return _ask(_select(model, tuple(equal), only=names), equal.values())


def store(row: models.Model, names: Sequence[str]) -> None:
    """As `row.save(update_fields=names)`, without signals."""
    database = connections[DEFAULT_DB_ALIAS]
    sql, fields = _update(type(row), tuple(names))
    saved = [field.get_db_prep_save(getattr(row, field.attname), database) for field in fields]
    with database.cursor() as cursor:
        cursor.execute(sql, [*saved, row.pk])


def _ask(sql: str, parameters: Iterable[Any]) -> list[tuple[Any, ...]]:
    with connection.cursor() as cursor:
        cursor.execute(sql, list(parameters))
        return list(cursor.fetchall())


def _build(model: type[Row], found: Sequence[Any]) -> Row | None:
    if found[0] is None:  # The primary key, so an outer join found nothing.
        return None
    database, row = connections[DEFAULT_DB_ALIAS], list(found)
    for place, column, convert in _converters(model):
        row[place] = convert(row[place], column, database)
    return model.from_db(DEFAULT_DB_ALIAS, (), row)


# What follows is cached by model, and not by connection: each thread has a connection of its own.


@cache
def _converters(model: Any) -> list[tuple[int, Any, Any]]:
    """(place, column, converter) for each value that needs converting."""
    columns = [field.get_col(model._meta.db_table) for field in model._meta.concrete_fields]
    return [
        (place, column, convert)
        for place, column in enumerate(columns)
        for convert in connection.ops.get_db_converters(column)
        + column.get_db_converters(connection)
    ]


@cache
def _select(
    model: Any, names: tuple[str, ...], *, lock: bool = False, only: tuple[str, ...] = ()
) -> str:
    selected = ", ".join(_columns(model, only))
    sql = f"SELECT {selected} FROM {_table(model)} WHERE {_matching(model, names)}"
    if lock and connection.features.has_select_for_no_key_update:
        return f"{sql} FOR NO KEY UPDATE"
    return sql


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
