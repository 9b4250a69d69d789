"""The one settings file. What differs between machines comes from the environment."""

import os
from datetime import timedelta
from pathlib import Path

from . import environment, network

DATA_DIR = environment.data_dir()
#: The solver's indexes. They are made again when missing, so several sites can share them.
LEXICON_DIR = os.environ.get("HANGMAN_LEXICON_DIR") or DATA_DIR / "lexicon"
SECRET_KEY_FILE = DATA_DIR / "secret_key"
SECRET_KEY = environment.secret_key(SECRET_KEY_FILE)
DEBUG = environment.switched_on("HANGMAN_DEBUG")
ALLOWED_HOSTS = environment.listed("HANGMAN_ALLOWED_HOSTS") + network.own_hosts()
#: The address for links made on this computer. `serve` sets it when other devices can get in.
SHARE_HOST = os.environ.get("HANGMAN_SHARE_HOST", "")

# The first app that has a command or a template wins, so ours come before Django's.
INSTALLED_APPS = [
    "hangman_site",
    "games",
    "sentences",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django.forms",
    "django_htmx",
    "axes",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "games.common.languages.as_the_browser_says",
    "django.middleware.gzip.GZipMiddleware",
    "django.middleware.common.CommonMiddleware",
    "hangman_site.middleware.protective_headers",
    "games.common.resends.act_once",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "games.common.sessions.renew_daily",
    "games.common.languages.as_chosen",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "axes.middleware.AxesMiddleware",
    "games.common.refusals.RefusalMiddleware",
]

ROOT_URLCONF = "hangman_site.urls"
WSGI_APPLICATION = "hangman_site.wsgi.application"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [environment.ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": ["games.templatetags.forms"],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "games.pages.views.preferences.in_context",
                "games.classes.views.signing_in.in_context",
            ],
        },
    },
]

FORM_RENDERER = "django.forms.renderers.TemplatesSetting"

DATABASES = {"default": environment.database(DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
FIXTURE_DIRS = [environment.ASSETS / "fixtures"]

AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]
AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
]
# By name and address together: a whole school may have one address.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_HANDLER = "games.accounts.services.lockouts.Handler"
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = timedelta(minutes=10)
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_RESET_ON_SUCCESS = True
AXES_DISABLE_ACCESS_LOG = True
AXES_ENABLE_RETRY_AFTER_HEADER = True
AXES_LOCKOUT_TEMPLATE = "accounts/locked.html"

SESSION_ENGINE = "games.common.sessions"
SESSION_COOKIE_AGE = 365 * 24 * 60 * 60

#: Whether the site is reached by HTTPS alone. A classroom is not, so it is off unless asked for.
HTTPS = environment.switched_on("HANGMAN_HTTPS")
#: The proxies whose word is taken for the client's address and the scheme.
TRUSTED_PROXIES = environment.listed("HANGMAN_TRUSTED_PROXIES")
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = HTTPS
SECURE_REDIRECT_EXEMPT = ["^healthz$"]
SECURE_HSTS_SECONDS = SESSION_COOKIE_AGE if HTTPS else 0
SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = HTTPS
# On plain HTTP, browsers log an error for this header.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if HTTPS else None
# A curator's file comes back from its preview as a field. `bodies.py` has the limit of each page.
DATA_UPLOAD_MAX_MEMORY_SIZE = 16 * 2**20

LANGUAGE_CODE = "en"
#: The interface's languages, each named in itself. All but English have a catalogue in `locale/`.
LANGUAGES = [
    ("en", "English"),
    ("es", "Español"),
    ("fr", "Français"),
    ("de", "Deutsch"),
    ("ar", "العربية"),
]
LOCALE_PATHS = [Path(__file__).parent / "locale"]
TIME_ZONE = environment.time_zone()

STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static"
STATICFILES_DIRS = [environment.ASSETS / "static"]
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "hangman_site.storage.StaticStorage"},
}
WHITENOISE_USE_FINDERS = True

# Django's logger is configured here because, with DEBUG off, it would only mail its errors.
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"line": {} if DEBUG else {"()": "hangman_site.logs.SafeFormatter"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "line"}},
    "loggers": {
        name: {"handlers": ["stderr"], "level": "ERROR"}
        for name in ("django", "axes", "uvicorn", "asyncio")
    },
}
