"""Answers whose JSON is already written."""

from fastapi import Response


def json_response(text: str | bytes) -> Response:
    return Response(text, media_type="application/json")
