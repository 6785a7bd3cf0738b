"""Scores MCR wins with PyMahjongGB.

`{"load": [arguments, ...]}` is answered with each win's fans as `[points, count, name]`.
`"time"` is answered with the seconds that scoring the loaded wins takes.
"""

import json
import sys
import time
from typing import Any

from MahjongGB import MahjongFanCalculator


def as_tuples(value: Any) -> Any:
    return tuple(map(as_tuples, value)) if isinstance(value, list) else value


def fans(win: Any) -> list[tuple[int, int, str]]:
    return [fan[:3] for fan in MahjongFanCalculator(*win, True)]


def main() -> None:
    wins: tuple[Any, ...] = ()
    for line in sys.stdin:
        request = json.loads(line)
        if request == "time":
            start = time.perf_counter()
            for win in wins:
                MahjongFanCalculator(*win)
            print(time.perf_counter() - start)
        else:
            wins = as_tuples(request["load"])
            print(json.dumps([fans(win) for win in wins]))


if __name__ == "__main__":
    main()
