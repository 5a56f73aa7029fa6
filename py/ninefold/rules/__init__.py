"""One file for each kind of rule, or family of kinds. A new file is found without being listed."""

from dataclasses import MISSING, fields
from functools import cache
from importlib import import_module
from typing import Any

from ninefold.basics.inputs import InputError, quoted, refuse_other_keys, typed, whole_numbers

from .cage import Cage
from .diagonals import Diagonals
from .rule import Rule

__all__ = ["Cage", "Diagonals", "Rule", "kinds", "rule_from_json"]


@cache
def kinds() -> dict[str, type[Rule]]:
    """Every kind, by name. The first answer about a puzzle without "rules" need not wait for them."""
    from pkgutil import iter_modules

    modules = [import_module(f"{__name__}.{each.name}") for each in iter_modules(__path__)]
    classes = [each for module in modules for each in vars(module).values() if isinstance(each, type)]
    return {each.kind: each for each in classes if issubclass(each, Rule) and hasattr(each, "kind")}


def rule_from_json(data: object, label: str) -> Rule:
    """One item of "rules". Cages and diagonals have keys of their own."""
    values = typed(data, dict, label)
    name = typed(values.get("kind"), str, f'The "kind" of {label.lower()}')
    kind: Any = kinds().get(name)
    if kind in (Cage, Diagonals):
        raise InputError(f'{label} belongs under "{kind.title}", not "rules".')
    if kind is None:
        raise InputError(f"This puzzle has a rule that Ninefold does not support: {quoted(name)}.")
    refuse_other_keys(values, ("kind", *(field.name for field in fields(kind))), label)
    found = {}
    for field in fields(kind):
        if (value := values.get(field.name)) is not None:
            found[field.name] = _field(field.type, value, f'the "{field.name}" of {label.lower()}')
        elif field.default is MISSING:
            raise InputError(f'{label} ({name}) has no "{field.name}".')
    rule: Rule = kind(**found)
    return rule


def _field(annotation: object, value: object, name: str) -> object:
    value = list(value) if isinstance(value, tuple) else value
    if annotation == tuple[str, ...]:
        return tuple(typed(word, str, f"Each item of {name}") for word in typed(value, list, name))
    is_one = annotation in (int, int | None)
    numbers = (typed(value, int, name),) if is_one else whole_numbers(value, name)
    if any(not 0 <= number <= 10**9 for number in numbers):
        raise InputError(f"A number in {name} is below 0, or far too large.")
    return value if is_one else numbers
