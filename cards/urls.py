from django.urls import path

from cards import api
from cards.views import browsing, changes, editor, files, sets

app_name = "cards"
urlpatterns = [
    path("cards/", browsing.gallery, name="gallery"),
    path("cards/<int:pk>/", browsing.detail, name="detail"),
    path("cards/new/", editor.edit, name="new"),
    path("cards/preview/", editor.preview, name="preview"),
    path("cards/printings/<int:pk>/edit/", editor.edit, name="edit"),
    path("cards/printings/<int:pk>/delete/", editor.delete, name="delete"),
    path("cards/sets/", sets.overview, name="sets"),
    path("cards/sets/new/", sets.add, name="new_set"),
    path("cards/sets/<int:pk>/", sets.detail, name="set"),
    path("cards/sets/<int:pk>/list/", sets.list_cards, name="list"),
    path("cards/files/", files.overview, name="files"),
    path("cards/files/import/", files.import_file, name="import"),
    path("cards/files/export/", files.export, name="export"),
    path("cards/files/template.<slug:kind>", files.template, name="template"),
    path("cards/changes/", changes.log, name="changes"),
    path("cards/changes/<int:pk>/", changes.detail, name="change"),
    path("cards/changes/<int:pk>/undo/", changes.undo, name="undo"),
    path("api/cards/", api.CardList.as_view(), name="api_list"),
    path("api/cards/<int:pk>/", api.CardDetail.as_view(), name="api_detail"),
]
