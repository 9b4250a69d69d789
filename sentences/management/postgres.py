"""What the site needs of PostgreSQL, checked before its absence shows as some other error."""

from django.core.management import CommandError
from django.db import connection

FACTS = """
    SELECT current_database(), current_user, current_setting('server_encoding'),
        coalesce(current_schema(), 'public'), has_schema_privilege(current_schema(), 'CREATE'),
        has_database_privilege(current_database(), 'TEMP')
"""


def unmet_need() -> str:
    """One sentence on what the database lacks and how to mend it, or "" if it lacks nothing."""
    if connection.vendor != "postgresql":
        return ""
    with connection.cursor() as cursor:
        cursor.execute(FACTS)
        database, user, encoding, schema, may_create, may_stage = cursor.fetchone()
    if encoding != "UTF8":
        return (
            f"The database {database} is in {encoding}, and the site needs UTF-8: use one made by "
            f"CREATE DATABASE ... OWNER \"{user}\" ENCODING 'UTF8' LOCALE 'C' TEMPLATE template0."
        )
    if not may_create:
        return (
            f"The user {user} may not create tables in {database}: as its owner, run "
            f'GRANT USAGE, CREATE ON SCHEMA "{schema}" TO "{user}".'
        )
    if not may_stage:
        return (
            f"The user {user} may not create temporary tables, which imports need: run "
            f'GRANT TEMP ON DATABASE "{database}" TO "{user}".'
        )
    return ""


def require_needs() -> None:
    """Raise `CommandError` if a site should not be put into this database."""
    if need := unmet_need():
        raise CommandError(need)
