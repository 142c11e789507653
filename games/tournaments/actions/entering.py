"""Entering a tournament, and leaving it."""

from uuid import UUID

from django.conf import settings

from games import limits
from games.clubs.actions.members import join_club
from games.clubs.queries.clubs import role_in
from games.core.change import Change, changing
from games.core.guards import lock_player
from games.errors import ErrorCode, Refused, invalid
from games.models import Entrant, FeedEntry, Membership, Player, Tournament
from games.tournaments.actions import absences, stages, withdrawals
from games.tournaments.actions.locking import lock_tournament, save_tournament
from games.tournaments.actions.running import begin_by_itself
from games.tournaments.queries.tournaments import invited_to, visible_tournament
from games.tournaments.shapes.tournaments import capacity_of
from rules.text import Text

ENTRIES_CLOSED = Text("This tournament takes no more entries.")
IS_OVER = Text("This tournament is over.")
IS_FULL = Text("This tournament has reached its limit of players ({limit}).")
TOO_MANY_ENTRIES = Text("You have reached the limit of tournaments that you can play at once ({limit}).")
WAS_REMOVED = Text("The organiser removed you from this tournament.")
NEEDS_THE_LINK = Text("To enter this tournament, ask its organiser for the link.")
MEMBERS_ONLY = Text("Only members of its club can enter this tournament.")
NO_TEAMS = Text("This tournament has no teams.")
NO_SUCH_TEAM = Text("Choose one of the teams: {first} or {second}.")
LAST_PLACE_IS_KEPT = Text("The last place is kept for the other team, which has no player yet.")


def accept_invitation(*, player: Player, code: str, team: str | None = None) -> Tournament:
    seen = invited_to(code)
    with changing():
        tournament = _enter(player, seen, team)
        # The link may have been replaced during the wait for the lock.
        if tournament.invite_code != code:
            raise Refused(ErrorCode.NOT_FOUND)
    return tournament


def enter(*, player: Player, tournament_id: UUID, team: str | None = None) -> Tournament:
    """With no link, for the organiser and the club's members."""
    seen = visible_tournament(tournament_id, player.id)
    is_member = seen.club_id is not None and role_in(seen.club_id, player.id) is not None
    if not (is_member or seen.organiser_id == player.id or seen.entrants.filter(player=player).exists()):
        raise Refused(ErrorCode.NOT_ALLOWED, NEEDS_THE_LINK)
    return _enter(player, seen, team)


def _enter(player: Player, seen: Tournament, team_name: str | None) -> Tournament:
    """Entering again changes nothing, or only the team."""
    team = _team_named(seen, team_name)
    with changing() as change:
        player = lock_player(change, player)
        # A club is locked before a tournament. If the entry is then refused, the joining is undone with it.
        if seen.status == Tournament.Status.OPEN and not seen.entrants.filter(player=player).exists():
            _join_its_club(player, seen)
        tournament = lock_tournament(change, seen.id)
        entrant = tournament.entrants.filter(player=player).first()
        if entrant and entrant.withdrawn_in == Entrant.BEFORE_START:
            raise Refused(ErrorCode.NOT_ALLOWED, WAS_REMOVED)
        if entrant and entrant.withdrawn_in is None and team in (None, entrant.team):
            return tournament
        if not takes_entries(change, tournament):
            raise Refused(ErrorCode.TOO_LATE, ENTRIES_CLOSED)
        if entrant:
            entrant.team = team
            entrant.save()
        else:
            _add(change, tournament, player, team)
        save_tournament(change, tournament, is_urgent=tournament.status != Tournament.Status.OPEN)
    return tournament


def takes_entries(change: Change, tournament: Tournament) -> bool:
    """They close on its date, whether or not the worker has come by."""
    is_due = tournament.starts_at is not None and tournament.starts_at <= change.now
    return tournament.status == Tournament.Status.OPEN and not is_due


def _team_named(tournament: Tournament, name: str | None) -> int | None:
    if name is None:
        return None
    if tournament.teams is None:
        raise invalid("team", NO_TEAMS)
    names = [each.casefold() for each in tournament.teams]
    if name.casefold() not in names:
        raise invalid("team", NO_SUCH_TEAM, first=tournament.teams[0], second=tournament.teams[1])
    return names.index(name.casefold())


def _join_its_club(player: Player, tournament: Tournament) -> None:
    if tournament.club_id is None or role_in(tournament.club_id, player.id):
        return
    # Someone who no longer runs the club must not go on letting people in.
    if role_in(tournament.club_id, tournament.organiser_id) != Membership.Role.ORGANISER:
        raise Refused(ErrorCode.NOT_ALLOWED, MEMBERS_ONLY)
    join_club(player=player, club_id=tournament.club_id)


def _add(change: Change, tournament: Tournament, player: Player, team: int | None) -> None:
    if tournament.player_count >= (capacity := capacity_of(tournament)):
        raise Refused(ErrorCode.LIMIT_REACHED, IS_FULL, limit=capacity)
    playing = player.entries.filter(withdrawn_in=None, tournament__status__in=Tournament.LIVE)
    if settings.RATE_LIMITS and playing.count() >= limits.LIVE_TOURNAMENTS_PER_PLAYER:
        raise Refused(ErrorCode.LIMIT_REACHED, TOO_MANY_ENTRIES, limit=limits.LIVE_TOURNAMENTS_PER_PLAYER)
    if tournament.teams and team is None:
        teams = list(tournament.entrants.filter(withdrawn_in=None).values_list("team", flat=True))
        team = min((0, 1), key=teams.count)
    Entrant.objects.create(tournament=tournament, player=player, team=team, entered_at=change.now)
    tournament.player_count += 1
    change.news.show([player.id], FeedEntry.Type.TOURNAMENT, tournament.id)
    if tournament.player_count == capacity:
        absences.settle_absences(change, tournament)
    if tournament.player_count == capacity and tournament.status == Tournament.Status.OPEN:
        if not stages.can_begin(tournament):
            raise Refused(ErrorCode.NOT_ALLOWED, LAST_PLACE_IS_KEPT)
        if tournament.max_players:
            begin_by_itself(change, tournament)


def leave(*, player: Player, tournament_id: UUID) -> Tournament:
    """Leaving again changes nothing."""
    with changing() as change:
        lock_player(change, player)
        tournament = lock_tournament(change, visible_tournament(tournament_id, player.id).id)
        if entrant := tournament.entrants.filter(player=player, withdrawn_in=None).first():
            require_live(tournament)
            withdrawals.withdraw(change, tournament, entrant)
            save_tournament(change, tournament)
    return tournament


def require_live(tournament: Tournament) -> None:
    if tournament.status not in Tournament.LIVE:
        raise Refused(ErrorCode.TOO_LATE, IS_OVER)
