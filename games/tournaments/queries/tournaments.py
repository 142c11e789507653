"""Reading tournaments, their entrants and their games, on behalf of a viewer."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from typing import Any
from uuid import UUID

from django.db.models import Q, QuerySet

from games import limits
from games.clubs.queries.clubs import require_member
from games.core.shapes.base import Json
from games.db import database
from games.errors import ErrorCode, Refused
from games.models import Entrant, Game, Tournament
from games.tournaments.shapes.tournaments import tournament_shape


def _visible(viewer_id: UUID | None) -> QuerySet[Tournament]:
    return Tournament.objects.visible_to(viewer_id).select_related("organiser", "club")


def visible_tournament(tournament_id: UUID, viewer_id: UUID | None) -> Tournament:
    if row := _visible(viewer_id).filter(id=tournament_id).first():
        return row
    raise Refused(ErrorCode.NOT_FOUND)


def invited_to(code: str) -> Tournament:
    found = Tournament.objects.filter(invite_code=code).select_related("organiser", "club")
    if code.isascii() and code.isprintable() and (row := found.first()):
        return row
    raise Refused(ErrorCode.NOT_FOUND)


def tournaments_of(
    player_id: UUID, *, club: UUID | None, status: str | None, after: UUID | None, limit: int
) -> list[Tournament]:
    """The player's own, or a club's. Newest first."""
    if club:
        # A public table shows its club's id, which must not lead to the addresses of the club's other tournaments.
        require_member(club, player_id)
    rows = Tournament.objects.filter(club=club) if club else Tournament.objects.organised_or_entered_by(player_id)
    if status:
        rows = rows.filter(status=status)
    if after:
        made = Tournament.objects.filter(id=after).values("created_at")[:1]
        rows = rows.filter(Q(created_at__lt=made) | Q(created_at=made, id__lt=after))
    return list(rows.select_related("organiser", "club").order_by("-created_at", "-id")[:limit])


def tournaments_shown(rows: Sequence[Tournament], viewer_id: UUID | None) -> list[Json]:
    entrants = Entrant.objects.filter(tournament__in=rows)
    mine = {each.tournament_id: each for each in entrants.filter(player=viewer_id)} if viewer_id else {}
    winners_of = {row.id: row.winners for row in rows}
    winners = defaultdict(list)
    for each in entrants.filter(player__in=set().union(*winners_of.values())).select_related("player").order_by("id"):
        if str(each.player_id) in winners_of[each.tournament_id]:
            winners[each.tournament_id].append(each)
    return [tournament_shape(row, viewer_id, mine.get(row.id), winners[row.id]) for row in rows]


def tournaments_for_sync(player_id: UUID, tournament_ids: Collection[UUID]) -> dict[UUID, Json]:
    return {
        each["id"]: each
        for each in tournaments_shown(list(_visible(player_id).filter(id__in=tournament_ids)), player_id)
    }


def entrants_of(tournament: Tournament, *, after: int, limit: int) -> list[Entrant]:
    """In the order of entry, without those who were removed before the start."""
    rows = tournament.entrants.filter(id__gt=after).exclude(withdrawn_in=Entrant.BEFORE_START)
    return list(rows.select_related("player").order_by("id")[:limit])


def games_of(tournament: Tournament, filters: Mapping[str, Any], *, after: int, limit: int) -> list[tuple[int, Any]]:
    """The ids of pairings and their games, by stage, round, group and board."""
    rows = tournament.pairings.filter(game__isnull=False, id__gt=after)
    rows = rows.filter(**{name: filters[name] for name in ("stage", "group", "round") if name in filters})
    if "player" in filters:
        rows = rows.filter(Q(white=filters["player"]) | Q(black=filters["player"]))
    if "status" in filters:
        rows = rows.filter(game__status=filters["status"])
    if filters.get("stalled"):
        now = database.now()
        is_idle = Q(game__deadline=None, game__turn_started_at__lte=now - limits.STALLED_AFTER)
        rows = rows.filter(Q(game__deadline__lte=now) | is_idle, game__status=Game.Status.ACTIVE)
    return list(rows.order_by("id").values_list("id", "game")[:limit])
