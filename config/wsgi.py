import gc
import os

from django.core.wsgi import get_wsgi_application
from django.urls import reverse

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
application = get_wsgi_application()

# Import every view now, so that the first visitor does not wait for it.
reverse("home")
# None of that is ever garbage, and looking through it again would stall a request now and then.
gc.freeze()
