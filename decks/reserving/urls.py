from django.urls import URLPattern

app_name = "reserving"
urlpatterns: list[URLPattern] = []
