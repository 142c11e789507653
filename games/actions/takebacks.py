"""Taking a move back, by consent."""

from games.actions import offers, steps, timing
from games.actions.intent import Intent, playing
from games.errors import Code, Refused
from games.events.kinds import Kind
from games.models import Game
from games.models.snapshot import Snapshot
from rules.values import Side


def offer_takeback(intent: Intent) -> Snapshot:
    with playing(intent) as (game, side):
        if _before_last_move(game.row, side) < game.row.first_ply:
            raise Refused(Code.NOTHING_TO_TAKE_BACK)
        if game.row.takeback_offered_by != side:
            offers.require_no_pestering(game, side, Kind.TAKEBACK_OFFERED)
            # The two requests go back to different plies, so they are no agreement: the newer one stands.
            if game.row.takeback_offered_by:
                game.record(Kind.TAKEBACK_LAPSED, side.opponent)
            game.row.takeback_offered_by = side.value
            game.record(Kind.TAKEBACK_OFFERED, side)
            offers.announce_offer(game, side, "takeback")
    return game


def accept_takeback(intent: Intent) -> Snapshot:
    with playing(intent) as (game, side):
        offers.require_offer(game.row.takeback_offered_by, side)
        to_ply = _before_last_move(game.row, side.opponent)
        game.record(Kind.TAKEBACK_ACCEPTED, side, to_ply=to_ply, withdrawn=steps.rewind(game, to_ply))
        timing.start_turn(game)
        steps.announce_turn(game)
    return game


def decline_takeback(intent: Intent) -> Snapshot:
    with playing(intent) as (game, side):
        offers.require_offer(game.row.takeback_offered_by, side)
        game.row.takeback_offered_by = None
        game.record(Kind.TAKEBACK_DECLINED, side)
    return game


def _before_last_move(row: Game, asker: Side) -> int:
    return row.ply - (2 if row.side_to_move is asker else 1)
