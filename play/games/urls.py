from django.urls import path

from play.games import views

app_name = "games"
urlpatterns = [
    path("games/<int:game_id>/revision/", views.revision, name="revision"),
    path("games/<int:game_id>/delete/", views.delete, name="delete"),
]
