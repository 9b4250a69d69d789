"""Finds all that the running code offers, for the recording of a release."""

import ast
import inspect
import pkgutil
import re
from importlib import import_module

from django.core.management import get_commands
from django.db import models
from django.urls import get_resolver

from . import describing
from .sources import PROJECT, defined_in, members_of

PUBLIC = [
    "hangman_site.rules",
    "games.models",
    "games.services",
    "sentences.models",
    "sentences.lists",
]
#: What fills the parts of a route, by their converter. Any other takes a 1.
EXAMPLES = {"code": "CDFHJK", "slug": "a-slug", "day": "2024-03-01", "month": "2024-03"}


def all_that_is_offered():
    commands = sorted(name for name, app in get_commands().items() if app in PROJECT)
    return {
        "routes": {path: describing.route(path) for path in paths(get_resolver().url_patterns)},
        "commands": {name: describing.command(name) for name in commands},
        "environment": {name: {} for name in sorted(describing.variables_read())},
        "python": {name: describing.python_name(name) for name in python_names()},
    }


def paths(patterns, prefix="/"):
    """An example of each route, but for the admin's two regular expressions."""
    for pattern in patterns:
        route = prefix + str(pattern.pattern)
        if hasattr(pattern, "url_patterns"):
            yield from paths(pattern.url_patterns, route)
        elif "(?P" not in route:
            yield re.sub(r"<(?:(\w+):)?\w+>", lambda part: EXAMPLES.get(part[1], "1"), route)


def modules():
    for name in PUBLIC:
        yield (package := import_module(name))
        if name == "sentences.lists":
            continue  # It offers what it exports. Its steps are its own business.
        for found in pkgutil.walk_packages(getattr(package, "__path__", []), name + "."):
            yield import_module(found.name)


def python_names():
    """Each as `module:name` or `module:Class.member`. A class's members are listed once."""
    listed = set()
    for module in modules():
        defined = defined_in(ast.parse(inspect.getsource(module)).body)
        for name in sorted({*defined, *getattr(module, "__all__", [])}):
            yield from with_members(f"{module.__name__}:{name}", getattr(module, name), listed)


def with_members(name, thing, listed):
    yield name
    if not inspect.isclass(thing) or thing in listed:
        return
    listed.add(thing)
    members = members_of(thing) - {"Meta"}
    if issubclass(thing, models.Model):
        members = members - {"objects"} | model_members(thing)
    for member in sorted(members):
        yield from with_members(f"{name}.{member}", getattr(thing, member, None), listed)


def model_members(model):
    """Its fields, the relations to it, and the project's QuerySet methods on its manager."""
    fields = [*model._meta.fields, *model._meta.many_to_many]
    members = {field.name for field in fields}
    if not model._meta.abstract:
        members |= {relation.get_accessor_name() for relation in model._meta.related_objects}
        own = members_of(type(model.objects.all()))
        members |= {"objects", *(f"objects.{name}" for name in own if hasattr(model.objects, name))}
    return members
