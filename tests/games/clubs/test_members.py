import pytest

from games import limits
from games.clubs.queries.names import likeness
from tests.api import part
from tests.games.clubs.club import Club, decide, every_page, news_of, run_worker

INSIDE = ("/members", "/challenges", "/ratings?variant=chess", "/removed")


def code_of(player, method, path, body=None):
    return player.refusal(method, path, body)["code"]


def test_a_preview_needs_no_token_joins_nobody_and_gives_the_id_only_to_members(club, stranger):
    path = f"club-invites/{club.code}"

    assert stranger.get(path) == stranger.guest().get(path) == {"name": "Caissa", "member_count": 3, "club": None}
    assert club.members[1].get(path)["club"] == club.id


def test_the_links_page_has_a_preview_for_chat_apps_in_which_a_name_stays_text(stranger):
    club = Club("Ola", name='"><b>{name}')

    page = stranger.send("GET", f"/c/{club.code}", headers={"Accept-Language": "pl"})

    assert 'og:title" content="Dołącz do klubu „&quot;&gt;&lt;b&gt;{name}”"' in page.text
    assert stranger.send("GET", "/c/nothing").status_code == 404


def test_joining_twice_changes_nothing(club):
    for member in club.members:
        assert member.get(club.path) == member.post(club.accept)


def test_a_private_club_is_not_found_by_others(club, stranger):
    other, someone = stranger.guest(), club.organiser.id

    for below in ("", *INSIDE, f"/members/{someone}", f"/ratings/{someone}?variant=chess"):
        assert code_of(other, "GET", club.path + below) == "not_found"
    assert code_of(other, "POST", f"{club.path}/join") == "not_found"
    assert code_of(other, "DELETE", club.place_of(other)) == "not_found"
    assert other.get("clubs")["results"] == []


def test_only_an_organiser_organises_or_sees_the_link(club, stranger):
    ola, taras, zofia = club.members
    deeds = [
        ("PATCH", club.path, {"name": "Mine"}),
        ("POST", f"{club.path}/invite", None),
        ("PATCH", club.place_of(taras), {"role": "organiser"}),
        ("DELETE", club.place_of(ola), None),
        ("GET", f"{club.path}/removed", None),
        ("DELETE", f"{club.path}/removed/{zofia.id}", None),
    ]

    assert {code_of(taras, *deed) for deed in deeds} == {"not_an_organiser"}
    assert {code_of(stranger.guest(), *deed) for deed in deeds} == {"not_found"}
    assert taras.get(club.path)["invite"] is None


def test_a_replaced_link_stops_working_and_members_stay(club, stranger):
    new = club.organiser.post(f"{club.path}/invite")["invite"]

    assert "replaced" in stranger.guest().refusal("POST", club.accept)["detail"]
    assert new["url"].endswith(f"/c/{new['code']}")
    assert stranger.guest().post(f"club-invites/{new['code']}/accept")["member_count"] == 4


@pytest.mark.parametrize("name", ["", " \u200b ", "x" * 81, "a\x00", 5])
def test_a_bad_name_is_refused(stranger, name):
    assert code_of(stranger.guest(), "POST", "clubs", {"name": name}) == "invalid_request"


def test_a_listed_club_is_seen_and_joined_by_anyone_and_comes_after_mine(club, host, stranger):
    own = Club("Ivan", name="Zebra")
    ivan = own.organiser
    decide(host, "club", club, "list-club")

    listed = every_page(ivan, "clubs?limit=1")

    assert [part(each, "name", "role", "listed") for each in listed] == [
        ("Zebra", "organiser", False),
        ("Caissa", None, True),
    ]
    assert [listed[1]] == [ivan.get(club.path)] == stranger.get("listed-clubs")["results"]
    assert ivan.refusal("GET", f"{club.path}/members")["detail"] == "Join this club first."
    assert part(ivan.post(f"{club.path}/join"), "role", "invite") == ("member", None)
    decide(host, "club", club, "unlist-club")
    assert code_of(stranger.guest(), "POST", f"{club.path}/join") == "not_found"


