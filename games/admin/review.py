"""A game's review page, and what it links to."""

from collections.abc import Sequence
from typing import Any, NamedTuple
from uuid import UUID

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect

from games import images
from games.admin import game_rulings, story, tables, words
from games.admin.engine_card import engine_card, score_text
from games.admin.pages import PAGE, game_or_404, page, picture_url, url, whole_number
from games.core.queries import moves_of
from games.core.shapes.moves import move_shape
from games.db.isolation import one_moment
from games.db.snapshot import UNREADABLE
from games.models import Analysis, Event, Game, Move
from games.records.queries import record_of
from games.review.actions import rulings
from games.review.actions.analysis import request_analysis
from games.review.judging import Review, review_of
from games.review.queries.analysis import can_be_analysed
from games.review.queries.evidence import evidence_of, last_ending
from games.review.queries.verification import faults_of
from rules import referee
from rules.values import Side


class Frame(NamedTuple):
    """What stands under the board at one ply."""

    caption: str
    fen: str
    note: str


def review(request: HttpRequest, subject_id: UUID) -> HttpResponse:
    with one_moment():
        game = game_or_404(subject_id)
        row = game.row
        stored_moves = moves_of(row, after=0, limit=row.ply + 1)
        events = list(row.events.order_by("id"))
        chat = list(row.messages.order_by("number"))
        stored = Analysis.objects.filter(game=row).first() if can_be_analysed(row) else None
    # A damaged game is shown up to its first gap.
    moves = [move for ply, move in enumerate(stored_moves, 1) if move.ply == ply]
    engine = review_of(stored, moves, row.first_ply) if stored and stored.positions else None
    engine = engine if engine and engine.evaluations else None
    slips = [each for each in engine.judgements if each.slip] if engine else []
    played = story.played(row, moves, events, {each.move.ply: each.slip or "" for each in slips})
    frames = _frames(row, played, engine)
    asked_for = whole_number(request.GET.get("ply"))
    ply = len(moves) if asked_for is None else min(asked_for, len(moves))
    context: dict[str, Any] = {
        "game": row,
        "state": words.state(row),
        "seen": rulings.state_of(game),
        "time_control": words.time_control(row),
        "seats": [_seat(row, side) for side in Side],
        "is_overdue": bool(row.runs_out_at and row.runs_out_at <= game.now),
        "picture": picture_url(row),
        "ply": ply,
        "frame": frames[ply],
        "frames": [each._asdict() for each in frames],
        "pairs": story.in_pairs(played),
        "timeline": story.timeline(row, played, events, chat),
        "faults": faults_of(row, stored_moves, last_ending(events)),
        "reports": tables.report_rows(tables.reports().filter(game=row).order_by("-closed_at", "created_at")[:PAGE]),
        "past_rulings": story.rulings(events),
        "audit": tables.audit_rows(list(tables.audit_entries().filter(game_id=row.id)[:PAGE])),
        "rulings": [
            (form.slug, form.title, form.summary, rulings.obstacle(row, form.action)) for form in game_rulings.FORMS
        ],
        "analysis": stored,
        "engine": engine,
        **engine_card(row, stored, engine),
        "blunders": [(each, played[each.move.ply - 1].label) for each in slips if each.slip == "blunder"],
    }
    try:
        evidence = evidence_of(game, events)
    except Exception:
        # A damaged game is the one that most needs looking at, and its faults say what is wrong.
        if not (context["faults"] or game.is_damaged):
            raise
    else:
        context["evidence"] = evidence
        # A count is proved by where it began, and is easier to judge beside where it ended.
        shown = sorted({*evidence.plies, row.ply}) if evidence.plies else []
        context["proof"] = [(each, frames[each].caption) for each in shown if each < len(frames)]
        context["counts"] = [(words.label(each.counter.rule), each) for each in evidence.counts]
    return page(request, "review", words.pairing(row), **context)


def _seat(row: Game, side: Side) -> dict[str, Any]:
    time = row.time_of(side)
    return {
        "side": side.value,
        "name": words.name(row, side),
        "id": row.player_id_of(side) or row.challenged_id,
        "time": None if time is None or row.status != Game.Status.ACTIVE else words.span(time),
        "away_until": row.away_until(side),
    }


def _frames(row: Game, played: Sequence[story.Played], engine: Review | None) -> list[Frame]:
    evaluations = enumerate(engine.evaluations, engine.first_ply) if engine else ()
    notes = {ply: score_text(row, each) for ply, each in evaluations}
    for each in engine.judgements if engine else ():
        if each.slip:
            notes[each.move.ply] += f" · {each.slip}; the engine prefers {each.better}"
    positions = [("Start", row.initial_fen), *((each.label, each.move.fen) for each in played)]
    return [Frame(caption, fen, notes.get(ply, "")) for ply, (caption, fen) in enumerate(positions)]


def picture(request: HttpRequest, subject_id: UUID) -> HttpResponse:
    """The position at `ply`: of the game, or with `event`, of the line that this event withdrew."""
    ply, event_id = whole_number(request.GET.get("ply")) or 0, whole_number(request.GET.get("event"))
    with one_moment():
        row = get_object_or_404(Game, id=subject_id)
        if event_id is not None:
            line = get_object_or_404(Event, game=row, id=event_id).details.get("withdrawn", ())
            move = next((each for each in line if each["ply"] == ply), None)
        elif whole_number(request.GET.get("history")) not in (None, row.history_version) or ply > row.ply:
            move = None
        elif ply:
            move = move_shape(get_object_or_404(Move, game=row, ply=ply), row)
        else:
            move = {"fen": row.initial_fen, "steps": []}
    if move is None:
        raise Http404
    bottom = Side.BLACK if request.GET.get("side") == Side.BLACK else Side.WHITE
    try:
        board = referee.board_of(row.rules, move["fen"])
        drawn = images.board_svg(board, move["steps"], variant=row.rules, orientation=bottom)
    except UNREADABLE:
        raise Http404 from None
    keep = "private, max-age=3600" if "history" in request.GET else "no-store"
    return HttpResponse(drawn, content_type="image/svg+xml", headers={"Cache-Control": keep})


def record(request: HttpRequest, subject_id: UUID) -> HttpResponse:
    row = get_object_or_404(Game, id=subject_id)
    text = record_of(row)
    attachment = f'attachment; filename="kingpost-{row.id.hex[:8]}.{row.rules.record_format}"'
    return HttpResponse(text, content_type="text/plain; charset=utf-8", headers={"Content-Disposition": attachment})


def analysis(request: HttpRequest, subject_id: UUID) -> HttpResponse:
    """A POST asks for an engine review. A GET says how it stands, for the page that waits for it."""
    if request.method == "POST":
        if not request_analysis(subject_id):
            messages.warning(
                request,
                "The engine was not asked: it is off, or the game is running or damaged.",
            )
        return redirect(f"{url('review', subject_id)}#engine")
    status = Analysis.objects.filter(game=subject_id).values_list("status", flat=True).first()
    return HttpResponse(status or "", content_type="text/plain")
