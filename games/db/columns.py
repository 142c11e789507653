"""A model's columns in a hand-written SELECT, and the way from its row back to an instance."""

from collections.abc import Sequence
from typing import Any, Generic, TypeVar

import orjson
from django.db import DEFAULT_DB_ALIAS, models
from django.db.models.base import ModelState

M = TypeVar("M", bound=models.Model)


class Columns(Generic[M]):
    def __init__(self, model: type[M], alias: str) -> None:
        fields = model._meta.concrete_fields
        self.sql = ", ".join(f'{alias}."{field.column}"' for field in fields)
        self.count = len(fields)
        self._model = model
        self._names = [field.attname for field in fields]
        self._json = [field.attname for field in fields if isinstance(field, models.JSONField)]

    def load(self, row: Sequence[Any]) -> M:
        """From the first values of a row. Filled in as unpickling does it, which is far quicker than `__init__`."""
        instance = self._model.__new__(self._model)
        values = vars(instance)
        values.update(zip(self._names, row, strict=False))
        for name in self._json:
            if values[name] is not None:
                values[name] = orjson.loads(values[name])
        instance._state = ModelState()
        instance._state.adding, instance._state.db = False, DEFAULT_DB_ALIAS
        return instance


def stored_bytes(column: str) -> models.Func:
    """The room that a column's value takes, once PostgreSQL has compressed it."""
    return models.Func(column, function="pg_column_size", output_field=models.IntegerField())
