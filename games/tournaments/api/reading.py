"""Reading a tournament's entrants, games, table and rulings."""

from collections.abc import Sequence
from uuid import UUID

from django.http import HttpResponse
from rest_framework.request import Request

from games.core.expansions import games_that_fit
from games.core.shapes.base import Shown, page_of
from games.core.shapes.games import GameSerializer
from games.db.isolation import one_moment
from games.rest import paging
from games.rest.endpoint import Access, answer
from games.rest.routes import routes_of
from games.rest.schema.operations import operation
from games.rest.schema.tags import Tag
from games.tournaments.api.base import TournamentEndpoint
from games.tournaments.api.input import StandingsQuery, TournamentGamesQuery
from games.tournaments.queries import standings
from games.tournaments.queries import tournaments as queries
from games.tournaments.queries.names import namesakes_in
from games.tournaments.queries.rulings import rulings_of, rulings_shown
from games.tournaments.shapes.rulings import TournamentRulingSerializer
from games.tournaments.shapes.standings import StandingsSerializer
from games.tournaments.shapes.tournaments import EntrantSerializer, entrant_shape


class EntrantsView(TournamentEndpoint):
    access = {"GET": Access.VIEWER}

    @operation("listEntrants", {200: page_of(EntrantSerializer)}, query=paging.PageQuery)
    def get(self, request: Request, tournament_id: UUID) -> HttpResponse:
        """List a tournament's players, in the order of entry."""
        query, tournament = self.query(paging.PageQuery), queries.visible_tournament(tournament_id, self.viewer_id)
        namesakes = namesakes_in(tournament)
        return paging.page(
            request,
            queries.entrants_of(tournament, after=query.get("cursor", 0), limit=query["limit"] + 1),
            query["limit"],
            show=lambda entrants: [entrant_shape(tournament, each, namesakes) for each in entrants],
            cursor_of=lambda entrant: entrant.id,
        )


class TournamentGamesView(TournamentEndpoint):
    access = {"GET": Access.VIEWER}

    @operation("listTournamentGames", {200: page_of(GameSerializer)}, query=TournamentGamesQuery)
    def get(self, request: Request, tournament_id: UUID) -> HttpResponse:
        """List a tournament's games, by stage, round, group and board."""
        query, tournament = self.query(TournamentGamesQuery), queries.visible_tournament(tournament_id, self.viewer_id)

        def show(pairings: Sequence[tuple[int, UUID]]) -> Shown:
            return games_that_fit([game_id for _, game_id in pairings], self.viewer_id)

        found = queries.games_of(tournament, query, after=query.get("cursor", 0), limit=query["limit"] + 1)
        return paging.page(request, found, query["limit"], show=show, cursor_of=lambda pairing: pairing[0])


class StandingsView(TournamentEndpoint):
    access = {"GET": Access.VIEWER}

    @operation("getStandings", {200: StandingsSerializer}, query=StandingsQuery)
    def get(self, request: Request, tournament_id: UUID) -> HttpResponse:
        """Read a tournament's table, with every cell of its crosstable.

        It follows a result within seconds, and is complete by the time that the tournament is `finished`.
        """
        query = self.query(StandingsQuery)
        skip, limit = min(query.get("cursor", 0), paging.LAST_PLACE), query["limit"]
        with one_moment():
            tournament = queries.visible_tournament(tournament_id, self.viewer_id)
            rows = standings.rows_of(
                tournament, stage=query.get("stage"), group=query.get("group"), skip=skip, limit=limit + 1
            )
            table = standings.table_shape(tournament, rows[:limit])
        return answer(table | {"next": paging.url_from(request, skip + limit) if len(rows) > limit else None})


class TournamentRulingsView(TournamentEndpoint):
    access = {"GET": Access.VIEWER}

    @operation("listTournamentRulings", {200: page_of(TournamentRulingSerializer)}, query=paging.PageQuery)
    def get(self, request: Request, tournament_id: UUID) -> HttpResponse:
        """List what the organiser and the arbiters have ruled in a tournament, newest first."""
        query, me = self.query(paging.PageQuery), self.viewer_id
        tournament = queries.visible_tournament(tournament_id, me)
        return paging.page(
            request,
            rulings_of(tournament, before=query.get("cursor"), limit=query["limit"] + 1),
            query["limit"],
            show=lambda entries: rulings_shown(entries, me),
            cursor_of=lambda entry: entry.id,
        )


routes = routes_of(
    Tag.TOURNAMENTS,
    {
        "tournaments/<uuid:tournament_id>/players": EntrantsView,
        "tournaments/<uuid:tournament_id>/games": TournamentGamesView,
        "tournaments/<uuid:tournament_id>/standings": StandingsView,
        "tournaments/<uuid:tournament_id>/rulings": TournamentRulingsView,
    },
)
