"""Connections and migrations, for any PostgreSQL. This package is also our Django database backend."""
