"""The site's settings, kept away from the developer's own data."""

import atexit
import os
import shutil
import tempfile

from benchmarks.installation import SETTINGS

for name in SETTINGS:
    os.environ.pop(name, None)
if database := os.environ.get("DOJO_TEST_DATABASE_URL"):
    os.environ["DATABASE_URL"] = database
os.environ["DOJO_DATA"] = tempfile.mkdtemp(prefix="dojo-tests-")
atexit.register(shutil.rmtree, os.environ["DOJO_DATA"], ignore_errors=True)

from config.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
WHITENOISE_AUTOREFRESH = True
