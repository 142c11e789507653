"""A player's tournaments, for the export of their data."""

from collections import defaultdict
from uuid import UUID

from games.core.shapes.base import Json
from games.models import AuditEntry, Standing, Tournament
from games.tournaments.queries.rulings import rulings_shown
from games.tournaments.queries.tournaments import tournaments_shown


def tournaments_in_export(player_id: UUID) -> list[Json]:
    places: defaultdict[UUID, list[Json]] = defaultdict(list)
    figures = ("stage", "group", "rank", "played", "points", "wins", "sonneborn_berger")
    for row in Standing.objects.filter(entrant__player=player_id).order_by("stage"):
        places[row.tournament_id].append({name: getattr(row, name) for name in figures})
    rows = list(
        Tournament.objects.organised_or_entered_by(player_id).select_related("organiser", "club").order_by("created_at")
    )
    return [each | {"places": places[each["id"]]} for each in tournaments_shown(rows, player_id)]


def rulings_in_export(player_id: UUID) -> list[Json]:
    """Those that the player made as an organiser, and their own withdrawals. A game's rulings are in its timeline."""
    about = AuditEntry.objects.filter(player_id=player_id, tournament_id__isnull=False)
    entries = list((AuditEntry.objects.filter(organiser_id=player_id) | about).order_by("id"))
    return [
        each | {"tournament": entry.tournament_id}
        for entry, each in zip(entries, rulings_shown(entries, player_id), strict=True)
    ]
