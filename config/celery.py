from celery import Celery
from django.conf import settings

app = Celery("dojo", broker=settings.REDIS_URL or f"sqla+sqlite:///{settings.DATA_FOLDER / 'broker.sqlite3'}")
app.autodiscover_tasks()
