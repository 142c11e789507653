"""Requests that the tests of several features make."""


def say(board, player, text="Hello"):
    return player.post(f"{board.path}/messages", {"text": text})


def take_back(board, asker):
    board.act(asker, "takeback/offer")
    return board.act(board.black if asker is board.white else board.white, "takeback/accept")


def held_by(player, board):
    """The player's conditional lines."""
    return player.get(f"{board.path}/conditionals")


def pages_of(player, path):
    """Every page of a sync or of a list. The path has a query already."""
    pages = [player.get(path)]
    while pages[-1].get("more") or pages[-1].get("next"):
        page = pages[-1]
        cursor = page.get("cursor") or page["next"].rpartition("cursor=")[2]
        pages.append(player.get(f"{path}&cursor={cursor}"))
    return pages


def games_on(page):
    return page["games"] if "games" in page else page["results"]
