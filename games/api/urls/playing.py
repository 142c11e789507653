from django.urls import path

from games.api import chat, conditionals, games, moves, offers, players, positions

# Routes are tried in order, so the busiest come first.
routes = [
    path("games/<uuid:game_id>/moves", moves.MovesView.as_view()),
    path("games/<uuid:game_id>", games.GameView.as_view()),
    path("games", games.GamesView.as_view()),
    *(path(f"games/<uuid:game_id>/{tail}", view.as_view()) for tail, view in offers.BUTTONS.items()),
    path("games/<uuid:game_id>/clock/give", offers.GiveTimeView.as_view()),
    path("games/<uuid:game_id>/conditionals", conditionals.ConditionalsView.as_view()),
    path("games/<uuid:game_id>/timeline", games.TimelineView.as_view()),
    path("games/<uuid:game_id>/rematch", games.RematchView.as_view()),
    path("games/<uuid:game_id>/messages", chat.MessagesView.as_view()),
    path("games/<uuid:game_id>/note", chat.NoteView.as_view()),
    path("invites/<str:code>", games.InvitationView.as_view()),
    path("invites/<str:code>/accept", games.AcceptInvitationView.as_view()),
    path("players", players.PlayersView.as_view()),
    path("me", players.ProfileView.as_view()),
    path("me/vacation", players.VacationView.as_view()),
    path("me/opponents", players.OpponentsView.as_view()),
    path("me/blocks/<uuid:player_id>", players.BlockView.as_view()),
    path("variants", positions.VariantsView.as_view()),
    path("positions", positions.PositionsView.as_view()),
]
