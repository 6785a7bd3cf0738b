"""Zha Jin Hua hands of three cards, written as in `qipai.poker`."""

from ._native import zhajinhua_category as category
from ._native import zhajinhua_compare as compare

__all__ = ["category", "compare"]
