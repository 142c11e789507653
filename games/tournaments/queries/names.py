"""Entrants' names, so that two of one name can be told apart."""

from uuid import UUID

from games.clubs.queries.names import namesakes
from games.models import Entrant, Membership, Tournament
from rules.text import Text

ERASED = Text("Former player")


def _entered(tournament: Tournament) -> list[tuple[UUID, str]]:
    entered = tournament.entrants.exclude(withdrawn_in=Entrant.BEFORE_START)
    return list(entered.order_by("id").values_list("player", "player__name"))


def namesakes_in(tournament: Tournament) -> dict[str, int]:
    """By player id. The numbers are those of the club, if it knows them all, and otherwise the order of entry."""
    numbers = namesakes([(player_id, place, name) for place, (player_id, name) in enumerate(_entered(tournament), 1)])
    if not (numbers and tournament.club_id):
        return numbers
    members = Membership.objects.filter(club=tournament.club_id, player__in=numbers).values_list("player", "number")
    return {str(player_id): number for player_id, number in members} if len(members) == len(numbers) else numbers


def names_in(tournament: Tournament, language: str) -> dict[UUID, str]:
    """Every entrant, in the order of entry, as they are to be shown: "Ola #2"."""
    numbers = namesakes_in(tournament)

    def shown(player_id: UUID, name: str) -> str:
        number = numbers.get(str(player_id))
        return (name or ERASED.say(language)) + (f" #{number}" if number else "")

    return {player_id: shown(player_id, name) for player_id, name in _entered(tournament)}
