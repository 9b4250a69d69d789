"""What the running code offers under a name, as plain data. None says that it offers nothing."""

import inspect
import json
import os
import re
import typing
from collections.abc import Mapping
from enum import Enum
from functools import cache, reduce
from importlib import import_module
from importlib.util import find_spec, module_from_spec
from inspect import Parameter
from unittest.mock import patch

from django.core.management import BaseCommand, get_commands, load_command_class
from django.db import models
from django.test import Client
from django.urls import Resolver404, resolve

from .sources import members_of

CLIENT = Client(SERVER_NAME="localhost")


def route(path):
    """Its URL name, the names of its parts, and the methods that it says it allows."""
    try:
        match = resolve(path)
    except Resolver404:
        return None
    refusal = CLIENT.trace(path)
    found = {"methods": sorted(re.findall(r"\w+", refusal.get("Allow", "")))}
    if match.url_name:
        found |= {"name": match.view_name, "parts": re.findall(r"(\w+)>", match.route)}
    return found


def command(name):
    """Its arguments in order, and its flags but for those that every command has."""
    if name not in get_commands():
        return None
    parser = load_command_class(get_commands()[name], name).create_parser("", name)
    common = BaseCommand().create_parser("", name)._option_string_actions
    options, positional, required = {}, [], []
    for action in parser._actions:
        names = [flag for flag in action.option_strings or [action.dest] if flag not in common]
        if not action.option_strings:
            positional.append(action.dest)
        if action.required:
            required.append(action.dest)
        option = {"dest": action.dest, "nargs": action.nargs, "default": action.default}
        if action.choices is not None:
            option["choices"] = list(action.choices)
        options |= dict.fromkeys(names, json.loads(json.dumps(option, default=str)))
    return {"positional": positional, "required": required, "options": options}


@cache
def variables_read():
    """The environment variables of the project that the settings read."""
    asked = set()

    class Watched(dict):
        def get(self, name, default=None):
            asked.add(name)
            return super().get(name, default)

    settings = find_spec("hangman_site.settings")
    with patch("os.environ", Watched(os.environ)):
        settings.loader.exec_module(module_from_spec(settings))
    return {name for name in asked if name.startswith(("HANGMAN_", "DATABASE_"))}


def python_name(name):
    """What `module:name` or `module:Class.member` is."""
    module, _, path = name.partition(":")
    *owners, last = path.split(".")
    try:
        owner = reduce(getattr, owners, import_module(module))
    except (ImportError, AttributeError):
        return None
    if not hasattr(owner, last):  # Then only an instance may have it.
        return {} if inspect.isclass(owner) and last in members_of(owner) else None
    found = python_object(getattr(owner, last))
    if inspect.isclass(owner) and issubclass(owner, models.Model):
        fields = [*owner._meta.fields, *owner._meta.many_to_many]
        if last in (field.name for field in fields):
            found["is_field"] = True
    return found


def python_object(thing):
    """What callers rely on. Of a constant that is its name, and of a table its keys too."""
    if isinstance(thing, Enum):
        return {"value": thing.value}
    if isinstance(thing, Mapping):
        return {"keys": [key for key in thing if isinstance(key, str)]}
    if not callable(thing) or typing.get_origin(thing):
        return {}
    if not inspect.isclass(thing):
        return parameters(thing)
    if issubclass(thing, Enum):
        return {"is_class": True}
    found = {"is_class": True, **parameters(thing)}
    if issubclass(thing, tuple):
        found["tuple_fields"] = list(thing._fields)
    if issubclass(thing, Exception):
        found["caught_as"] = [base.__name__ for base in thing.__mro__[1:-2]]
    return found


def parameters(function):
    try:
        taken = inspect.signature(function).parameters.values()
    except ValueError:  # An exception without a constructor of its own.
        return {}

    def names(*kinds):
        return [parameter.name for parameter in taken if parameter.kind in kinds]

    stars = {Parameter.VAR_POSITIONAL: "*", Parameter.VAR_KEYWORD: "**"}
    return {
        "positional": names(Parameter.POSITIONAL_ONLY, Parameter.POSITIONAL_OR_KEYWORD),
        "keywords": names(Parameter.POSITIONAL_OR_KEYWORD, Parameter.KEYWORD_ONLY),
        "stars": [stars[parameter.kind] for parameter in taken if parameter.kind in stars],
        "required": [p.name for p in taken if p.default is p.empty and p.kind not in stars],
    }
