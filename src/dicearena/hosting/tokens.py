"""Table ids and seat tokens. Both come from a random key, so a repeated request gets the same."""

import base64
import hashlib
import hmac
import secrets

KEY_PATTERN = "[0-9a-f]{32,64}"
DEVICE_MARK = "0"
"""Begins the id of each table that is hosted in a browser, so a page knows which host to ask."""
ID_PATTERN = f"{DEVICE_MARK}?[a-z2-7]{{20}}"


def new_key() -> str:
    return secrets.token_hex(32)


def table_id_from(key: str) -> str:
    """100 bits, in letters and digits that survive a chat program."""
    return base64.b32encode(_derive(key, "table")).decode().lower()[:20]


def new_table_id() -> str:
    return table_id_from(new_key())


def token_from(key: str, table_id: str, holder: str) -> str:
    return _derive(key, f"token:{table_id}:{holder}").hex()


def hash_token(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def _derive(key: str, purpose: str) -> bytes:
    return hmac.digest(key.encode(), purpose.encode(), "sha256")