def test_a_removed_member_is_told_and_stays_out_by_every_way_until_allowed_back(club, host):
    ola, taras, _ = club.members
    decide(host, "club", club, "list-club")

    ola.delete(club.place_of(taras))

    (item,) = taras.get("me/news")["results"]
    assert part(item, "kind", "club") == ("club_removed", {"id": club.id, "name": "Caissa"})
    assert {code_of(taras, "POST", way) for way in (club.accept, f"{club.path}/join")} == {"not_allowed"}
    assert [part(row, "player", "number") for row in club.rows(ola, "removed")] == [
        ({"id": taras.id, "name": "Тарас"}, 2)
    ]
    ola.delete(f"{club.path}/removed/{taras.id}")
    assert taras.get(club.path)["role"] is None
    assert taras.post(club.accept)["role"] == "member"
    assert ola.get(club.place_of(taras))["number"] == 4


def test_a_role_is_given_and_taken_and_its_holder_is_told_once(club):
    ola, taras, _ = club.members
    cursor = taras.get("sync")["cursor"]

    for _ in range(2):
        ola.patch(club.place_of(taras), {"role": "organiser"})
    assert taras.get(f"sync?cursor={cursor}")["clubs"][0]["invite"]["code"] == club.code
    taras.patch(club.place_of(ola), {"role": "member"})

    assert (news_of(taras), news_of(ola)) == (["club_made_organiser"], ["club_made_member"])
    assert ola.get(club.path)["invite"] is None


def test_members_are_paged_organisers_first_and_found_by_name_or_number(clock):
    club = Club("Ola", "Тарас", "Zofia", "Łukasz", "Іван")
    ola = club.organiser
    ola.patch(club.place_of(club.members[3]), {"role": "organiser"})

    def numbers(query):
        return [row["number"] for row in every_page(ola, f"{club.path}/members?{query}")]

    assert numbers("limit=1") == numbers("limit=2") == numbers("q=") == [1, 4, 2, 3, 5]
    assert [numbers(f"q={text}") for text in ("%D0%A2%D0%90%D0%A0", "luk", "%233", "%25")] == [[2], [4], [3], []]


def test_a_number_finds_only_its_member_though_the_digit_looks_like_a_letter():
    club = Club("Ola", "Zofia", "Łukasz")

    assert [row["number"] for row in club.organiser.get(f"{club.path}/members?q=%231")["results"]] == [1]


@pytest.mark.parametrize("double", ["Ola", "OLA", "O l a", "Olá", "Оlа", "OIa", "0la", "Ola #1", "Ola.", "Ｏla"])
def test_names_that_look_alike(double):
    assert likeness(double) == likeness("Ola")


def test_names_that_do_not_look_alike():
    names = ["Ola", "Olga", "Оля", "Ola 2", "🙂", "🙁", "#1", "#2", "Тарас", "Taras"]

    assert len(set(map(likeness, names))) == len(names)


def test_namesakes_are_numbered_whether_they_join_so_or_rename_themselves(club, stranger):
    ola, taras, _ = club.members
    other = stranger.guest("ola")
    assert other.post(club.accept)["namesakes"] == {ola.id: 1, other.id: 4}

    other.patch("me", {"name": "Тарас"})
    run_worker()
    assert ola.get(club.path)["namesakes"] == {taras.id: 2, other.id: 4}

    other.delete(club.place_of(other))
    assert ola.get(club.path)["namesakes"] == {}


def test_a_full_club_and_a_player_in_too_many_say_so(club, stranger, settings, monkeypatch):
    settings.RATE_LIMITS = True
    monkeypatch.setattr(limits, "MEMBERS_PER_CLUB", 3)
    monkeypatch.setattr(limits, "CLUBS_PER_PLAYER", 1)

    assert "limit of members (3)" in stranger.guest().refusal("POST", club.accept)["detail"]
    assert "limit of clubs (1)" in club.organiser.refusal("POST", "clubs", {"name": "More"})["detail"]
    assert len(club.organiser.get("clubs")["results"]) == 1
    club.members[1].post(club.accept)


def test_making_clubs_is_rate_limited(stranger, settings):
    settings.RATE_LIMITS, ola = True, stranger.guest()

    statuses = [ola.send("POST", "clubs", {"name": "One"}).status_code for _ in range(limits.NEW_CLUBS.hits + 1)]

    assert statuses[-2:] == [201, 429]


def test_the_largest_cursor_gives_an_empty_page(club):
    for path in ("clubs?", *(club.path + each + "&?"["?" not in each] for each in INSIDE)):
        assert club.organiser.get(f"{path}cursor={2**63 - 1}") == {"results": [], "next": None}
