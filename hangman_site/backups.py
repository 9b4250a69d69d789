"""A whole site in one file, for either database.

The file is a zip. `manifest.json` has the format's number, the migrations that were applied, the
secret key, and each table's columns and row count; `TABLE.jsonl` has a JSON array for each row.
A restore rebuilds the schema of those migrations, fills it, and then migrates: so a backup opens in
every later release.
"""

import json
import sqlite3
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import islice
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.auth.models import User
from django.core.management import call_command
from django.core.management.color import no_style
from django.db import DatabaseError, connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader

from games.models import Player
from sentences.files import replacing

from .environment import SetupError

FORMAT = 1
MANIFEST = "manifest.json"
BATCH = 2000
#: A row in any of these is something that a restore would destroy.
PRECIOUS = ("auth_user", "games_player", "sentences_sentence")

Migrations = list[tuple[str, str]]


def _tables(loader: MigrationLoader, migrations: Migrations) -> dict[str, Any]:
    """The models as those migrations left them, by table."""
    models = loader.project_state(migrations).apps.get_models(include_auto_created=True)
    return {model._meta.db_table: model for model in models if not model._meta.proxy}


@contextmanager
def _snapshot() -> Iterator[None]:
    """One unchanging view of the database. `atomic()` would take SQLite's write lock for it."""
    postgres = connection.vendor == "postgresql"
    with connection.cursor() as cursor:
        cursor.execute(
            "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY" if postgres else "BEGIN DEFERRED"
        )
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")


def open_despite_full_disk() -> bool:
    """Whether SQLite has no room for the two files that it keeps beside an open database.

    Then no other process has it open, and this one is set to read it without them.
    """
    config = connection.settings_dict
    if connection.vendor != "sqlite" or not Path(config["NAME"]).exists():
        return False
    try:
        with closing(sqlite3.connect(config["NAME"])) as probe:
            probe.execute("PRAGMA schema_version")
    except sqlite3.Error as error:
        if error.sqlite_errorname.startswith(("SQLITE_IOERR", "SQLITE_FULL", "SQLITE_CANTOPEN")):
            if Path(config["NAME"] + "-wal").exists():  # It may hold the latest moves.
                config["OPTIONS"] = {"init_command": "PRAGMA locking_mode=EXCLUSIVE"}
            else:
                config["OPTIONS"] = {
                    "database": Path(config["NAME"]).resolve().as_uri() + "?immutable=1"
                }
            return True
    return False


def is_unused() -> bool:
    """Whether the site has neither a player nor a curator."""
    return not (Player.objects.exists() or User.objects.exists())


def write(path: Path) -> int:
    """Back the site up while people play, and return the number of rows."""
    loader = MigrationLoader(connection)
    migrations = sorted(key for key in loader.applied_migrations if key in loader.graph.nodes)
    tables: dict[str, Any] = {}
    with (
        replacing(path, 0o600) as file,
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
        _snapshot(),
    ):
        for name, model in _tables(loader, migrations).items():
            columns = [field.attname for field in model._meta.concrete_fields]
            tables[name] = {"columns": columns, "rows": 0}
            with archive.open(f"{name}.jsonl", "w", force_zip64=True) as member:
                for row in model._base_manager.order_by().values_list(*columns).iterator(BATCH):
                    member.write(json.dumps(row, default=str).encode() + b"\n")
                    tables[name]["rows"] += 1
        manifest = {
            "format": FORMAT,
            "migrations": migrations,
            "secret_key": settings.SECRET_KEY,
            "tables": tables,
        }
        archive.writestr(MANIFEST, json.dumps(manifest))
    return sum(table["rows"] for table in tables.values())


def check(path: Path) -> dict[str, Any]:
    """The manifest of a whole backup that this release can read.

    Anything else is a `SetupError`.
    """
    loader = MigrationLoader(None)
    try:
        with zipfile.ZipFile(path) as archive:
            manifest: dict[str, Any] = json.loads(archive.read(MANIFEST))
            manifest["migrations"] = [(app, name) for app, name in manifest["migrations"]]
            if manifest["format"] > FORMAT or not set(manifest["migrations"]) <= set(
                loader.graph.nodes
            ):
                raise SetupError(f"{path} was made by a newer release: upgrade, then restore it.")
            if not manifest["secret_key"] or not manifest["tables"]:
                raise ValueError
            for name in _tables(loader, manifest["migrations"]):
                table = manifest["tables"][name]
                with archive.open(f"{name}.jsonl") as member:  # Reading it checks its checksum.
                    if (
                        sum(len(json.loads(line)) == len(table["columns"]) for line in member)
                        != table["rows"]
                    ):
                        raise ValueError
    except (
        zipfile.BadZipFile,
        zlib.error,
        EOFError,
        KeyError,
        ValueError,
        TypeError,
        RuntimeError,
    ):
        raise SetupError(f"{path} is not a whole Hangman backup; nothing was changed.") from None
    return manifest


