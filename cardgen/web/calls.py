"""The front end asks for everything through `call`, whichever host carries its messages."""

import base64
import binascii
import inspect
import json
import pkgutil
import traceback
from collections.abc import Callable, Mapping
from importlib import import_module
from types import UnionType
from typing import Any, NamedTuple, TypeVar, get_args, get_origin

from cardgen.core.findings import CardgenError, Finding, Location, error, one_line
from cardgen.core.i18n import LANGUAGES, language, worded_for
from cardgen.web.state import AppState

BAD_REQUEST = error("bad-request", "The page asked for something that cardgen cannot do. Reload the page.")
OWN_FAULT = error(
    "internal-error",
    "cardgen has met a fault of its own. What was saved is safe. Reload the page, and try again.",
)

JSON_TYPE = "application/json"
Json = dict[str, Any]
Function = TypeVar("Function", bound=Callable[..., object])


class Download(NamedTuple):
    """An operation returns this to send a file in place of JSON."""

    name: str
    media_type: str
    content: bytes


class Reply(NamedTuple):
    status: int
    media_type: str
    content: bytes
    file_name: str = ""


OPERATIONS: dict[str, Callable[..., object]] = {}


def operation(function: Function) -> Function:
    """Let the front end call a function by its name.

    Its first parameter is the AppState. The others come from JSON and are checked against their
    annotations; `bytes` travel in base64.
    """
    OPERATIONS[function.__name__] = function
    return function


def call(app: AppState, name: str, request: bytes, language_code: str) -> Reply:
    """Run one operation. A refusal holds findings, with the status 422, or 500 for a fault of our own."""
    with language(language_code if language_code in LANGUAGES else "en"), worded_for("app"):
        try:
            function = _operation_named(name)
            result = function(app, **_arguments(function, request))
        except CardgenError as failure:
            return refusal(422, *failure.findings)
        except Exception:
            traceback.print_exc()
            return refusal(500, OWN_FAULT.at(Location(name)))
        if isinstance(result, Download):
            return Reply(200, result.media_type, result.content, result.name)
        return _json_reply(200, {"result": result})


def refusal(status: int, *findings: Finding) -> Reply:
    return _json_reply(status, {"findings": list(map(finding_json, findings))})


def finding_json(finding: Finding) -> dict[str, object]:
    return {**finding.as_json(), "message": one_line(finding.message)}


def _json_reply(status: int, document: object) -> Reply:
    try:
        text = json.dumps(document, default=str, allow_nan=False)
    except ValueError:  # TOML has inf and nan, which a browser's JSON lacks. They are sent as text.
        text = json.dumps(json.loads(json.dumps(document, default=str), parse_constant=str))
    return Reply(status, JSON_TYPE, text.encode())


def _operation_named(name: str) -> Callable[..., object]:
    """Modules are imported until one has the operation, so that the first screen waits for few of them."""
    package = import_module("cardgen.web.operations")
    modules = iter(sorted(module.name for module in pkgutil.iter_modules(package.__path__)))
    while name not in OPERATIONS:
        if (module := next(modules, None)) is None:
            raise CardgenError(BAD_REQUEST.at(Location(name)))
        import_module(f"{package.__name__}.{module}")
    return OPERATIONS[name]


def _arguments(function: Callable[..., object], request: bytes) -> dict[str, Any]:
    signature = inspect.signature(function)
    try:
        given = json.loads(request or b"{}")
        signature.bind(None, **given)
        return {name: _checked(value, signature.parameters[name].annotation) for name, value in given.items()}
    except (ValueError, TypeError, RecursionError, binascii.Error) as failure:
        raise CardgenError(BAD_REQUEST.at(Location(function.__name__))) from failure


def fields_of(given: dict[str, Any], kinds: Mapping[str, Any]) -> dict[str, Any]:
    """Check an argument's fields as arguments are checked. Each is optional, and null leaves it out."""
    try:
        return {name: _checked(value, kinds[name]) for name, value in given.items() if value is not None}
    except (KeyError, ValueError, TypeError) as failure:
        raise CardgenError(BAD_REQUEST.at(Location(""))) from failure


def _checked(value: Any, kind: Any) -> Any:
    """Return the value, with its bytes decoded. Raise TypeError if it is not of the annotated kind."""
    origin, parts = get_origin(kind), get_args(kind)
    if kind in (Any, object):
        return value
    if origin is UnionType:
        for part in parts[:-1]:
            try:
                return _checked(value, part)
            except TypeError:
                continue
        return _checked(value, parts[-1])
    if origin is list and isinstance(value, list):
        return [_checked(item, parts[0]) for item in value]
    if origin is dict and isinstance(value, dict):
        return {key: _checked(item, parts[1]) for key, item in value.items()}
    if kind is bytes and isinstance(value, str):
        return base64.b64decode(value, validate=True)
    if type(value) is kind or (kind is float and type(value) is int):
        return value
    raise TypeError(kind)
