"""An import's annotations become its importer's analysis, and a download may carry mine."""

import io

from django.core.management import call_command

from games import limits
from games.models import Study
from rules import analysis
from tests.api import Board, Caller, part

ANNOTATED = "1. e4 {Best by test.} 1... e5 (1... c5 $1 2. Nf3 (2. c3) 2... d6) 2. Nf3"
PLAIN = "1. e4 e5 2. Nf3"


def imported(player, text):
    report = player.post("imports", text.encode())
    trees = [player.get(f"games/{game['id']}/analysis") for game in report["games"]]
    return [tree["movetext"] for tree in trees], [part(each, "index", "ply", "detail") for each in report["warnings"]]


def download(player, path):
    response = player.send("GET", path)
    assert response.status_code == 200
    return response.getvalue().decode()


def test_an_import_keeps_its_annotations_and_sync_says_so(ola):
    assert imported(ola, f"{ANNOTATED} *") == ([ANNOTATED], [])
    assert [work["analysis_revision"] for work in ola.get("sync")["private"]] == [1]


def test_draughts_variations_follow_the_records_numbering(ola):
    text = '[GameType "21"]\n\n1. 11-15! {Old Faithful} 23-19 (1... 22-18 2. 15x22) *'

    assert imported(ola, text) == (["1. 11-15 $1 {Old Faithful} 23-19 (1... 22-18 2. 15x22)"], [])


def test_clock_times_alone_make_no_analysis(ola):
    assert imported(ola, "1. e4 {[%clk 0:03:00]} e5 (0:12) 2. Nf3 { [%ccsnt 2031.03.01] } *") == ([""], [])
    assert ola.get("sync")["private"] == []


def test_a_bad_variation_is_kept_as_far_as_it_is_legal(ola):
    trees, ((index, ply, detail),) = imported(ola, "1. e4 e5 (1... c5 2. Ke3 {Lost.} d6 (2... a6)) 2. Nf3 (2. Zz9) *")

    assert trees == ["1. e4 e5 (1... c5) 2. Nf3"]
    assert (index, ply) == (0, 2)
    assert detail.startswith("Ply 2: A variation was left out from 2. Ke3 on. No king can go to e3")
    assert detail.endswith("in this game: 2.")


def test_annotations_past_a_trees_limits_are_cut_and_the_game_is_whole(ola, monkeypatch):
    monkeypatch.setattr(analysis, "MOST_MOVES", 4)
    report = ola.post("imports", f"1. e4 {{{'a' * 50_000}}} e5 (1... c5 2. c3) 2. Nf3 *".encode())

    nodes = ola.get(f"games/{report['games'][0]['id']}/analysis")["nodes"]

    assert [node["notation"] for node in nodes] == ["e4", "e5", "Nf3", "c5"]
    assert (report["games"][0]["ply"], nodes[0]["comment"]) == (3, "a" * 10_000)
    assert "were left out" in report["warnings"][0]["detail"]


def test_variations_get_the_plies_that_an_uploads_games_leave(ola, monkeypatch):
    monkeypatch.setattr(limits, "PLIES_PER_UPLOAD", 10)
    first, second = (f'[Round "{number}"]\n\n{ANNOTATED} *\n\n' for number in (1, 2))

    trees, ((index, _, detail),) = imported(ola, first + second)

    assert (trees, index) == ([ANNOTATED, ""], 1)
    assert "smaller file" in detail
    assert imported(ola, second) == ([ANNOTATED], [])


def test_with_no_room_for_analysis_the_game_still_comes(ola, settings, monkeypatch):
    settings.RATE_LIMITS = True
    monkeypatch.setattr(limits, "ANALYSIS_MB_PER_PLAYER", 0)

    trees, ((_, _, detail),) = imported(ola, ANNOTATED)

    assert trees == [""]
    assert "all the room" in detail


def test_a_game_that_i_have_gets_annotations_but_never_over_my_own(ola):
    (game,) = ola.post("imports", PLAIN.encode())["games"]
    path = f"games/{game['id']}/analysis"

    assert imported(ola, ANNOTATED) == imported(ola, ANNOTATED) == ([ANNOTATED], [])
    assert ola.get(path)["revision"] == 1

    ola.put(path, {"movetext": "1. d4"})
    trees, ((_, _, detail),) = imported(ola, ANNOTATED)
    assert trees == ["1. d4"]
    assert "it was kept" in detail


def test_a_deleted_import_takes_its_analysis_along(ola):
    (game,) = ola.post("imports", ANNOTATED.encode())["games"]

    ola.delete(f"games/{game['id']}")

    assert not Study.objects.exists()


def test_the_command_keeps_annotations_too(ola, tmp_path):
    (file := tmp_path / "games.pgn").write_text(f"{ANNOTATED} (2. Ke3) *")
    told = io.StringIO()

    call_command("import_games", str(file), player=ola.id, stdout=io.StringIO(), stderr=told)

    (game,) = ola.get("games")["results"]
    assert ola.get(f"games/{game['id']}/analysis")["movetext"] == ANNOTATED
    assert "warning: Ply 3: A variation was left out from 2. Ke3 on." in told.getvalue()


def test_only_my_own_download_has_my_analysis_and_only_if_i_ask():
    board, stranger = Board(visibility="link"), Caller().guest()
    board.play("e4", "e5")
    board.white.put(f"{board.path}/analysis", {"movetext": ANNOTATED})
    record, all_mine = f"{board.path}/record", "me/records?variant=chess"
    plain = download(board.white, record)

    mine = download(board.white, f"{record}?annotated=true")

    assert "Best by test." in mine
    assert "Best by test." not in plain
    assert download(board.white, f"{all_mine}&annotated=true") == mine
    assert download(board.white, all_mine) == download(board.black, f"{all_mine}&annotated=true") == plain
    for other in (board.black, stranger, Caller()):
        assert download(other, f"{record}?annotated=true") == plain


def test_my_download_comes_back_by_import_as_the_same_game_and_tree():
    board = Board()
    board.play("e4", "e5")
    board.white.put(f"{board.path}/analysis", {"movetext": ANNOTATED})
    record = download(board.white, f"{board.path}/record?annotated=true")

    assert imported(board.black, record) == ([ANNOTATED], [])
    assert part(board.black.post("imports", record.encode())["games"][0], "ply", "duplicate") == (2, True)
