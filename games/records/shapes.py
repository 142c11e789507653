"""The answers to an upload and to a deletion, and what records call a game."""

from typing import Any

from rest_framework import serializers

EVENT = "Kingpost correspondence game"  # The Event tag of a game that is in no tournament.


class ImportedGameSerializer(serializers.Serializer[Any]):
    index = serializers.IntegerField(help_text="The game's place in the file, from 0.")
    id = serializers.CharField()
    variant = serializers.CharField()
    ply = serializers.IntegerField()
    fen = serializers.CharField()
    result = serializers.CharField(help_text="`1-0`, `0-1`, `1/2-1/2` or `*`.")
    duplicate = serializers.BooleanField(help_text="I had imported it before; `id` is that game's.")


class RefusedGameSerializer(serializers.Serializer[Any]):
    index = serializers.IntegerField()
    ply = serializers.IntegerField(allow_null=True, help_text="The refused move, from 1; null for any other fault.")
    detail = serializers.CharField()


class ImportWarningSerializer(serializers.Serializer[Any]):
    index = serializers.IntegerField(help_text="A game that was stored, but in which something was mended.")
    ply = serializers.IntegerField(allow_null=True, help_text="Where, from 1; null if it is not among the moves.")
    detail = serializers.CharField()


class ImportIdSerializer(serializers.Serializer[Any]):
    id = serializers.CharField()


class DeletedImportsSerializer(serializers.Serializer[Any]):
    deleted = serializers.ListField(child=serializers.CharField(), help_text="The games that this request deleted.")
    left = serializers.ListField(
        child=serializers.CharField(), help_text="Those that were too many moves for one request. Send them again."
    )


# A serializer's own `errors` is taken, so the class is built from a dictionary.
ImportReportSerializer = type(
    "ImportReport",
    (serializers.Serializer,),
    {
        "games": ImportedGameSerializer(many=True),
        "errors": RefusedGameSerializer(many=True),
        "warnings": ImportWarningSerializer(many=True),
        "warnings_left_out": serializers.IntegerField(help_text="How many more there were than an answer lists."),
    },
)
