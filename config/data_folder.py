"""The folder that holds one installation's database, images and secret key."""

import os
import secrets
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from filelock import FileLock
from platformdirs import user_data_path


def open_data_folder() -> Path:
    folder = Path(os.environ.get("DOJO_DATA") or user_data_path("kagura-dojo")).expanduser().resolve()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(f"DOJO_DATA: {folder}: {error.strerror}") from error
    return folder


def secret_key(folder: Path) -> str:
    path = folder / "secret_key"
    with FileLock(folder / "secret_key.lock"):
        path.touch(mode=0o600)
        if not path.read_text():
            path.write_text(secrets.token_urlsafe(50))
        return path.read_text()
