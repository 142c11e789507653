"""Reading a tournament's audit trail. A reason is shown only to those whom it concerns."""

from collections.abc import Sequence
from uuid import UUID

from games.core.shapes.base import Json
from games.models import AuditEntry, Game, Player, Tournament
from games.tournaments.shapes.rulings import ruling_shape


def rulings_of(tournament: Tournament, *, before: int | None, limit: int) -> list[AuditEntry]:
    entries = AuditEntry.objects.filter(tournament_id=tournament.id).order_by("-id")
    return list((entries if before is None else entries.filter(id__lt=before))[:limit])


def rulings_shown(entries: Sequence[AuditEntry], viewer_id: UUID | None) -> list[Json]:
    games = {row.id: row for row in Game.objects.filter(id__in=[each.game_id for each in entries if each.game_id])}
    named = Player.objects.filter(id__in=[each.player_id for each in entries if each.player_id])
    names = dict(named.values_list("id", "name"))

    def show(entry: AuditEntry) -> Json:
        game = games.get(entry.game_id) if entry.game_id else None
        name = names.get(entry.player_id) if entry.player_id else None
        return ruling_shape(entry, game, name, with_reason=viewer_id is not None and _concerns(entry, game, viewer_id))

    return list(map(show, entries))


def _concerns(entry: AuditEntry, game: Game | None, player_id: UUID) -> bool:
    if player_id in (entry.organiser_id, entry.player_id, *(game.member_ids if game else ())):
        return True
    if entry.tournament_id and entry.action == AuditEntry.Action.CANCEL_TOURNAMENT:
        return Tournament.objects.organised_or_entered_by(player_id).filter(id=entry.tournament_id).exists()
    return False
