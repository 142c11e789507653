from collections import Counter
from itertools import combinations, product

import pytest
from gacrux.berger import bergerlookup, bergertables

from rules.tournaments.pairings import deal_groups, round_robin, seeded, sitting_out, team_match

SIZES = range(2, 31)


def numbers(count):
    return list(range(1, count + 1))


def written(pairings):
    rounds = sorted({each.round for each in pairings})
    return [" ".join(f"{each.white}-{each.black}" for each in pairings if each.round == number) for number in rounds]


def test_four_players_follow_the_published_berger_table():
    assert written(round_robin(numbers(4))) == ["1-4 2-3", "4-3 1-2", "2-4 3-1"]


@pytest.mark.parametrize("size", SIZES)
def test_rounds_boards_and_colours_agree_with_gacrux(size):
    table = bergertables(size)
    pairings = round_robin(numbers(size), games_per_pair=2)

    assert len(pairings) == size * (size - 1)
    for each in pairings:
        # gacrux gives a bye the first board.
        assert bergerlookup(table, each.white, each.black) == {"round": each.round, "board": each.board + size % 2}


@pytest.mark.parametrize("size", SIZES)
def test_everyone_meets_once_and_has_a_fair_share_of_white(size):
    pairings = round_robin(numbers(size))
    whites = Counter(each.white for each in pairings)

    assert sorted(tuple(sorted((each.white, each.black))) for each in pairings) == list(combinations(numbers(size), 2))
    assert {whites[player] for player in numbers(size)} == {(size - 1) // 2, size // 2}


@pytest.mark.parametrize("size", SIZES)
def test_only_an_odd_field_has_byes_and_then_one_each(size):
    pairings = round_robin(numbers(size))

    playing = {(each.round, player) for each in pairings for player in (each.white, each.black)}
    resting = [
        player
        for number, player in product(numbers(pairings[-1].round), numbers(size))
        if (number, player) not in playing
    ]

    assert sorted(resting) == (numbers(size) if size % 2 else [])


@pytest.mark.parametrize("size", [0, 1])
def test_fewer_than_two_players_have_no_games(size):
    assert round_robin(numbers(size), games_per_pair=2) == []


def test_a_match_pairs_board_with_board_and_alternates_colours():
    assert written(team_match("ABC", "abcde", games_per_pair=2)) == ["A-a b-B C-c", "a-A B-b c-C"]
    assert sitting_out("ABC", "abcde") == sitting_out("abcde", "ABC") == ["d", "e"]


def test_seeding_is_by_rating_and_then_by_entry():
    assert seeded("abcde", {"a": 1400, "c": 1500, "e": 1700}, unrated=1500) == list("ebcda")


def test_groups_are_dealt_in_a_snake():
    assert deal_groups(numbers(10), 4) == [[1, 6, 7], [2, 5, 8], [3, 4, 9, 10]]


@pytest.mark.parametrize("group_size", [2, 3, 7, 30])
def test_groups_are_as_few_and_as_even_as_can_be(group_size):
    for count in [*range(1, 100), 500]:
        groups = deal_groups(numbers(count), group_size)
        sizes = list(map(len, groups))

        assert sorted(player for group in groups for player in group) == numbers(count)
        assert max(sizes) <= min(group_size, min(sizes) + 1)
        assert (len(groups) - 1) * group_size < count


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: round_robin("aba"), "listed twice"),
        (lambda: team_match("ab", "bc"), "listed twice"),
        (lambda: round_robin("ab", games_per_pair=3), "one game or two"),
        (lambda: deal_groups("ab", 1), "at least two"),
    ],
)
def test_what_cannot_be_paired_is_refused(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()
