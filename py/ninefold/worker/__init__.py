"""The worker's door to the engine: one JSON request in, one reply out.

A method `module.function` is that function of `ninefold.worker.module`, which takes the worker's desk, then
the request's params as keywords, and returns JSON data, or Work that returns it. Modules load on first
use, so that the first conflict check does not wait for the whole engine.
"""

import json
from importlib import import_module
from time import perf_counter
from types import GeneratorType
from typing import Any

from ninefold.basics.inputs import InputError
from ninefold.basics.work import Work
from ninefold.model.desk import Desk

SLICE_SECONDS = 0.01

_desk = Desk()
_running: dict[int, Work[Any]] = {}


def start(request: str) -> str:
    """Begin `{id, method, params}`, and work on it for one slice.

    The reply is `{id, result}`, `{id, error: {kind, message}}`, or `{id, progress}` when it needs resuming.
    """
    call = json.loads(request)
    _running[call["id"]] = _run(call["method"], call.get("params", {}))
    return resume(call["id"])


def resume(request_id: int) -> str:
    """Work on an unfinished request for one more slice. Replies as `start` does."""
    work = _running.pop(request_id)
    deadline = perf_counter() + SLICE_SECONDS
    reply: dict[str, Any]
    try:
        progress = next(work)
        while perf_counter() < deadline:
            fraction = next(work)
            progress = progress if fraction is None else fraction
        _running[request_id] = work
        reply = {"progress": progress}
    except StopIteration as stop:
        reply = {"result": stop.value}
    except InputError as error:
        reply = {"error": {"kind": "input", "message": str(error)}}
    except Exception as error:  # A fault in one method must not take the worker down with it.
        reply = {"error": {"kind": "engine", "message": f"{type(error).__name__}: {error}"}}
    return json.dumps({"id": request_id} | reply, separators=(",", ":"))


def cancel(request_id: int) -> None:
    _running.pop(request_id, None)


def _run(method: str, params: dict[str, Any]) -> Work[Any]:
    module_name, _, function_name = method.partition(".")
    module = import_module(f"{__name__}.{module_name}")
    if function_name not in getattr(module, "__all__", ()):
        raise LookupError(f"There is no method {method}.")
    result = getattr(module, function_name)(_desk, **params)
    if isinstance(result, GeneratorType):
        result = yield from result
    return result
