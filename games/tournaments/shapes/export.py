"""Tournaments in the export of a player's data."""

from rest_framework.serializers import CharField, FloatField, IntegerField

from games.core.shapes.base import Shape
from games.tournaments.shapes.rulings import TournamentRulingSerializer
from games.tournaments.shapes.tournaments import TournamentSerializer


class ExportedPlaceSerializer(Shape):
    """My row in one stage's table."""

    stage = IntegerField()
    group = IntegerField()
    rank = IntegerField()
    played = IntegerField()
    points = FloatField()
    wins = IntegerField()
    sonneborn_berger = FloatField()


class ExportedTournamentSerializer(TournamentSerializer):
    """A tournament that I organise or have entered."""

    places = ExportedPlaceSerializer(many=True)


class ExportedRulingSerializer(TournamentRulingSerializer):
    """A ruling that I made as an organiser, or that withdrew me."""

    tournament = CharField(help_text="Its id.")
