"""The public names that the project's source defines, as against imports or inherits."""

import ast
import inspect
import textwrap
from functools import cache

PROJECT = ("hangman_site", "games", "sentences")


def defined_in(statements):
    """The public names that the body of a module or of a class defines."""
    names = set()
    for statement in statements:
        if isinstance(statement, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            names.add(statement.name)
        elif isinstance(statement, ast.Assign | ast.AnnAssign):
            targets = statement.targets if isinstance(statement, ast.Assign) else [statement.target]
            parts = (part for target in targets for part in ast.walk(target))
            names.update(part.id for part in parts if isinstance(part, ast.Name))
    return {name for name in names if not name.startswith("_")}


@cache
def members_of(cls):
    """The public members that a class has from the project's code, those set on `self` too."""
    names = set()
    for base in cls.__mro__:
        if base.__module__.partition(".")[0] not in PROJECT:
            continue
        try:
            definition = ast.parse(textwrap.dedent(inspect.getsource(base))).body[0]
        except OSError:  # Django made it, as the table of a many-to-many field.
            continue
        names |= defined_in(definition.body)
        names.update(node.attr for node in ast.walk(definition) if _is_set_on_self(node))
    return {name for name in names if not name.startswith("_")}


def _is_set_on_self(node):
    return (
        isinstance(node, ast.Attribute)
        and isinstance(node.ctx, ast.Store)
        and ast.unparse(node.value) == "self"
    )
