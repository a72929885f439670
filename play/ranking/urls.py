from django.urls import path

from play.ranking.views import board, lobby, roster, runs

app_name = "ranking"
urlpatterns = [
    path("ranking/", lobby.home, name="home"),
    path("ranking/join/<slug:invitation>/", lobby.accept_invitation, name="join"),
    path("ranking/<int:game_id>/", board.page, name="game"),
    path("ranking/<int:game_id>/scene/", board.scene, name="scene"),
    path("ranking/<int:game_id>/move/", board.move, name="move"),
    path("ranking/<int:game_id>/away/", board.away, name="away"),
    path("ranking/<int:game_id>/leave/", lobby.leave, name="leave"),
    path("ranking/<int:game_id>/start/", lobby.start_now, name="start_now"),
    path("ranking/<int:game_id>/again/", lobby.again, name="again"),
    path("ranking/roster/", roster.show, name="roster"),
    path("ranking/roster/edit/", roster.edit, name="edit_roster"),
    path("ranking/roster/restore/", roster.restore, name="restore_roster"),
    path("ranking/simulations/", runs.home, name="runs"),
    path("ranking/simulations/<int:run_id>/", runs.show, name="run"),
    path("ranking/simulations/<int:run_id>/delete/", runs.delete, name="delete_run"),
]
