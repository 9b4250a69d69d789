"""Queries whose SQL is built once.

Building a query costs the ORM several times what running it costs the database. That is nothing on
most pages, and most of the home page or a move. Everywhere else, use QuerySets as they are.
"""

from collections.abc import Callable
from functools import cache, wraps
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connection, connections, models
from django.db.models.base import ModelState
from django.db.models.query import FlatValuesListIterable, ModelIterable

Row = TypeVar("Row")
Model = TypeVar("Model", bound=models.Model)


class Argument(models.Expression):
    """Stands in a query for the value that each call will give."""

    def __init__(self, place: int) -> None:
        super().__init__(output_field=models.Field())
        self.place = place

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, list[Any]]:
        return "%s", [self]


def prepared(build: Callable[..., "models.QuerySet[Any, Row]"]) -> Callable[..., list[Row]]:
    """Turn a function that returns a QuerySet into one that returns its rows.

    `build` runs once, with a placeholder for each argument, so it may only pass them to filters.
    They are ids, texts or dates. It selects whole rows of one model, or `values_list` of fields.
    """

    @cache
    def compiled(argument_count: int) -> tuple[Any, str, Any, Any]:
        queryset = build(*map(Argument, range(argument_count)))
        compiler = queryset.query.get_compiler(DEFAULT_DB_ALIAS)
        sql, parameters = compiler.as_sql()
        columns = [column for column, *_ in compiler.select]
        return queryset, sql, parameters, compiler.get_converters(columns)

    @wraps(build)
    def run(*values: object) -> list[Any]:
        queryset, sql, parameters, converters = compiled(len(values))
        filled = [values[p.place] if isinstance(p, Argument) else p for p in parameters]
        rows = [convert(row, converters) for row in ask(sql, filled)]
        if queryset._iterable_class is ModelIterable:
            return [instance_of(queryset.model, row) for row in rows]
        if queryset._iterable_class is FlatValuesListIterable:
            return [value for (value,) in rows]
        return rows

    return run


def instance_of(model: type[Model], row: tuple[Any, ...]) -> Model:
    """As `model.from_db` with all its fields, but filled in at one go, as unpickling would do."""
    instance = model.__new__(model)
    vars(instance).update(zip(_attributes_of(model), row, strict=True), _state=ModelState())
    instance._state.adding, instance._state.db = False, DEFAULT_DB_ALIAS
    return instance


@cache
def _attributes_of(model: Any) -> list[str]:
    return [field.attname for field in model._meta.concrete_fields]


def ask(sql: str, parameters: list[Any]) -> list[tuple[Any, ...]]:
    """The rows of a query, as the database gives them."""
    with connection.cursor() as cursor:
        cursor.execute(sql, parameters)
        return list(cursor.fetchall())


def convert(row: tuple[Any, ...], converters: dict[int, Any]) -> tuple[Any, ...]:
    """A row with its dates, truth values and JSON as Python has them."""
    if not converters:
        return row
    database, values = connections[DEFAULT_DB_ALIAS], list(row)
    for place, (steps, column) in converters.items():
        for step in steps:
            values[place] = step(values[place], column, database)
    return tuple(values)
