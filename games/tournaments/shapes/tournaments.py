"""A tournament, its invitation and its entrants, as the API shows them."""

from collections.abc import Mapping, Sequence
from uuid import UUID

from django.conf import settings
from rest_framework.serializers import (
    BooleanField,
    CharField,
    ChoiceField,
    DateTimeField,
    DictField,
    IntegerField,
    ListField,
)

from games import limits
from games.core.shapes import choices as of_games
from games.core.shapes.base import Json, Shape
from games.core.shapes.games import PlayerNameSerializer, player_name_shape
from games.core.shapes.terms import TermsSerializer, terms_shape
from games.core.terms import Policy, Terms
from games.models import Entrant, Game, Tournament
from games.tournaments.shapes import choices
from rules import referee
from rules.registry import variant_for

BINDING = Policy(may_abort=False, may_take_back=False, no_show_loses=True)


def terms_of(row: Tournament, start: int = 0) -> Terms:
    """`start` says which of the variant's starts, if the tournament has no position of its own."""
    return Terms(
        variant=row.variant,
        initial_fen=row.initial_fen or variant_for(row.variant).start_at(start),
        draw_rules=row.draw_rules,
        visibility=row.visibility,
        time_control=row.time_control,
        on_timeout=row.on_timeout,
        allow_vacation=row.allow_vacation,
        policy=BINDING,
        club_id=row.club_id,
        rated=row.rated,
    )


def capacity_of(row: Tournament) -> int:
    is_one_group = row.group_size is None and row.teams is None
    return row.max_players or (limits.PLAYERS_PER_GROUP if is_one_group else limits.PLAYERS_PER_TOURNAMENT)


def team_of(row: Tournament, entrant: Entrant) -> str | None:
    return None if entrant.team is None or row.teams is None else str(row.teams[entrant.team])


class TournamentInvitationSerializer(TermsSerializer):
    """What to show before someone enters: every term. Entering a club's tournament joins that club."""

    id = CharField()
    name = CharField(help_text="Plain text.")
    status = ChoiceField(choices.STATUSES)
    organiser = PlayerNameSerializer()
    club_name = CharField(allow_null=True)
    initial_fen = CharField(allow_null=True, help_text="Null where a start is drawn for each pair, as in Chess960.")
    board = DictField(child=ChoiceField(of_games.PIECES), help_text="The pieces of `initial_fen`, by square.")
    turn = ChoiceField(of_games.COLORS, help_text="Who moves first.")
    format = ChoiceField(choices.FORMATS)
    teams = ListField(child=CharField(), allow_null=True, help_text="The two names in a `team_match`.")
    games_per_pair = IntegerField()
    pace = ChoiceField(choices.PACES)
    group_size = IntegerField(allow_null=True, help_text="Null for one group.")
    advance = IntegerField(help_text="How many of each group go on.")
    tie_breaks = ListField(child=ChoiceField(choices.TIE_BREAKS))
    starts_at = DateTimeField(allow_null=True, help_text="It starts by itself then.")
    max_players = IntegerField(allow_null=True, help_text="It starts by itself with so many.")
    capacity = IntegerField(help_text="`max_players`, or else the server's limit.")
    player_count = IntegerField(help_text="Those who withdrew after the start still count.")


def invitation_shape(row: Tournament) -> Json:
    variant, terms = variant_for(row.variant), terms_of(row)
    example = Game(**terms.columns())
    is_drawn = row.initial_fen is None and variant.start_count > 1
    return terms_shape(example, may_be_damaged=False) | {
        "id": row.id,
        "name": row.name,
        "status": row.status,
        "organiser": player_name_shape(row.organiser_id, row.organiser.name),
        "club_name": row.club.name if row.club else None,
        "initial_fen": None if is_drawn else example.initial_fen,
        "board": {} if is_drawn else referee.board_of(variant, example.initial_fen),
        "turn": variant.turn(example.initial_fen),
        "format": row.format,
        "teams": row.teams,
        "games_per_pair": row.games_per_pair,
        "pace": row.pace,
        "group_size": row.group_size,
        "advance": row.advance,
        "tie_breaks": row.tie_breaks,
        "starts_at": row.starts_at,
        "max_players": row.max_players,
        "capacity": capacity_of(row),
        "player_count": row.player_count,
    }


