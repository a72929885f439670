from django.urls import URLPattern

app_name = "tuner"
urlpatterns: list[URLPattern] = []
