"""The costliest use of each operation, where the OpenAPI document alone does not lead to it."""

import random
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from games import limits
from rules import referee
from rules.analysis import MOST_MOVES
from rules.registry import variant_for
from rules.values import DrawRules
from tests.benchmarks.overload.hoard import OTHER_SHUFFLE, SHUFFLE, largest_tree

BLOCKED = "2b1kb2/8/8/p1p1p1p1/P1P1P1P1/8/8/2B1KB2 w - - 0 1"  # Each proof runs to its bound.
# Thousands of games pass each of these, or all must be read to find that none does. Two letters make no key.
FILTERS = ({}, {"q": "zz"}, {"q": "open", "imported": "false"}, {"q": "first", "ended_after": "1950-01-01"})
# These destroy what others need, so they come last, in this order.
LAST = (
    *("abort", "resign", "startTournament", "withdrawFromTournament", "cancelTournament"),
    *("deleteGame", "deleteImports", "eraseMe"),
)


class Use(NamedTuple):
    """Every combination of these is sent. What is left empty is worked out from the document."""

    ids: Sequence[dict] = ()  # For the path.
    queries: Sequence[dict] = ()
    bodies: Sequence[dict] = ()
    callers: Sequence = ()


def longest_lines():
    """One for each of White's first moves, which makes as many moves as may be saved."""
    chess, chance, lines = variant_for("chess"), random.Random(1), []
    start = referee.opening(chess, None, DrawRules.OFFICIAL)
    for first in referee.assess(chess, start).legal_moves[: limits.MOVES_IN_ALL_LINES // limits.MOVES_PER_LINE]:
        line, verdict = [first], referee.play(chess, start, first)
        while len(line) < limits.MOVES_PER_LINE:
            move = chance.choice(verdict.standing.legal_moves)
            if (following := referee.play(chess, verdict.history, move)).standing.outcome:
                line, verdict = [first], referee.play(chess, start, first)
            else:
                line, verdict = [*line, move], following
        lines.append(line)
    return lines


def known_uses(guest):
    """By operation id. Call it just before a flood, since an earlier one may have replaced a link."""
    return {
        **_of_games(guest),
        **_of_history(guest),
        **_of_the_player(guest),
        **_of_clubs(guest),
        **_of_tournaments(guest),
    }


def _each(name, values):
    return [{name: value} for value in values]


def _of_games(guest):
    hoard, lines = guest.hoard, guest.lines
    running, unfinished = _each("game_id", hoard["running"]), hoard["unfinished"]
    positions = [
        {"game": hoard["imports"][0]},
        {"game": unfinished},
        {"variant": "chess", "fen": BLOCKED},
        {"variant": "chess", "moves": SHUFFLE * (limits.MOVES_PER_POSITION_REQUEST // 4)},
        {"variant": "chess", "moves": lines[0]},
    ]
    return {
        **dict.fromkeys(("offerDraw", "giveTime", "postMessage"), Use(running)),
        "abort": Use(running[::2]),
        "resign": Use(running[1::2]),
        **dict.fromkeys(("listMessages", "listTimeline"), Use(running[:1])),
        **dict.fromkeys(("rematch", "reportGame"), Use(_each("game_id", hoard["finished"]))),
        "markMessagesRead": Use(running[:1], bodies=_each("message", guest.stored("id FROM games_message"))),
        "playMove": Use(running[1::2], bodies=[{"move": "Nf3"}]),
        "createGame": Use(bodies=[{"from_game": unfinished}, {"from_game": unfinished, "computer": {"level": 3}}]),
        "acceptInvite": Use(callers=guest.recruits),
        "setConditionals": Use(bodies=[{"lines": lines}]),
        "explorePosition": Use(bodies=positions),
        # Each replaces the other, so every move is new.
        "setAnalysis": Use(bodies=[largest_tree(SHUFFLE), largest_tree(OTHER_SHUFFLE)]),
        "readMovetext": Use(bodies=[{"movetext": " ".join([*OTHER_SHUFFLE * (MOST_MOVES // 4 - 1), "Ke2"])}]),
        "getReview": Use([{"game_id": hoard["reviewed"]}]),
        "requestReview": Use(_each("game_id", hoard["imports"])),
    }


def _of_history(guest):
    imports, at_once = guest.hoard["imports"], limits.IMPORTS_DELETED_AT_ONCE
    short = guest.stored("id FROM games_game WHERE imported_by_id IS NOT NULL AND ply = 2", 10 * at_once)
    batches = [imports, *(short[start : start + at_once] for start in range(0, len(short), at_once))]
    return {
        "listGames": Use(queries=[*FILTERS, {"status": "active"}, {"opponent": guest.friend.id, "result": "draw"}]),
        "listImportIds": Use(queries=FILTERS),
        "getRecord": Use(queries=[{"annotated": "true"}]),
        "getMyRecords": Use(queries=[each | {"record_format": "pgn", "annotated": "true"} for each in FILTERS]),
        "streamEvents": Use(queries=[{"cursor": guest.cursor}]),
        # The first half of the long imports, so that the rest are left for the next.
        "deleteGame": Use(_each("game_id", imports[: len(imports) // 2])),
        "deleteImports": Use(bodies=_each("ids", batches)),
    }


def _of_the_player(guest):
    days = [(datetime.now(UTC) + timedelta(days=each)).isoformat() for each in range(1, 6)]
    # Each of these is copied to every running game. There are two of each, so that every request is a change.
    return {
        "setVacation": Use(bodies=_each("until", days[:2])),
        "bookVacation": Use(bodies=[{"starts_at": days[2], "until": until} for until in days[3:]]),
        "setReminder": Use(bodies=_each("seconds", (3600, 7200))),
        **dict.fromkeys(("confirmEmail", "unsubscribeEmail"), Use(bodies=[{"code": "made-up"}])),
        "getCalendar": Use([{"secret": guest.calendar}]),
        "markNewsRead": Use(
            bodies=[{"ids": guest.stored(f"id FROM games_newsitem WHERE player_id = '{guest.me.id}'")}]
        ),
    }


def _of_clubs(guest):
    link = _each("code", guest.stored(f"invite_code FROM games_club WHERE id = '{guest.hoard['club']}'"))
    members = _each("player_id", guest.stored("player_id FROM games_membership WHERE number > 100"))
    in_chess = [{"variant": "chess"}]
    return {
        "getClubInvite": Use(link),
        "acceptClubInvite": Use(link, callers=guest.recruits[::2]),
        "joinClub": Use(callers=guest.recruits[1::2]),
        "listClubMembers": Use(queries=[{}, {"q": "ж9"}]),
        "listClubRatings": Use(queries=in_chess),
        "listRatingHistory": Use(queries=in_chess),
        "setClubRole": Use(members),
        "removeClubMember": Use(members),
        "allowBackInClub": Use(_each("player_id", guest.stored("player_id FROM games_removedmember"))),
    }


def _of_tournaments(guest):
    hoard = guest.hoard
    waiting = [{"tournament_id": hoard["open tournament"]}]
    link = _each("code", guest.stored(f"invite_code FROM games_tournament WHERE id = '{hoard['open tournament']}'"))
    return {
        **dict.fromkeys(
            ("listEntrants", "updateTournament", "replaceTournamentInvite", "startTournament"), Use(waiting)
        ),
        "getTournamentInvite": Use(link),
        "acceptTournamentInvite": Use(link, callers=guest.recruits[::2]),
        "enterTournament": Use(waiting, callers=guest.recruits[1::2]),
        "listTournamentGames": Use(queries=[{}, {"stalled": "true"}]),
        "ruleOnTournamentGame": Use(_each("game_id", hoard["tournament games"])),
        "withdrawFromTournament": Use(bodies=_each("player", hoard["entrants"])),
    }
