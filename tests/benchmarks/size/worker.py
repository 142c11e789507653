"""The worker's own functions, each run when its name comes in. This runs in `manage.py shell`."""

import json
import sys

from games.clubs.actions import rebuilding as ratings
from games.computer.tasks.thinker import Thinker
from games.computer.tasks.threads import answer_next
from games.computer.tasks.turns import Turns
from games.models import Game, RatingList, SearchText, Seat
from games.models.history import SeatFacts, seat_facts, words_of
from games.play.tasks import attend_clocks
from games.tournaments.actions import rebuilding as tables
from games.worker.jobs import COMPUTER, JOBS, WATCHLIST

_thinker, _turns = Thinker(), Turns()


def settle():
    """Do all that waits."""
    runs = {job.name: job.run for job in JOBS} | {COMPUTER: lambda: answer_next(_thinker, _turns)}
    while waiting := WATCHLIST.look():
        for name in waiting:
            runs[name]()


def differences(game_ids):
    """From what the product works out afresh: in these games' seats and words, and their tables and ratings."""
    games, found = Game.objects.filter(id__in=game_ids), []
    for game in games:
        text = SearchText.objects.get(game=game)
        if (set(text.readers), set(text.words.split())) != (set(game.member_ids), set(words_of(game).split())):
            found.append(f"the words of {game.id}")
        for player_id in game.member_ids:
            stored = Seat.objects.values_list(*SeatFacts._fields).get(game=game, player=player_id)
            if list(map(str, stored)) != list(map(str, seat_facts(game, player_id))):
                found.append(f"a seat of {game.id}")
    tournaments = {game.tournament["id"] for game in games if game.tournament}
    lists = RatingList.objects.filter(club__in=games.values("club"))
    found += [line for each in tournaments for line in tables._rebuild(each, repair=False)]
    found += [line for each in lists for line in ratings._rebuild(each.club_id, each.variant, repair=False)]
    return {"games": len(games), "tables": len(tournaments), "rating lists": len(lists), "differences": found}


def serve():
    functions = {"look": WATCHLIST.look, "sweep": attend_clocks, "settle": settle, "differences": differences}
    try:
        for line in sys.stdin:
            name, *arguments = json.loads(line)
            print(json.dumps(functions[name](*arguments)), flush=True)
    finally:
        _thinker.close()
