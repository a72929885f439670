from django.urls import path

from cards.collection import api
from cards.collection.views import binder, entry, files, stepper, trading

app_name = "collection"
urlpatterns = [
    path("collection/", binder.binder, name="home"),
    path("collection/printings/<int:pk>/", binder.pocket, name="pocket"),
    path("collection/progress/", binder.progress, name="progress"),
    path("collection/step/", stepper.step, name="step"),
    path("collection/add/", entry.entry, name="entry"),
    path("collection/add/card/", entry.enter, name="enter"),
    path("collection/add/new-card/", entry.create, name="create"),
    path("collection/changes/<int:pk>/undo/", entry.undo, name="undo"),
    path("collection/files/", files.files, name="files"),
    path("collection/files/<slug:token>/", files.preview, name="preview"),
    path("collection/export/<slug:kind>/", files.export, name="export"),
    path("collection/wishes/", trading.wishes, name="wishes"),
    path("collection/wishes/<int:pk>/", trading.wish, name="wish"),
    path("collection/spares/", trading.spares, name="spares"),
    path("collection/spares/share/", trading.share_spares, name="share_spares"),
    path("spares/<slug:key>/", trading.shared_spares, name="shared_spares"),
    path("api/collection/", api.Holdings.as_view(), name="api"),
    path("api/collection/import/", api.Import.as_view(), name="api_import"),
    path("api/collection/export/<slug:kind>/", api.Export.as_view(), name="api_export"),
    path("api/collection/changes/<int:pk>/undo/", api.Undo.as_view(), name="api_undo"),
]
