"""PyMahjongGB's shanten calculators, asked one JSON request a line.

`{"hands": [...]}` stores hands, each a list of tile indices. `{"time": NAME, "from": A, "to": B}`
answers the seconds that a function takes over those hands, and `{"shanten": true}` answers the
shanten of each hand, overall and then by form.
"""

import json
import sys
import time
from typing import Any

import MahjongGB

Hand = tuple[str, ...]

TILES = [f"{suit}{rank}" for suit in "WBT" for rank in range(1, 10)]
TILES += ["F1", "F2", "F3", "F4", "J3", "J2", "J1"]
FORMS = ["Regular", "SevenPairs", "ThirteenOrphans", "HonorsAndKnittedTiles", "KnittedStraight"]


def shanten_of(form: str, hand: Hand) -> int | None:
    try:
        return int(getattr(MahjongGB, f"{form}Shanten")(hand)[0])
    except TypeError:  # The hand is too short for the form.
        return None


def shanten(hand: Hand) -> list[int | None]:
    # The library wants the melds, but only counts them.
    melds = (("PENG", "J1", 1),) * (4 - len(hand) // 3)
    return [MahjongGB.MahjongShanten(melds, hand), *(shanten_of(form, hand) for form in FORMS)]


def seconds(name: str, hands: list[Hand]) -> float:
    function = getattr(MahjongGB, name)
    calls = [((), hand) if name == "MahjongShanten" else (hand,) for hand in hands]
    start = time.perf_counter()
    for arguments in calls:
        function(*arguments)
    return time.perf_counter() - start


def main() -> None:
    hands: list[Hand] = []
    for line in sys.stdin:
        request = json.loads(line)
        answer: Any = None
        if "hands" in request:
            hands = [tuple(TILES[tile] for tile in hand) for hand in request["hands"]]
        elif "time" in request:
            answer = seconds(request["time"], hands[request["from"] : request["to"]])
        else:
            answer = [shanten(hand) for hand in hands]
        print(json.dumps(answer))


if __name__ == "__main__":
    main()
