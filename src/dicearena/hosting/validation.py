"""Word one of pydantic's validation errors, from its type and its data."""

from collections.abc import Mapping
from typing import Any

from dicearena.errors import quoted
from dicearena.language import mark, t, tn

_NOT_A_NUMBER = "not_a_number", mark("{field}: input should be a valid number")
_NOT_AN_INTEGER = "not_an_integer", mark("{field}: input should be a whole number")
_NOT_TEXT = "not_text", mark("{field}: input should be text")
_NOT_A_BOOLEAN = "not_a_boolean", mark("{field}: input should be true or false")
_NOT_A_LIST = "not_a_list", mark("{field}: input should be a list")
_NOT_AN_OBJECT = "not_an_object", mark("{field}: input should be an object")
_NOT_A_CHOICE = "not_a_choice", mark("{field}: input should be one of {choices}")
_INVALID = "malformed", mark("{field}: input is not valid")

_CODES_AND_MESSAGES = {
    "missing": ("missing_field", mark("{field}: this field is required")),
    "extra_forbidden": ("unknown_field", mark("{field}: there is no such field")),
    "greater_than": ("out_of_range", mark("{field}: input should be more than {gt}")),
    "greater_than_equal": ("out_of_range", mark("{field}: input should be at least {ge}")),
    "less_than": ("out_of_range", mark("{field}: input should be less than {lt}")),
    "less_than_equal": ("out_of_range", mark("{field}: input should be at most {le}")),
    "string_pattern_mismatch": ("bad_format", mark("{field}: input should match {pattern}")),
    "union_tag_not_found": ("missing_field", mark("{field}: it needs the field {discriminator}")),
    **dict.fromkeys(["float_type", "float_parsing", "finite_number"], _NOT_A_NUMBER),
    **dict.fromkeys(["int_type", "int_parsing", "int_from_float"], _NOT_AN_INTEGER),
    **dict.fromkeys(["string_type", "string_unicode"], _NOT_TEXT),
    **dict.fromkeys(["bool_type", "bool_parsing"], _NOT_A_BOOLEAN),
    **dict.fromkeys(["list_type", "tuple_type", "set_type", "frozen_set_type"], _NOT_A_LIST),
    **dict.fromkeys(
        ["dict_type", "model_type", "model_attributes_type", "dataclass_type"], _NOT_AN_OBJECT
    ),
    **dict.fromkeys(["literal_error", "enum"], _NOT_A_CHOICE),
    "union_tag_invalid": ("not_a_choice", mark("{field}: {tag} is not one of {choices}")),
}
_CODES_AND_MESSAGES["unexpected_keyword_argument"] = _CODES_AND_MESSAGES["extra_forbidden"]


def describe_invalid(error: Mapping[str, Any]) -> tuple[str, str]:
    """The refusal's code and its reason."""
    kind, data = error["type"], error.get("ctx", {})
    if kind == "json_invalid" or isinstance(error.get("input"), bytes):
        header = "'Content-Type: application/json'"
        return "not_json", t("the body must be JSON, sent with {header}", header=header)
    field = ".".join(map(str, error["loc"][1:]))[:80] or t("the body")
    if reason := _wrong_length(kind, field, data):
        return "wrong_length", reason
    code, message = _CODES_AND_MESSAGES.get(kind, _INVALID)
    # Pydantic gives the choices only as a phrase: "'a', 'b' or 'c'".
    choices = data.get("expected", data.get("expected_tags", "")).replace(" or ", ", ")
    tag = quoted(data.get("tag", ""))
    return code, t(message, **{**data, "field": field, "choices": choices, "tag": tag})


def _wrong_length(kind: str, field: str, data: Mapping[str, Any]) -> str | None:
    count = data.get("min_length", data.get("max_length", 0))
    match kind:
        case "string_too_short":
            return tn(
                "{field}: input should have at least {count} character",
                "{field}: input should have at least {count} characters",
                count,
                field=field,
            )
        case "string_too_long":
            return tn(
                "{field}: input should have at most {count} character",
                "{field}: input should have at most {count} characters",
                count,
                field=field,
            )
        case "too_short":
            return tn(
                "{field}: input should have at least {count} item",
                "{field}: input should have at least {count} items",
                count,
                field=field,
            )
        case "too_long":
            return tn(
                "{field}: input should have at most {count} item",
                "{field}: input should have at most {count} items",
                count,
                field=field,
            )
    return None
