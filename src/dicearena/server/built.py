"""The built web app: where it lies, and what its page may load. The static app shares both."""

from pathlib import Path

STATIC = Path(__file__).with_name("static")

# 'wasm-unsafe-eval' lets the worker compile WebAssembly. It allows no eval of JavaScript.
PAGE_POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data: blob:; "
    "media-src 'self' data:; font-src 'self' data:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'"
)
