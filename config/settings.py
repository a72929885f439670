"""Safe for one person on a laptop as they stand. The environment variables adapt them for a club."""

import os
import zlib
from datetime import timedelta
from pathlib import Path
from urllib.parse import urlsplit

import dj_database_url
import dj_email_url
import django_stubs_ext

from config.data_folder import open_data_folder, secret_key
from config.environment import address_from, public_url

django_stubs_ext.monkeypatch()

ROOT = Path(__file__).resolve().parent.parent
DATA_FOLDER = open_data_folder()
PUBLIC_URL = public_url()
REDIS_URL = address_from("REDIS_URL", "redis", "rediss", "redis+socket")
OPEN_SIGN_UP = os.environ.get("DOJO_OPEN_SIGN_UP") == "1"
SENDS_EMAIL = bool(address_from("EMAIL_URL", *dj_email_url.SCHEMES))

DEBUG = False
SECRET_KEY = os.environ.get("DOJO_SECRET_KEY") or secret_key(DATA_FOLDER)
ALLOWED_HOSTS = ["127.0.0.1", "localhost", "[::1]"]
if PUBLIC_URL:
    ALLOWED_HOSTS.append(urlsplit(PUBLIC_URL).hostname or "")
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
if PUBLIC_URL.startswith("https://"):
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = CSRF_COOKIE_SECURE = SESSION_COOKIE_SECURE = True
    SECURE_SSL_HOST = urlsplit(PUBLIC_URL).netloc
    SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True
else:
    # Browsers ignore this header over plain HTTP, and complain about it.
    SECURE_CROSS_ORIGIN_OPENER_POLICY = None

PROJECT_APPS = [
    "config",
    "accounts",
    "cards",
    "cards.collection",
    "cards.images",
    "decks",
    "decks.exports",
    "decks.numbers",
    "decks.reserving",
    "decks.sharing",
    "play.jobs",
    "play.lab",
    "play.tuner",
    "play.games",
    "play.table",
    "play.ranking",
]
INSTALLED_APPS = [
    *PROJECT_APPS,
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "axes",
    "django_htmx",
    "drf_spectacular",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "config.middleware.BrowserPolicyMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "config.middleware.SignInRequiredMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "config.middleware.BadInputMiddleware",
    "axes.middleware.AxesMiddleware",
]
ROOT_URLCONF = "config.urls"
CSRF_FAILURE_VIEW = "config.error_pages.stale_page"

FORM_RENDERER = "config.widgets.Renderer"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.jinja2.Jinja2",
        "APP_DIRS": True,
        "OPTIONS": {"environment": "config.templating.environment"},
    },
    {
        # Of the pages, only the admin site uses Django's own templates.
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    },
]

if address_from("DATABASE_URL", "postgres", "postgresql"):
    DATABASES = {"default": dj_database_url.config(conn_max_age=600, conn_health_checks=True)}
else:
    DATABASES = {
        "default": {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": str(DATA_FOLDER / "dojo.sqlite3"),
            "CONN_MAX_AGE": None,
            "OPTIONS": {
                # Deferred transactions fail at once when two writers meet; immediate ones wait their turn.
                "transaction_mode": "IMMEDIATE",
                "timeout": 20,
                # FULL lets a saved edit outlive a power cut.
                "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
            },
        }
    }
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

AUTH_USER_MODEL = "accounts.User"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword")
]
AUTHENTICATION_BACKENDS = ["axes.backends.AxesStandaloneBackend", "django.contrib.auth.backends.ModelBackend"]
AXES_FAILURE_LIMIT = 8
AXES_COOLOFF_TIME = timedelta(minutes=15)
AXES_LOCKOUT_PARAMETERS = ["username"]
AXES_LOCKOUT_CALLABLE = "config.error_pages.locked_out"
AXES_USERNAME_CALLABLE = "accounts.usernames.attempted_username"
AXES_RESET_ON_SUCCESS = AXES_DISABLE_ACCESS_LOG = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = AXES_ENABLE_ADMIN = False
# Axes advises locking by address too, but behind a proxy or a club's router everyone shares one.
SILENCED_SYSTEM_CHECKS = ["axes.W006"]
LOGIN_URL = "accounts:sign_in"
LOGIN_REDIRECT_URL = "home"
LOGOUT_REDIRECT_URL = "accounts:sign_in"
SESSION_COOKIE_AGE = LANGUAGE_COOKIE_AGE = 365 * 24 * 3600
# Cookies ignore ports, so the usual names would clash with other Django sites on this computer.
SESSION_COOKIE_NAME = "dojo_session"
CSRF_COOKIE_NAME = "dojo_csrf"

if SENDS_EMAIL:
    vars().update(dj_email_url.config())
    EMAIL_TIMEOUT = 10
    DEFAULT_FROM_EMAIL = os.environ.get("DOJO_EMAIL_FROM", f"dojo@{ALLOWED_HOSTS[-1]}")

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("ja", "日本語")]
LOCALE_PATHS = [ROOT / "config" / "locale"]
TIME_ZONE = "UTC"


def static_fingerprint() -> str:
    folders = (ROOT.joinpath(*app.split("."), "static") for app in PROJECT_APPS)
    files = sorted(file for folder in folders for file in folder.rglob("*.*"))
    return f"{zlib.crc32(b''.join(file.read_bytes() for file in files)):08x}"


# The address changes with the files, so browsers may keep them, and modules can import one another by name.
STATIC_URL = f"/static/{static_fingerprint()}/"
WHITENOISE_USE_FINDERS = True
WHITENOISE_MAX_AGE = 7 * 24 * 3600

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "accounts.api.TokenAuthentication",
        "rest_framework.authentication.SessionAuthentication",
    ],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_PARSER_CLASSES": ["config.api.JSONParser"],
    "DEFAULT_METADATA_CLASS": None,  # The schema says all that OPTIONS would.
    "DEFAULT_PAGINATION_CLASS": "config.api.Pagination",
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "EXCEPTION_HANDLER": "config.api.handle_exception",
    "TEST_REQUEST_DEFAULT_FORMAT": "json",
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Kagura Dojo",
    "VERSION": "1",
    "COMPONENT_SPLIT_REQUEST": True,
    "SERVE_INCLUDE_SCHEMA": False,
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "handlers": {"console": {"class": "logging.StreamHandler"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {"django": {"handlers": [], "level": "ERROR"}},
}
