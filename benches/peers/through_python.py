"""Times the Python package for benches/bindings.rs.

The first line of input is the folder of the inputs, and each later one is a job, to be answered
with the seconds that a pass takes. Each pass is a plain loop, as a user would write it.
"""

import json
import operator
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import qipai
from xiangting import PlayerCount, calculate_replacement_number

FEW, COPIES, COPIES_PER_CALL = 5000, 250, 50
NAMES = [f"{rank}{suit}" for suit in "mpsz" for rank in range(1, 10)][:34]
RIICHI, MCR = qipai.Rules("riichi"), qipai.Rules("mcr")

Pass = Callable[[], object]


def each(function: Callable[[Any, Any], object], inputs: list[Any], second: object) -> Pass:
    def run() -> None:
        for item in inputs:
            function(item, second)

    return run


def repeated(function: Callable[..., object], *arguments: object, threads: int) -> Pass:
    calls = range(COPIES // COPIES_PER_CALL)
    return lambda: [function(*arguments, threads=threads) for _ in calls]


def read_win(line: str) -> tuple[Any, ...]:
    hand, *numbers = line.split()
    tile, seat, round, flowers, *flags = map(int, numbers)
    return hand, NAMES[tile], seat, round, flowers, *map(bool, flags)


def jobs(folder: Path) -> dict[str, Pass]:
    def rows(name: str, width: int) -> Any:
        return np.fromfile(folder / name, np.uint8).reshape(-1, width)

    counts, poker = rows("counts", 34), rows("poker", 7)
    lists, wide, cards = counts.tolist(), counts.astype(np.int64), poker[:FEW].tolist()
    many_counts, many_poker = (np.tile(array, (COPIES_PER_CALL, 1)) for array in [counts, poker])
    tiles = [np.repeat(NAMES, hand).tolist() for hand in lists[:FEW]]
    texts = (folder / "texts").read_text().split()
    wins = list(map(read_win, (folder / "wins").read_text().splitlines()))

    def score() -> None:
        for hand, win, seat, round, flowers, self_drawn, last_copy, kong, last_wall in wins:
            _ = qipai.score(
                hand,
                win,
                MCR,
                self_drawn=self_drawn,
                seat=seat,
                round=round,
                flowers=flowers,
                last_copy=last_copy,
                kong=kong,
                last_wall=last_wall,
            ).fans

    def discards() -> None:
        for hand in lists[:FEW]:
            best = qipai.analyze(hand, RIICHI).discards[0]
            _ = best.tile, best.shanten, best.useful

    def strength() -> None:
        for hand in cards:
            qipai.poker.strength(hand)

    strengths = qipai.poker.strength_batch
    return {
        "nothing": each(operator.is_, cards, None),
        "xiangting": each(calculate_replacement_number, lists, PlayerCount.FOUR),
        "shanten from a list of counts": each(qipai.shanten, lists, RIICHI),
        "shanten from tiles": each(qipai.shanten, tiles, RIICHI),
        "shanten from text": each(qipai.shanten, texts, RIICHI),
        "discards": discards,
        "score": score,
        "poker strength": strength,
        "Dou Dizhu leads": each(qipai.doudizhu.moves, rows("doudizhu", 17).tolist(), None),
        "batch shanten": lambda: qipai.shanten_batch(counts, RIICHI, threads=1),
        "batch shanten of int64": lambda: qipai.shanten_batch(wide, RIICHI, threads=1),
        "batch shanten, one thread": repeated(qipai.shanten_batch, many_counts, RIICHI, threads=1),
        "batch shanten, two threads": repeated(qipai.shanten_batch, many_counts, RIICHI, threads=2),
        "batch poker strength": lambda: strengths(poker, threads=1),
        "batch poker strength, one thread": repeated(strengths, many_poker, threads=1),
        "batch poker strength, two threads": repeated(strengths, many_poker, threads=2),
    }


def main() -> None:
    passes = jobs(Path(json.loads(input())))
    print("null")
    for line in sys.stdin:
        run = passes[json.loads(line)]
        start = time.perf_counter()
        run()
        print(time.perf_counter() - start)


if __name__ == "__main__":
    main()
