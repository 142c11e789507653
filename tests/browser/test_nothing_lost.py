"""Nothing that I made is lost without my saying so: notes, lines, typed text and my recovery link."""

import pytest

from tests.browser.visitor import expect, plan, start


def note_of(player, game):
    player.open(game).tab("Note")
    return player.page.get_by_label("My note")


def saved_note(player, game):
    return player.api("GET", f"/games/{game}/note")["text"]


def signs_in(visitor, link):
    return visitor._http.post("/tokens", json={"code": link.partition("#")[2]}).is_success


def take_recovery_link(player):
    player.page.goto("/")
    player.press("Keep my seat")
    link = player.page.get_by_role("textbox", name="Your recovery link").input_value()
    player.press("Close")
    return link


def test_a_note_that_is_open_follows_my_other_device(visit, ola, taras):
    game, phone = start(ola, taras), visit(ola)
    here, there = note_of(ola, game), note_of(phone, game)

    here.fill("Watch f7.")
    expect(there).to_have_value("Watch f7.")
    there.fill("Watch f7. And g7.")
    expect(here).to_have_value("Watch f7. And g7.")
    here.press("Control+End")
    here.press_sequentially(" And h7.")

    expect(there).to_have_value("Watch f7. And g7. And h7.")


def test_a_note_edited_offline_keeps_both_texts_though_its_game_is_not_open(visit, ola, taras):
    game, phone = start(ola, taras), visit(ola)
    ola.api("PUT", f"/games/{game}/note", text="Plan: castle")
    here = note_of(ola, game)
    expect(here).to_have_value("Plan: castle")
    ola.page.context.set_offline(True)
    here.fill("Plan: castle\nIf c5:\nPlan: castle")
    ola.sees("it is kept on this device")
    ola.page.goto("about:blank")

    note_of(phone, game).fill("Plan: castle\nFrom the desk")
    phone.until(lambda: "desk" in saved_note(phone, game))
    ola.page.context.set_offline(False)
    ola.page.goto("/")

    both = "Plan: castle\nFrom the desk\n\n--- another version ---\nIf c5:\nPlan: castle"
    expect(phone.page.get_by_label("My note")).to_have_value(both)
    phone.sees("both texts are kept")


def test_a_note_that_a_busy_server_turned_away_is_sent_again_by_itself(ola, taras):
    game = start(ola, taras)
    note = note_of(ola, game)
    ola.page.route("**/note", lambda route: route.fulfill(status=503, json={}))
    note.fill("Watch f7")
    ola.sees("It will be sent when the server answers.")

    ola.page.unroute("**/note")

    ola.until(lambda: saved_note(ola, game) == "Watch f7")


def test_a_note_whose_answer_was_lost_does_not_clash_with_itself(ola, taras):
    game = start(ola, taras)
    ola.miss_news()
    note = note_of(ola, game)
    mend = ola.lose_answers("**/note", "PUT")
    note.fill("Watch")
    ola.sees("Not known to be saved")

    mend()
    note.fill("Watch f7")

    ola.until(lambda: saved_note(ola, game) != "Watch")
    assert saved_note(ola, game) == "Watch f7"


def test_a_draft_left_by_the_first_release_does_not_overwrite_a_newer_note(ola, taras):
    game = start(ola, taras)
    ola.api("PUT", f"/games/{game}/note", text="Newer")
    ola.page.goto("/rules/chess")
    ola.page.evaluate("key => localStorage.setItem(key, '\"Older\"')", f"kingpost:note:{game}:{ola.id}")

    expect(note_of(ola, game)).to_have_value("Newer\n\n--- another version ---\nOlder")


def test_a_line_removed_on_another_device_is_no_longer_promised(visit, ola, taras):
    game, phone = start(ola, taras, "e4"), visit(ola)
    ola.api("PUT", f"/games/{game}/conditionals", lines=[["e5", "Nf3"]])
    ola.open(game).sees("will be played for you")

    phone.open(game).press("Remove this line")

    ola.does_not_see("will be played for you")


def test_a_line_from_another_device_is_replaced_only_after_i_have_seen_it(visit, ola, taras):
    game, phone = start(ola, taras, "e4"), visit(ola)
    path = f"/games/{game}/conditionals"
    ola.miss_news()
    ola.open(game).press("Plan replies")
    plan(ola, "e7 e5", "g1 f3")
    ola.sees("Nothing is saved")
    phone.api("PUT", path, lines=[["e5", "f4"], ["c5", "c3"]])

    ola.press("Save as conditional")
    ola.sees("Nothing was replaced")
    ola.sees("if e5, then f4")
    assert ola.api("GET", path)["notation"] == [["e5", "f4"], ["c5", "c3"]]

    ola.press("Save as conditional", "Save")
    ola.sees("These replies will be played for you")
    assert ola.api("GET", path)["notation"] == [["c5", "c3"], ["e5", "Nf3"]]


def test_a_line_that_is_not_conditional_outlasts_a_reload_and_the_opponents_move(ola, taras):
    game = start(ola, taras, "e4")
    ola.open(game).press("Plan replies")
    plan(ola, "e7 e5", "g1 f3", "b8 c6", "f1 b5")
    ola.sees("Not conditional moves yet")
    ola.open(game).sees("1 variation")
    ola.does_not_see("will be played for you")
    ola.press("Plan replies")
    ola.sees("Not conditional moves yet, so they will not be played")
    expect(ola.page.locator(".tree .move")).to_have_text(["1. e4", "1… e5", "2. Nf3", "Nc6", "3. Bb5"])

    taras.api("POST", f"/games/{game}/moves", move="e5")
    ola.sees("Your move")
    ola.sees("Тарас has played e5")
    ola.press("Play Nf3 as planned", "Only Nf3", "Confirm", "Plan replies")
    ola.sees("Nothing is saved for this turn")
    ola.press("Save as conditional", "Save")

    ola.sees("These replies will be played for you")
    assert ola.api("GET", f"/games/{game}/conditionals")["notation"] == [["Nc6", "Bb5"]]


