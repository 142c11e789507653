"""Plays a game through the generated Python client, with no rules code, and prints what it saw.

Usage: play.py URL VARIANT [MOVE...]. When the moves given run out, each side plays its first legal move.
"""

import json
import sys
from uuid import uuid4

import kingpost as kp

url, variant, *script = sys.argv[1:]


def guest(name):
    nobody = kp.ApiClient(kp.Configuration(host=url))
    token = kp.PlayersApi(nobody).create_player(new_player=kp.NewPlayer(name=name)).token
    return kp.ApiClient(kp.Configuration(host=url, access_token=token))


white, black = guest("Ola"), guest("Тарас")
offered = [each.key for each in kp.RulesApi(white).list_variants().results]
clock = kp.TimeControlInput(kind=kp.TimeControlKind.BANK, seconds=86400, increment=3600, cap=None)
terms = kp.NewGame(variant=variant, color=kp.SideChoice.WHITE, time_control=clock)
game = kp.GamesApi(white).create_game(new_game=terms, idempotency_key=str(uuid4()))
game = kp.GamesApi(black).accept_invite(code=game.invite.code)

try:
    kp.PlayApi(white).play_move(game_id=game.id, move_input=kp.MoveInput(move="a1-a8"))
    problem = None
except kp.ApiException as refusal:
    problem = refusal.data

kp.PlayApi(white).offer_draw(game_id=game.id)
while game.status is kp.GameStatus.ACTIVE:
    move = kp.MoveInput(move=script.pop(0) if script else game.legal_moves[0], turn_id=game.turn_id)
    game = kp.PlayApi(white if game.turn is kp.Side.WHITE else black).play_move(game_id=game.id, move_input=move)

(synced,) = kp.SyncApi(black).sync().games
record = kp.RecordsApi(white).get_record(game_id=game.id)
seen = {
    "id": game.id,
    "token": white.configuration.access_token,
    "variants": offered,
    "variant": synced.variant,
    "termination": synced.termination,
    "winner": synced.winner,
    "board": synced.board,
    "moves": [move.notation for move in kp.PlayApi(black).list_moves(game_id=game.id).results],
    "timeline": [event.kind for event in kp.GamesApi(black).list_timeline(game_id=game.id).results],
    "imported_fen": kp.RecordsApi(black).import_games(body=record).games[0].fen,
    "problem": {"code": problem.code, "legal_moves": problem.legal_moves},
    "known": [*kp.VariantKey, *kp.Termination, *kp.ErrorCode],
}
print(json.dumps(seen))
