from django.urls import path

from play.table.views import board, lobby

app_name = "table"
urlpatterns = [
    path("play/", lobby.home, name="home"),
    path("play/new/", lobby.new, name="new"),
    path("play/learn/", lobby.first_game, name="first_game"),
    path("play/import/", lobby.import_file, name="import"),
    path("play/join/<slug:invitation>/", lobby.accept_invitation, name="join"),
    path("play/<int:game_id>/", board.page, name="game"),
    path("play/<int:game_id>/scene/", board.scene, name="scene"),
    path("play/<int:game_id>/move/", board.move, name="move"),
    path("play/<int:game_id>/hint/", board.hint, name="hint"),
    path("play/<int:game_id>/again/", lobby.again, name="again"),
    path("play/<int:game_id>/record/", board.record, name="record"),
]