def test_a_reply_that_is_played_for_me_while_i_plan_is_told(ola, taras):
    game = start(ola, taras, "e4")
    ola.open(game).press("Plan replies")
    plan(ola, "e7 e5", "g1 f3")
    ola.press("Save as conditional")
    ola.sees("These replies will be played for you")

    taras.api("POST", f"/games/{game}/moves", move="e5")

    ola.sees("Played in the game meanwhile: e5, Nf3")


def test_the_reminder_never_ends_a_link_without_a_warning(ola, taras):
    start(ola, taras)
    link = take_recovery_link(ola)

    ola.press("Keep my seat")
    ola.sees("the old recovery link stops working")
    ola.page.keyboard.press("Enter")

    ola.does_not_see("Keep my seat")
    assert signs_in(taras, link)


def test_failing_to_make_a_link_offline_leaves_the_saved_one_alone(ola, taras):
    start(ola, taras)
    link = "#" + ola.api("POST", "/me/recovery-code")["code"]
    ola.page.goto("/settings")
    ola.press("Make a new link")
    ola.sees("the old recovery link stops working")
    ola.page.context.set_offline(True)

    ola.press("Make a new link")
    ola.sees("The server cannot be reached")

    expect(ola.page.locator(".reminder")).to_have_count(0)
    assert signs_in(taras, link)


def test_a_new_link_whose_answer_was_lost_is_owned_up_to_and_can_be_had(ola, taras):
    start(ola, taras)
    ola.api("POST", "/me/recovery-code")
    ola.page.goto("/settings")
    mend = ola.lose_answers("**/recovery-code", "POST")
    ola.press("Make a new link")
    ola.sees("the old recovery link stops working")
    ola.press("Make a new link")
    ola.sees("No answer came")

    mend()
    ola.api("POST", "/me/recovery-code")  # The answer that was lost now holds a dead link.
    ola.page.reload()
    ola.press("Keep my seat")
    ola.sees("an older one may have stopped working")
    ola.press("Make a new link")

    assert signs_in(taras, ola.page.get_by_role("textbox", name="Your recovery link").input_value())


def test_what_i_type_while_a_message_is_on_its_way_stays(ola, taras):
    game = start(ola, taras)
    ola.open(game).tab("Chat")
    held, field = [], ola.page.get_by_placeholder("Message")
    ola.page.route(
        "**/messages", lambda route: held.append(route) if route.request.method == "POST" else route.fallback()
    )
    field.fill("Good luck!")
    field.press("Enter")
    field.press_sequentially(" And have")

    ola.until(lambda: held)[0].fallback()

    expect(field).to_have_value("And have")
    ola.open(game).tab("Chat")
    expect(field).to_have_value("And have")
    expect(ola.page.locator(".message p")).to_have_text(["Good luck!"])


def test_a_report_outlasts_its_dialog(ola, taras):
    ola.open(start(ola, taras)).tab("More")
    ola.press("Report to an arbiter")
    ola.page.get_by_label("What happened").fill("A long story.")

    ola.press("Close", "Report to an arbiter")

    expect(ola.page.get_by_label("What happened")).to_have_value("A long story.")


def test_moves_pasted_after_a_file_was_chosen_are_what_is_imported_and_a_name_is_asked(visit):
    ola = visit()
    ola.page.goto("/import")
    file = {"name": "old.pgn", "mimeType": "text/plain", "buffer": b"1. d4 *"}
    ola.page.get_by_label("PGN or PDN file").set_input_files(file)
    ola.page.get_by_label("Or paste the moves").fill("1. e4 e5 2. Nf3 *")
    ola.page.get_by_label("Your name").fill("Ola")

    ola.press("Import")

    ola.sees("Chess · 2 moves")
    ola.page.goto("/settings")
    expect(ola.page.get_by_label("Your name")).to_have_value("Ola")


def test_a_name_given_after_a_refused_form_is_taken(visit):
    ola = visit()
    ola.page.goto("/")
    ola.press("Chess")
    ola.page.get_by_text("Options").click()
    ola.page.get_by_label("Starting position").fill("no position")
    ola.press("Invite a friend")
    expect(ola.page.locator("dialog .refusal")).to_be_visible()

    ola.page.get_by_label("Starting position").fill("")
    ola.page.get_by_label("Your name").fill("Ola")
    ola.press("Invite a friend")

    expect(ola.page.locator(".seat .name").last).to_have_text("Ola")


@pytest.mark.parametrize("leave", ["for the rules", "by reloading"])
def test_my_name_waits_for_me_at_an_invitation(visit, taras, leave):
    ola = visit()
    ola.page.goto(f"/i/{taras.api('POST', '/games', variant='chess')['invite']['code']}")
    ola.page.get_by_label("Your name").fill("Ola")

    if leave == "by reloading":
        ola.page.reload()
    else:
        ola.page.get_by_role("link", name="Rules").click()
        expect(ola.page.get_by_role("heading", name="Chess")).to_be_visible()
        ola.page.go_back()

    expect(ola.page.get_by_label("Your name")).to_have_value("Ola")


def test_signing_out_warns_of_what_is_unsent(ola, taras):
    game = start(ola, taras)
    ola.page.route("**/note", lambda route: route.abort())
    note_of(ola, game).fill("Unsent")

    ola.page.goto("/settings")
    ola.press("Sign out")

    ola.sees("a note or analysis that has not been sent")
