"""Making, listing and reading tournaments, and what an organiser does to one."""

from uuid import UUID

from django.http import HttpResponse
from rest_framework.request import Request

from games import limits
from games.core.shapes.base import page_of
from games.core.shapes.games import GameSerializer
from games.core.terms import Terms
from games.errors import ErrorCode
from games.rest import paging
from games.rest.endpoint import Access
from games.rest.fields import Input
from games.rest.routes import routes_of
from games.rest.schema.operations import operation
from games.rest.schema.tags import Tag
from games.tournaments.actions import organising, rulings
from games.tournaments.api.base import TournamentEndpoint
from games.tournaments.api.input import (
    OPTIONS,
    Cancellation,
    NewRuling,
    NewTournament,
    TournamentChange,
    TournamentsQuery,
)
from games.tournaments.queries.tournaments import tournaments_of, tournaments_shown, visible_tournament
from games.tournaments.shapes.tournaments import TournamentSerializer


class TournamentsView(TournamentEndpoint):
    rate_limits = {"POST": limits.NEW_TOURNAMENTS}

    @operation(
        "listTournaments", {200: page_of(TournamentSerializer)}, query=TournamentsQuery, refusals=[ErrorCode.NOT_FOUND]
    )
    def get(self, request: Request) -> HttpResponse:
        """List the tournaments that I organise or have entered, or a club's. Newest first."""
        query, me = self.query(TournamentsQuery), self.player.id
        found = tournaments_of(
            me, club=query.get("club"), status=query.get("status"), after=query.get("cursor"), limit=query["limit"] + 1
        )
        return paging.page(
            request, found, query["limit"], show=lambda rows: tournaments_shown(rows, me), cursor_of=lambda row: row.id
        )

    @operation(
        "createTournament",
        {201: TournamentSerializer},
        body=NewTournament,
        example={"name": "Winter cup", "variant": "chess", "games_per_pair": 2},
        refusals=[ErrorCode.NOT_FOUND, ErrorCode.NOT_AN_ORGANISER, ErrorCode.INVALID_POSITION, ErrorCode.LIMIT_REACHED],
    )
    def post(self, request: Request) -> HttpResponse:
        """Create a tournament. I organise it, and play only if I enter it."""
        body = self.body(NewTournament)
        name, club_id = body.pop("name"), body.pop("club", None)
        options = {option: body.pop(option, default) for option, default in OPTIONS.items()}
        made = organising.create_tournament(
            player=self.player, name=name, terms=Terms(**body, club_id=club_id), options=options
        )
        return self.tournament_answer(made, 201)


class TournamentView(TournamentEndpoint):
    access = {"GET": Access.VIEWER}
    rate_limits = {"PATCH": limits.TOURNAMENT_CHANGES}

    @operation("getTournament", {200: TournamentSerializer})
    def get(self, request: Request, tournament_id: UUID) -> HttpResponse:
        """Read a tournament.

        A `private` one is for its organiser, its entrants and its club's members; a `link` one is for anyone who has
        its id. The same holds for its entrants, its table and its games.
        """
        return self.tournament_answer(visible_tournament(tournament_id, self.viewer_id))

    @operation(
        "updateTournament",
        {200: TournamentSerializer},
        body=TournamentChange,
        example={"name": "Winter cup 2030"},
        refusals=[ErrorCode.NOT_AN_ORGANISER, ErrorCode.TOO_LATE],
    )
    def patch(self, request: Request, tournament_id: UUID) -> HttpResponse:
        """As the organiser, correct a tournament's name or date before it starts. Its other terms are fixed."""
        body = self.body(TournamentChange)
        return self.tournament_answer(organising.correct(player=self.player, tournament_id=tournament_id, **body))


class TournamentLinkView(TournamentEndpoint):
    rate_limits = {"POST": limits.TOURNAMENT_CHANGES}

    @operation(
        "replaceTournamentInvite",
        {200: TournamentSerializer},
        refusals=[ErrorCode.NOT_AN_ORGANISER, ErrorCode.TOO_LATE],
    )
    def post(self, request: Request, tournament_id: UUID) -> HttpResponse:
        """Replace the link to enter, before the start. The old one stops working, and those who have entered stay."""
        self.body(Input)
        return self.tournament_answer(organising.replace_link(player=self.player, tournament_id=tournament_id))


class StartTournamentView(TournamentEndpoint):
    @operation(
        "startTournament",
        {200: TournamentSerializer},
        refusals=[ErrorCode.NOT_AN_ORGANISER, ErrorCode.NOT_ALLOWED, ErrorCode.TOO_LATE],
    )
    def post(self, request: Request, tournament_id: UUID) -> HttpResponse:
        """Close the entries and make the draw. The games follow within seconds."""
        self.body(Input)
        return self.tournament_answer(organising.start(player=self.player, tournament_id=tournament_id))


class CancelTournamentView(TournamentEndpoint):
    @operation(
        "cancelTournament",
        {200: TournamentSerializer},
        body=Cancellation,
        example={"reason": "The season is put off."},
        refusals=[ErrorCode.NOT_AN_ORGANISER, ErrorCode.TOO_LATE],
    )
    def post(self, request: Request, tournament_id: UUID) -> HttpResponse:
        """Call a tournament off, with its running games. Those that have ended keep their results."""
        body = self.body(Cancellation)
        return self.tournament_answer(organising.cancel(player=self.player, tournament_id=tournament_id, **body))


class RulingView(TournamentEndpoint):
    rate_limits = {"POST": limits.ORGANISERS_RULINGS}

    @operation(
        "ruleOnTournamentGame",
        {200: GameSerializer},
        body=NewRuling,
        example={"result": "1/2-1/2", "reason": "Agreed at the club."},
        refusals=[ErrorCode.NOT_AN_ORGANISER, ErrorCode.NOT_ALLOWED, ErrorCode.GAME_NOT_ACTIVE, ErrorCode.GAME_DAMAGED],
    )
    def post(self, request: Request, tournament_id: UUID, game_id: UUID) -> HttpResponse:
        """As the organiser, set a game's result or add time to a clock. Never in my own game.

        It may overrule a result, even in a finished tournament, but not an arbiter's. The table and the ratings
        follow within seconds.

        The answer is the game as a spectator sees it, so its `ruling.reason` is empty. `listTournamentRulings` gives
        me the reason.
        """
        body = self.body(NewRuling)
        body.update(player=self.player, tournament_id=tournament_id, game_id=game_id)
        return self.game_answer(rulings.set_result(**body) if "result" in body else rulings.give_time(**body))


routes = routes_of(
    Tag.TOURNAMENTS,
    {
        "tournaments": TournamentsView,
        "tournaments/<uuid:tournament_id>": TournamentView,
        "tournaments/<uuid:tournament_id>/invite": TournamentLinkView,
        "tournaments/<uuid:tournament_id>/start": StartTournamentView,
        "tournaments/<uuid:tournament_id>/cancel": CancelTournamentView,
        "tournaments/<uuid:tournament_id>/games/<uuid:game_id>/ruling": RulingView,
    },
)