class TournamentInviteSerializer(Shape):
    """Whoever has it can enter."""

    code = CharField(help_text="For `getTournamentInvite` and `acceptTournamentInvite`.")
    url = CharField(help_text="The link to share.")


class MyPartSerializer(Shape):
    """What I am in a tournament."""

    entered = BooleanField(help_text="It stays true after a withdrawal from a tournament that has started.")
    withdrawn = BooleanField()
    sits_out = BooleanField(help_text="The other team has nobody on my board.")
    team = CharField(allow_null=True)
    is_organiser = BooleanField()


class TournamentSerializer(TournamentInvitationSerializer):
    """A tournament as it stands."""

    version = IntegerField(help_text="Grows when it, its entrants, its table or its list of games may have changed.")
    url = CharField(help_text="Its page.")
    invite = TournamentInviteSerializer(allow_null=True, help_text="Only for the organiser.")
    you = MyPartSerializer()
    stage = IntegerField(allow_null=True, help_text="The latest, from 1. Null before the start.")
    round = IntegerField(allow_null=True, help_text="The latest of that stage. Null unless the pace is `by_round`.")
    rounds = IntegerField(allow_null=True, help_text="How many that stage has.")
    winners = PlayerNameSerializer(many=True, help_text="Once `finished`. In a match, the winning team's players.")
    winning_team = CharField(allow_null=True, help_text="Null in a drawn match.")
    cancel_reason = ChoiceField(choices.CANCEL_REASONS, allow_null=True)
    created_at = DateTimeField()
    started_at = DateTimeField(allow_null=True)
    ended_at = DateTimeField(allow_null=True)


def tournament_shape(row: Tournament, viewer_id: UUID | None, mine: Entrant | None, winners: Sequence[Entrant]) -> Json:
    is_organiser = viewer_id == row.organiser_id
    invite = {"code": row.invite_code, "url": f"{settings.PUBLIC_URL}/ti/{row.invite_code}"}
    return invitation_shape(row) | {
        "version": row.version,
        "url": f"{settings.PUBLIC_URL}/t/{row.id}",
        "invite": invite if is_organiser else None,
        "you": {
            "entered": mine is not None and mine.withdrawn_in != Entrant.BEFORE_START,
            "withdrawn": mine is not None and mine.withdrawn_in is not None,
            "sits_out": mine is not None and mine.sits_out,
            "team": team_of(row, mine) if mine else None,
            "is_organiser": is_organiser,
        },
        "stage": row.stage or None,
        "round": (row.round or None) if row.is_by_round else None,
        "rounds": row.rounds or None,
        "winners": [player_name_shape(each.player_id, each.player.name) for each in winners],
        "winning_team": team_of(row, winners[0]) if winners else None,
        "cancel_reason": row.cancel_reason,
        "created_at": row.created_at,
        "started_at": row.started_at,
        "ended_at": row.ended_at,
    }


class EntrantSerializer(Shape):
    """A player who has entered a tournament."""

    player = PlayerNameSerializer()
    namesake = IntegerField(allow_null=True, help_text="A number to show after a name that looks like another's.")
    team = CharField(allow_null=True)
    withdrawn = BooleanField()
    sits_out = BooleanField(help_text="The other team has nobody on their board.")
    entered_at = DateTimeField()


def entrant_shape(row: Tournament, entrant: Entrant, namesakes: Mapping[str, int]) -> Json:
    return {
        "player": player_name_shape(entrant.player_id, entrant.player.name),
        "namesake": namesakes.get(str(entrant.player_id)),
        "team": team_of(row, entrant),
        "withdrawn": entrant.withdrawn_in is not None,
        "sits_out": entrant.sits_out,
        "entered_at": entrant.entered_at,
    }
