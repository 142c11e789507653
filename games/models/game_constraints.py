"""What the database itself holds true of a game's row, and the indexes on it."""

from django.db import models
from django.db.models import F, Q

from rules.values import DrawRules, Side

SIDES = [side.value for side in Side]


def _only_when(condition: Q, then: Q, name: str) -> models.CheckConstraint:
    return models.CheckConstraint(condition=~condition | then, name=name)


CONSTRAINTS = [
    models.CheckConstraint(
        condition=Q(
            status__in=["waiting", "active", "finished", "aborted"],
            turn__in=SIDES,
            winner__in=SIDES,
            draw_offered_by__in=SIDES,
            takeback_offered_by__in=SIDES,
            draw_rules__in=[rules.value for rules in DrawRules],
        ),
        name="game_has_known_values",
    ),
    models.CheckConstraint(condition=Q(first_ply__gte=0, ply__gte=F("first_ply")), name="game_ply_in_range"),
    models.CheckConstraint(condition=~Q(white=F("black")), name="game_has_two_different_players"),
    _only_when(
        Q(status="active", computer_level__isnull=True),
        Q(white__isnull=False, black__isnull=False),
        "active_game_has_both_players",
    ),
    _only_when(
        Q(computer_level__isnull=False),
        Q(rated=False, started_at__isnull=False, created_by__isnull=False)
        & (
            Q(created_by="white", white__isnull=False, black__isnull=True)
            | Q(created_by="black", black__isnull=False, white__isnull=True)
        ),
        "computer_game_has_one_player",
    ),
    _only_when(
        Q(status="waiting"),
        Q(white__isnull=True, black__isnull=False) | Q(white__isnull=False, black__isnull=True),
        "waiting_game_has_one_player",
    ),
    _only_when(~Q(status="finished"), Q(winner__isnull=True, termination__isnull=True), "only_finished_has_result"),
    # A record may leave its game undecided.
    _only_when(
        Q(status="finished", termination__isnull=True),
        Q(import_digest__isnull=False, winner__isnull=True),
        "finished_game_has_termination",
    ),
    models.CheckConstraint(
        condition=Q(status="aborted", abort_reason__isnull=False)
        | (~Q(status="aborted") & Q(abort_reason__isnull=True)),
        name="only_aborted_has_abort_reason",
    ),
    _only_when(
        ~Q(status="active"),
        Q(deadline__isnull=True, draw_offered_by__isnull=True, takeback_offered_by__isnull=True),
        "only_active_has_deadline_or_offers",
    ),
    _only_when(Q(rated=True) | Q(open_challenge=True), Q(club__isnull=False), "rated_or_open_game_has_club"),
    models.UniqueConstraint(fields=["invite_code"], condition=Q(invite_code__isnull=False), name="game_invite_code"),
    models.UniqueConstraint(
        fields=["imported_by", "import_digest"],
        condition=Q(imported_by__isnull=False),
        name="game_imported_once",
    ),
]

# Every move writes to each index that covers its game, so most of these cover few games.
INDEXES = [
    models.Index(fields=["due_at"], condition=Q(due_at__isnull=False), name="game_due"),
    models.Index(fields=["computer_due_at"], condition=Q(computer_due_at__isnull=False), name="game_computer_due"),
    models.Index(fields=["outage_seen"], condition=Q(deadline__isnull=False), name="game_running_clock"),
    models.Index(fields=["damaged_at"], condition=Q(damaged_at__isnull=False), name="game_damaged"),
    models.Index(fields=["challenged"], condition=Q(challenged__isnull=False), name="game_challenged"),
    models.Index(fields=["club", "status"], condition=Q(club__isnull=False), name="game_of_club"),
    models.Index(
        fields=["ended_at"], condition=Q(status="aborted", started_at__isnull=True), name="game_never_started"
    ),
]
