"""The worker's part in clubs: it follows results, catches up on ratings, and brings clubs up to date."""

from django.db.models import QuerySet

from games.clubs.actions import ratings
from games.clubs.actions.upkeep import answer_checks
from games.core.clubs import check_club
from games.core.jobs import Job
from games.models import ClubCheck, Game, RatingList, ResultChange

CLUBS_PER_JOB = 50
BATCHES_PER_JOB = 50


def follow_result(change: ResultChange) -> None:
    found = Game.objects.filter(id=change.game_id, club__isnull=False)
    for club_id, variant, rated, is_open, started_at in found.values_list(
        "club", "variant", "rated", "open_challenge", "started_at"
    ):
        if started_at and rated:
            ratings.follow_game(club_id, variant, change.game_id)
        elif is_open and not started_at:
            check_club(club_id)


def _stale_lists() -> QuerySet[RatingList]:
    return RatingList.objects.filter(stale_from__isnull=False)


def catch_up_on_ratings() -> None:
    """In random order, so that a long list does not stand in front of the others."""
    for _ in range(BATCHES_PER_JOB):
        if (stale := _stale_lists().order_by("?").first()) is None:
            return
        ratings.catch_up(stale.id)


def check_clubs() -> None:
    for club_id in set(ClubCheck.objects.order_by("id").values_list("club", flat=True)[:CLUBS_PER_JOB]):
        answer_checks(club_id)


RESULT_FOLLOWERS = [follow_result]
JOBS = [
    Job("catch_up_on_ratings", catch_up_on_ratings, waiting=lambda: [_stale_lists()], lock="ratings"),
    Job("check_clubs", check_clubs, waiting=lambda: [ClubCheck.objects.all()], lock="clubs"),
]
