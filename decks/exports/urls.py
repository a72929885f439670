from django.urls import path

from decks.exports import views

app_name = "exports"
urlpatterns = [
    path("decks/<int:pk>/export/", views.choices, name="deck"),
    path("decks/<int:pk>/export/<slug:kind>/", views.download, name="download"),
    path("api/decks/<int:pk>/export/<slug:kind>/", views.ExportView.as_view(), name="api"),
]