def set_aside_if_damaged() -> None:
    """Rename the SQLite file if it is damaged, for then it cannot even be emptied."""
    if connection.vendor != "sqlite":
        return
    with suppress(DatabaseError), connection.cursor() as cursor:
        if cursor.execute("PRAGMA quick_check(1)").fetchone() == ("ok",):
            return
    connection.close()
    for suffix in ("", "-wal", "-shm"):
        with suppress(FileNotFoundError):
            name = connection.settings_dict["NAME"]
            Path(name + suffix).replace(f"{name}.damaged{suffix}")


def has_data() -> bool:
    """Whether the database holds anyone or any sentence."""
    with connection.cursor() as cursor:
        for table in set(PRECIOUS) & set(connection.introspection.table_names()):
            cursor.execute(f"SELECT 1 FROM {table} LIMIT 1")
            if cursor.fetchone():
                return True
    return False


def restore(path: Path, manifest: dict[str, Any]) -> None:
    """Replace the database's contents and the secret key with those of a checked backup."""
    executor, migrations = MigrationExecutor(connection), manifest["migrations"]
    if set(executor.loader.applied_migrations) - set(migrations):
        _drop_tables(executor.loader)
        executor = MigrationExecutor(connection)
    nodes = executor.loader.graph.node_map
    executor.migrate(
        [
            key
            for key in migrations
            if not any(child.key in migrations for child in nodes[key].children)
        ]
    )
    models = _tables(executor.loader, migrations)
    with zipfile.ZipFile(path) as archive, transaction.atomic(), connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            _lift_limits(cursor, models, _overlong(archive, models, manifest))
        for statement in connection.ops.sql_flush(no_style(), list(models)):
            cursor.execute(statement)
        for name, model in models.items():
            with archive.open(f"{name}.jsonl") as member:
                _fill(cursor, model, manifest["tables"][name]["columns"], member)
        for statement in connection.ops.sequence_reset_sql(no_style(), list(models.values())):
            cursor.execute(statement)
    with replacing(Path(settings.SECRET_KEY_FILE), 0o600) as file:
        file.write(manifest["secret_key"].encode())
    call_command("migrate", interactive=False, verbosity=0)


def _drop_tables(loader: MigrationLoader) -> None:
    """Drop a schema that is newer than the backup's: not every migration runs backwards."""
    ours = {
        *_tables(loader, [key for key in loader.applied_migrations if key in loader.graph.nodes]),
        "django_migrations",
    }
    with connection.schema_editor() as editor:
        for table in ours:
            editor.execute(editor.sql_delete_table % {"table": editor.quote_name(table)})


def _overlong(
    archive: zipfile.ZipFile, models: dict[str, Any], manifest: dict[str, Any]
) -> set[str]:
    """The names of the columns with a text past its limit, which SQLite does not hold to."""
    found = set()
    for table, model in models.items():
        fields = [model._meta.get_field(name) for name in manifest["tables"][table]["columns"]]
        limited = [(place, field) for place, field in enumerate(fields) if field.max_length]
        with archive.open(f"{table}.jsonl") as member:
            for row in map(json.loads, member):
                found |= {f.column for place, f in limited if len(row[place] or "") > f.max_length}
    return found


def _lift_limits(cursor: Any, models: dict[str, Any], columns: set[str]) -> None:
    """Let these columns take any length, in every table: a game copies its sentence's clue."""
    quote = connection.ops.quote_name
    for table, model in models.items():
        for field in model._meta.concrete_fields:
            if field.max_length and field.column in columns:
                cursor.execute(
                    f"ALTER TABLE {quote(table)} ALTER {quote(field.column)} TYPE varchar"
                )


def _fill(cursor: Any, model: Any, columns: list[str], lines: Iterator[bytes]) -> None:
    quote, fields = connection.ops.quote_name, [model._meta.get_field(name) for name in columns]
    names, marks = (
        ", ".join(quote(field.column) for field in fields),
        ", ".join(["%s"] * len(fields)),
    )
    while rows := [json.loads(line) for line in islice(lines, BATCH)]:
        cursor.executemany(
            f"INSERT INTO {quote(model._meta.db_table)} ({names}) VALUES ({marks})",
            [
                [f.get_db_prep_save(value, cursor.db) for f, value in zip(fields, row, strict=True)]
                for row in rows
            ],
        )
