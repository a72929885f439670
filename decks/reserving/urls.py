from django.urls import path

from decks.reserving import views

app_name = "reserving"
urlpatterns = [
    path("collection/decks/", views.home, name="home"),
    path("collection/decks/add/", views.add_deck, name="add_deck"),
    path("collection/decks/wish/", views.wish, name="wish"),
    path("collection/decks/<int:pk>/reserve/", views.reserve, name="reserve"),
    path("collection/decks/<int:pk>/release/", views.release, name="release"),
]
