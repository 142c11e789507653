"""Rows as JSON, shared by responses and events."""

from collections.abc import Iterable, Mapping
from datetime import datetime
from typing import Any
from uuid import UUID

import orjson
from django.conf import settings

from games.models import Event, Game, Message, Move, Player
from games.models.snapshot import Snapshot
from rules import referee
from rules.history import Ply
from rules.values import Side, Step
from rules.variant import Variant

Json = dict[str, Any]

NOTIFICATION_KINDS = ("your_turn", "challenge", "offer", "message", "game_over", "reminder")


def encode(data: object) -> bytes:
    return orjson.dumps(data, option=orjson.OPT_UTC_Z)


def plain(data: object) -> Any:
    """With times and ids as the strings that the API shows, ready for a JSON column."""
    return orjson.loads(encode(data))


def turn_id(number: int) -> str:
    return f"{number:016x}"


def game(snapshot: Snapshot, viewer_id: UUID | None, *, expand: bool = False) -> Json:
    row, standing = snapshot.row, snapshot.standing
    you = row.side_of(viewer_id)
    active = row.status == Game.Status.ACTIVE
    shown = {
        "id": row.id,
        "version": row.version,
        "history_version": row.history_version,
        "variant": row.variant,
        "draw_rules": row.draw_rules,
        "visibility": row.visibility,
        "status": row.status,
        "winner": row.winner,
        "result": row.result,
        "termination": row.termination,
        "abort_reason": row.abort_reason,
        "ruling": row.ruling,
        "white": _seated(row.white_id, row.white_name),
        "black": _seated(row.black_id, row.black_name),
        "you": you,
        "created_by": row.created_by,
        "imported": row.imported,
        "initial_fen": row.initial_fen,
        "fen": row.fen,
        "ply": row.ply,
        "first_ply": row.first_ply,
        "turn": row.turn,
        "turn_id": turn_id(row.turn_id),
        "check": standing.check,
        "board": standing.board,
        "last_move": snapshot.last_move and move(snapshot.last_move, row),
        "legal_moves": standing.legal_moves if active else [],
        "draw": draw(standing, active=active, offered_by=row.draw_offered_by),
        "takeback_offered_by": row.takeback_offered_by,
        "time_control": row.time_control,
        "on_timeout": row.on_timeout,
        "allow_vacation": row.allow_vacation,
        "deadline": row.deadline,
        "clock": _clock(row),
        "invite": _invite(row) if you == row.created_by else None,
        "challenged": _seated(row.challenged_id, row.challenged_name),
        "rematch_id": row.rematch_id,
        "created_at": row.created_at,
        "updated_at": row.updated_at,
    }
    if expand:
        shown["legal_move_details"] = options(referee.options(row.rules, row.fen) if active else [])
    return shown


def move(row: Move, of: Game) -> Json:
    return {
        "ply": row.ply,
        "color": row.color,
        "move": row.move,
        "notation": row.notation,
        "fen": row.fen,
        "played_at": row.played_at or of.created_at,
        "conditional": row.conditional,
        "steps": steps(row.step_list),
    }


def steps(of_move: Iterable[Step]) -> list[Json]:
    return [
        {"from": origin, "to": target, "captures": captures, "becomes": becomes}
        for origin, target, captures, becomes in of_move
    ]


def options(plies: Iterable[Ply]) -> list[Json]:
    return [{"move": ply.move, "notation": ply.notation, "steps": steps(ply.steps), "fen": ply.fen} for ply in plies]


def draw(standing: referee.Standing, *, active: bool, offered_by: str | None = None) -> Json:
    return {
        "offered_by": offered_by,
        "claimable": standing.claimable if active else [],
        "counters": [{"rule": each.rule, "count": each.count, "limit": each.limit} for each in standing.counters],
    }


def position(standing: referee.Standing, ply: int, last: Ply | None) -> Json:
    outcome = standing.outcome
    return {
        "status": Game.Status.FINISHED.value if outcome else Game.Status.ACTIVE.value,
        "winner": outcome and outcome.winner,
        "termination": outcome and outcome.reason,
        "fen": standing.fen,
        "ply": ply,
        "turn": standing.turn,
        "check": standing.check,
        "board": standing.board,
        "last_move": last and {"ply": ply, "color": last.side, **options([last])[0]},
        "legal_moves": [] if outcome else standing.legal_moves,
        "draw": draw(standing, active=not outcome),
    }


def variant(rules: Variant, language: str) -> Json:
    return {
        "key": rules.key,
        "name": rules.name.say(language),
        "family": rules.family,
        "initial_fen": rules.start_fen,
        "board": referee.board_of(rules, rules.start_fen),
        "squares": rules.squares,
        "pieces": rules.pieces,
        "record_format": rules.record_format,
        "random_start": rules.start_count > 1,
        "rules": [paragraph.say(language) for paragraph in rules.rules],
    }


def invitation(row: Game) -> Json:
    inviter = row.free_side.opponent
    return {
        "inviter": _seated(row.player_id_of(inviter), row.name_of(inviter)),
        "variant": row.variant,
        "draw_rules": row.draw_rules,
        "time_control": row.time_control,
        "on_timeout": row.on_timeout,
        "allow_vacation": row.allow_vacation,
        "color": row.free_side,
        "status": row.status,
        "expires_at": row.expires_at,
    }


def player(row: Player) -> Json:
    return {"id": row.id, "name": row.name, "language": row.language}


def me(row: Player, now: datetime, blocked: Mapping[UUID, str], *, has_recovery_code: bool, has_email: bool) -> Json:
    return player(row) | {
        "vacation": vacation(row, now),
        "blocked": [{"id": player_id, "name": name} for player_id, name in blocked.items()],
        "has_recovery_code": has_recovery_code,
        "has_email": has_email,
        "suspended": row.suspended_at is not None,
        "notifications": {kind: kind not in row.muted for kind in NOTIFICATION_KINDS},
    }


def vacation(row: Player, now: datetime) -> Json:
    return {"until": row.away_until(now), "seconds_left": int(row.vacation_left(now).total_seconds())}


def message(row: Message) -> Json:
    """Select the author with the row."""
    return {
        "id": row.id,
        "game": row.game_id,
        "author": _seated(row.author_id, row.author.name),
        "ply": row.ply,
        "text": row.text,
        "created_at": row.created_at,
    }


def event(row: Event) -> Json:
    return {"kind": row.kind, "ply": row.ply, "by": row.by, "at": row.at, **row.details}


def _seated(player_id: UUID | None, name: str | None) -> Json | None:
    return None if name is None else {"id": player_id, "name": name}


def _clock(row: Game) -> Json | None:
    if row.white_time is None or row.black_time is None:
        return None
    return {
        "as_of": row.turn_started_at or row.created_at,
        Side.WHITE.value: {"seconds": int(row.white_time.total_seconds()), "vacation_until": row.white_away_until},
        Side.BLACK.value: {"seconds": int(row.black_time.total_seconds()), "vacation_until": row.black_away_until},
    }


def _invite(row: Game) -> Json | None:
    if row.status != Game.Status.WAITING or row.invite_code is None:
        return None
    return {"code": row.invite_code, "url": f"{settings.PUBLIC_URL}/i/{row.invite_code}", "expires_at": row.expires_at}
