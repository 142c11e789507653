from django.db import connection


def whole_database():
    """Every row of every table, as text."""
    with connection.cursor() as cursor:
        tables = [name for name in connection.introspection.table_names() if name.startswith("games_")]
        cursor.execute(" UNION ALL ".join(f"SELECT whole::text FROM {table} whole" for table in tables))
        return str(cursor.fetchall())
