"""From a database URL to what psycopg and Django connect with."""

from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict

from config.console import Failure, one_line

Address = dict[str, Any]

# A database that has vanished without a word must be noticed in seconds, not in TCP's usual quarter of an hour.
_DEFAULTS = {
    "application_name": "kingpost",
    "connect_timeout": "2",
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "keepalives_count": "3",
    "tcp_user_timeout": "10000",
}


def read_url(url: str, *, setting: str) -> Address:
    """libpq reads the URL, so all that it knows works: several hosts, sockets, sslmode, target_session_attrs."""
    example = "postgresql://USER:PASSWORD@HOST:5432/NAME"
    try:
        address = conninfo_to_dict(url)
    except psycopg.ProgrammingError:
        # Its own message would quote the password.
        raise Failure(f"{setting} must look like {example}, with special characters percent-encoded.") from None
    if "@" in str(address.get("host", ""))[1:] or str(address.get("port", "")).strip("0123456789,"):
        raise Failure(f"{setting} has a bad host or port. Percent-encode any @ or / in the password (%40, %2F).")
    if not address.get("dbname"):
        raise Failure(f"{setting} names no database: it must look like {example}.")
    return _DEFAULTS | address


def django_database(address: Address, *, prepare: bool, pooled: bool = False) -> dict[str, Any]:
    options = dict(address)
    named = {"NAME": "dbname", "USER": "user", "PASSWORD": "password", "HOST": "host", "PORT": "port"}
    return {
        "ENGINE": "config.database",
        **{setting: options.pop(key, "") for setting, key in named.items()},
        "OPTIONS": options | ({"server_side_binding": True, "prepare_threshold": 2} if prepare else {}),
        # Each of the gateway's few threads keeps its connection: together they are the pool.
        "CONN_MAX_AGE": None,
        "CONN_HEALTH_CHECKS": True,
        "DISABLE_SERVER_SIDE_CURSORS": pooled or not prepare,
    }


def connect(address: Address, *, setting: str = "DATABASE_URL") -> psycopg.Connection[Any]:
    """A connection for a command, which can only stop if there is none."""
    try:
        return psycopg.connect(**address, autocommit=True)
    except (psycopg.OperationalError, psycopg.ProgrammingError) as error:
        reason = one_line(str(error).splitlines()[0].rpartition("failed: ")[2]).removeprefix("FATAL: ").rstrip(".")
        raise Failure(f"cannot reach {describe(address)}: {reason}. Check {setting}.") from None


def describe(address: Address) -> str:
    port = f":{address['port']}" if address.get("port") else ""
    return f"the database {address['dbname']} at {address.get('host', 'the local socket')}{port}"
