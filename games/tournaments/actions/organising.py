"""What an organiser does to a tournament as a whole: make it, correct it, start it, withdraw a player, call it off."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime
from typing import Any
from uuid import UUID

from django.conf import settings

from games import limits
from games.clubs.actions.upkeep import new_code
from games.clubs.queries.clubs import role_in
from games.core import start as game_start
from games.core.change import Change, changing
from games.core.clubs import check_club
from games.core.guards import lock_player
from games.core.terms import Terms
from games.errors import ErrorCode, Refused, invalid
from games.models import AuditEntry, FeedEntry, Membership, NewsItem, Player, Tournament
from games.review.actions.audit import Authority, CannotRule
from games.tournaments.actions import absences, stages, telling, withdrawals
from games.tournaments.actions.entering import require_live, takes_entries
from games.tournaments.actions.locking import lock_as_organiser, lock_tournament, save_tournament
from rules import referee
from rules.registry import variant_for
from rules.text import Text

Action = AuditEntry.Action
Status = Tournament.Status

TOO_MANY = Text("You have reached the limit of tournaments that you can organise at once ({limit}).")
NOT_AHEAD = Text("Choose a time in the future, within a year.")
HAS_BEGUN = Text("This tournament has begun, and can no longer be changed.")
TOO_FEW = Text("A tournament needs at least two players.")
EMPTY_TEAM = Text("Each team needs at least one player.")


def create_tournament(*, player: Player, name: str, terms: Terms, options: Mapping[str, Any]) -> Tournament:
    """`options` are the tournament's own columns, from `format` to `max_players`."""
    columns = replace(terms, initial_fen=_playable(terms)).columns()
    own = {each.attname for each in Tournament._meta.concrete_fields}
    with changing() as change:
        player = lock_player(change, player)
        _require_may_organise(player, terms.club_id)
        _require_ahead(change, starts_at := options.get("starts_at"))
        tournament = Tournament.objects.create(
            name=name,
            organiser=player,
            invite_code=new_code(),
            created_at=change.now,
            due_at=starts_at,
            **{column: value for column, value in columns.items() if column in own},
            **options,
        )
        change.news.show([player.id], FeedEntry.Type.TOURNAMENT, tournament.id)
        if terms.club_id:
            check_club(terms.club_id)
    return tournament


def _playable(terms: Terms) -> str | None:
    """A set position is refused now, and not when the first round is due."""
    if terms.initial_fen is None:
        return None
    history = game_start.opening(terms)
    if referee.assess(variant_for(terms.variant), history, search=False).outcome:
        raise Refused(ErrorCode.INVALID_POSITION)
    return history.initial_fen


def _require_may_organise(player: Player, club_id: UUID | None) -> None:
    # Entering joins the club, so only those who hold the club's own link may make one.
    if club_id and (role := role_in(club_id, player.id)) != Membership.Role.ORGANISER:
        raise Refused(ErrorCode.NOT_AN_ORGANISER if role else ErrorCode.NOT_FOUND)
    most = limits.LIVE_TOURNAMENTS_PER_PLAYER
    if settings.RATE_LIMITS and player.organised.filter(status__in=Tournament.LIVE).count() >= most:
        raise Refused(ErrorCode.LIMIT_REACHED, TOO_MANY, limit=most)


def _require_ahead(change: Change, starts_at: datetime | None) -> None:
    if starts_at and not change.now < starts_at <= change.now + limits.LATEST_START:
        raise invalid("starts_at", NOT_AHEAD)


def correct(
    *,
    player: Player,
    tournament_id: UUID,
    name: str | None = None,
    starts_at: datetime | None = None,
    clear_starts_at: bool = False,
) -> Tournament:
    """Only before the start, since each game carries a copy of the name."""
    with changing() as change:
        tournament = _lock_before_start(change, player, tournament_id)
        _require_ahead(change, starts_at)
        wanted = name or tournament.name, None if clear_starts_at else starts_at or tournament.starts_at
        if wanted != (tournament.name, tournament.starts_at):
            tournament.name, tournament.starts_at = wanted
            save_tournament(change, tournament, is_urgent=True)
    return tournament


def replace_link(*, player: Player, tournament_id: UUID) -> Tournament:
    with changing() as change:
        tournament = _lock_before_start(change, player, tournament_id)
        tournament.invite_code = new_code()
        save_tournament(change, tournament)
    return tournament


def _lock_before_start(change: Change, player: Player, tournament_id: UUID) -> Tournament:
    tournament = lock_as_organiser(change, player, tournament_id)
    require_live(tournament)
    if not takes_entries(change, tournament):
        raise Refused(ErrorCode.TOO_LATE, HAS_BEGUN)
    return tournament


def start(*, player: Player, tournament_id: UUID) -> Tournament:
    """Starting again changes nothing."""
    with changing() as change:
        tournament = lock_as_organiser(change, player, tournament_id)
        require_live(tournament)
        if tournament.status == Status.OPEN:
            absences.settle_absences(change, tournament)
            if not stages.can_begin(tournament):
                raise Refused(ErrorCode.NOT_ALLOWED, EMPTY_TEAM if tournament.teams else TOO_FEW)
            stages.begin(change, tournament)
            save_tournament(change, tournament, is_urgent=True)
    return tournament


def cancel(*, player: Player, tournament_id: UUID, reason: str = "") -> Tournament:
    """Cancelling again changes nothing."""
    with changing() as change:
        tournament = lock_as_organiser(change, player, tournament_id)
        if tournament.status != Status.CANCELLED:
            require_live(tournament)
            withdrawals.cancel(change, tournament, Tournament.CancelReason.ORGANISER, reason)
            tournament.entrants.filter(player=player).update(untold=None)
            _sign(change, tournament, Action.CANCEL_TOURNAMENT, reason)
            save_tournament(change, tournament, is_urgent=True)
    return tournament


def cancel_as_arbiter(by: Authority, tournament_id: UUID) -> None:
    with changing() as change:
        tournament = lock_tournament(change, tournament_id)
        if tournament.status not in Tournament.LIVE:
            raise CannotRule("This tournament is already over.")
        why = Tournament.CancelReason.ARBITER
        withdrawals.cancel(change, tournament, why, by.reason)
        told = {"cancel_reason": why.value, "reason": by.reason}
        telling.tell_organiser(change, tournament, NewsItem.Kind.TOURNAMENT_CANCELLED, **told)
        by.sign(change, Action.CANCEL_TOURNAMENT, tournament_id=tournament.id)
        save_tournament(change, tournament, is_urgent=True)


def withdraw_player(*, player: Player, tournament_id: UUID, other_id: UUID, reason: str = "") -> Tournament:
    """Withdrawing them again changes nothing."""
    with changing() as change:
        tournament = lock_as_organiser(change, player, tournament_id)
        entrant = tournament.entrants.filter(player=other_id).first()
        if entrant is None:
            raise Refused(ErrorCode.NOT_FOUND)
        if entrant.withdrawn_in is None:
            require_live(tournament)
            withdrawals.withdraw(change, tournament, entrant, may_return=False)
            telling.tell(change, tournament, other_id, NewsItem.Kind.TOURNAMENT_WITHDRAWN, reason=reason)
            _sign(change, tournament, Action.WITHDRAW, reason, other_id)
            save_tournament(change, tournament)
    return tournament


def _sign(change: Change, tournament: Tournament, action: Action, reason: str, player_id: UUID | None = None) -> None:
    AuditEntry.objects.create(
        at=change.now,
        organiser_id=tournament.organiser_id,
        tournament_id=tournament.id,
        action=action,
        reason=reason,
        player_id=player_id,
    )
