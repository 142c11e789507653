"""A connection can be cut at any byte. This one is too narrow a moment for a short run of faults to find."""

import socket
import struct
from concurrent.futures import ThreadPoolExecutor

import pytest
from django import db

from config.database.addresses import django_database


def message(kind, body):
    return kind + struct.pack("!i", len(body) + 4) + body


def answer_begin_and_die(listener):
    """Just enough of PostgreSQL's protocol."""
    settings = {"client_encoding": "UTF8", "server_version": "15.0", "TimeZone": "UTC"}
    greeting = b"".join(message(b"S", f"{name}\0{value}\0".encode()) for name, value in settings.items())
    with listener.accept()[0] as client:
        client.recv(4096)
        client.sendall(message(b"R", bytes(4)) + greeting + message(b"Z", b"I"))
        assert b"BEGIN" in client.recv(4096)
        client.sendall(message(b"C", b"BEGIN\0") + message(b"E", b"SFATAL\0C57P01\0Mterminating connection\0\0"))


def test_a_server_that_dies_just_after_answering_begin_is_unavailable_and_not_a_bug(django_db_blocker):
    with socket.create_server(("127.0.0.1", 0)) as listener, ThreadPoolExecutor() as threads:
        listener.settimeout(60)
        threads.submit(answer_begin_and_die, listener)
        address = {"host": "127.0.0.1", "port": listener.getsockname()[1], "dbname": "kingpost", "user": "kingpost"}
        database = django_database(address | {"sslmode": "disable", "gssencmode": "disable"}, prepare=False)
        connection = db.ConnectionHandler({"default": database})["default"]

        with django_db_blocker.unblock(), pytest.raises(db.OperationalError, match="BEGIN"):
            connection.set_autocommit(False)
            connection.cursor().execute("SELECT 1")
        connection.close()
