from django.urls import path

from cards import api
from cards.views import browsing

app_name = "cards"
urlpatterns = [
    path("cards/", browsing.gallery, name="gallery"),
    path("cards/<int:pk>/", browsing.detail, name="detail"),
    path("api/cards/", api.CardList.as_view(), name="api_list"),
    path("api/cards/<int:pk>/", api.CardDetail.as_view(), name="api_detail"),
]
