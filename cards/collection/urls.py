from django.urls import path

from cards.collection.views import stepper

app_name = "collection"
urlpatterns = [
    path("collection/step/", stepper.step, name="step"),
]
