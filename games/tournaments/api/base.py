"""What a tournament's endpoints share."""

from typing import TYPE_CHECKING

from django.http import HttpResponse

from games.rest.endpoint import Endpoint, answer
from games.rest.handling import Handling, Lane
from games.tournaments.queries.tournaments import tournaments_shown

if TYPE_CHECKING:
    from games.models import Tournament


class TournamentEndpoint(Endpoint):
    handling = Handling(Lane.PAGES)  # A draw or a table has thousands of pairings, and others wait for its lock.

    def tournament_answer(self, tournament: "Tournament", status: int = 200) -> HttpResponse:
        return answer(tournaments_shown([tournament], self.viewer_id)[0], status)
