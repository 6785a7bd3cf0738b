"""Python's values as the JSON that rules, requests and referees take."""

import json
from collections.abc import Mapping
from typing import Any

from ._native import Rules


def _plain(value: Any) -> Any:
    if isinstance(value, Rules):
        return value.to_dict()
    if isinstance(value, Mapping):
        return dict(value)
    if hasattr(value, "tolist"):  # NumPy's arrays and numbers
        return value.tolist()
    raise TypeError(f"a {type(value).__name__} has no JSON form")


dumps = json.JSONEncoder(default=_plain).encode
loads = json.loads
