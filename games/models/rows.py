"""Reading and writing rows by SQL that is built once, for the queries of every move.

Building a query costs the ORM several times what running it costs the database. That is nothing on
most pages, and half of a move. Everywhere else, use QuerySets.
"""

from collections.abc import Iterable
from functools import cache
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections, models

Row = TypeVar("Row", bound=models.Model)


@cache
def _select(
    database: Any, model: Any, names: tuple[str, ...], lock: bool, only: tuple[str, ...] = ()
) -> tuple[str, list[Any]]:
    """The statement, and (place, column, converter) for each value that needs converting."""
    quote, meta = database.ops.quote_name, model._meta
    fields = map(meta.get_field, only) if only else meta.concrete_fields
    columns = [field.get_col(meta.db_table) for field in fields]
    wanted = " AND ".join(f"{quote(meta.get_field(name).column)} = %s" for name in names)
    selected = ", ".join(quote(column.target.column) for column in columns)
    sql = f"SELECT {selected} FROM {quote(meta.db_table)} WHERE {wanted}"
    if lock and database.features.has_select_for_no_key_update:
        sql += " FOR NO KEY UPDATE"
    return sql, [
        (place, column, convert)
        for place, column in enumerate(columns)
        for convert in database.ops.get_db_converters(column) + column.get_db_converters(database)
    ]


def fetch(model: type[Row], *, lock: bool = False, **unique: int | str) -> Row | None:
    """As `model.objects.filter(**unique).first()`; with `lock`, as after `select_for_update()`."""
    if any(abs(v) >= 2**63 if isinstance(v, int) else "\0" in v for v in unique.values()):
        return None
    database = connections[DEFAULT_DB_ALIAS]
    sql, converters = _select(database, model, tuple(unique), lock)
    with database.cursor() as cursor:
        cursor.execute(sql, list(unique.values()))
        found = cursor.fetchone()
    if found is None:
        return None
    values = list(found)
    for place, column, convert in converters:
        values[place] = convert(values[place], column, database)
    return model.from_db(DEFAULT_DB_ALIAS, (), values)


def store(row: models.Model, names: Iterable[str]) -> None:
    """As `row.save(update_fields=names)`, without signals."""
    database, meta = connections[DEFAULT_DB_ALIAS], row._meta
    quote = database.ops.quote_name
    fields: list[Any] = [meta.get_field(name) for name in names]
    changes = ", ".join(f"{quote(field.column)} = %s" for field in fields)
    values = [field.get_db_prep_save(getattr(row, field.attname), database) for field in fields]
    with database.cursor() as cursor:
        cursor.execute(
            f"UPDATE {quote(meta.db_table)} SET {changes} WHERE id = %s", [*values, row.pk]
        )


def values(
    model: type[models.Model], names: tuple[str, ...], **equal: int
) -> list[tuple[Any, ...]]:
    """As `filter(**equal).values_list(*names)`, for texts and numbers: nothing is converted."""
    database = connections[DEFAULT_DB_ALIAS]
    with database.cursor() as cursor:
        cursor.execute(
            _select(database, model, tuple(equal), False, names)[0], list(equal.values())
        )
        return list(cursor.fetchall())
