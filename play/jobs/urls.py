from django.urls import path

from play.jobs import views

app_name = "jobs"
urlpatterns = [path("jobs/<int:job_id>/cancel/", views.cancel, name="cancel")]
