"""Answers {"hand", "over"} with RLCard's leads and its replies to `over`, and "all" with its table."""

import fcntl
import json
import sys
from types import SimpleNamespace

# RLCard unzips its tables when first imported, and fails if two processes do so at once.
with open(__file__) as script:
    fcntl.flock(script, fcntl.LOCK_EX)
    from rlcard.games.doudizhu.judger import DoudizhuJudger
    from rlcard.games.doudizhu.utils import CARD_TYPE, get_gt_cards


def moves(hand: str, over: str) -> dict[str, list[str]]:
    cards = [SimpleNamespace(rank=r if r not in "BR" else "", suit=r + "J") for r in hand]
    replies = get_gt_cards(SimpleNamespace(current_hand=cards), SimpleNamespace(played_cards=over))
    return {
        "leads": sorted(DoudizhuJudger.playable_cards_from_hand(hand)),
        "replies": sorted(play for play in replies if play != "pass"),
    }


for line in sys.stdin:
    request = json.loads(line)
    print(json.dumps(CARD_TYPE[0] if request == "all" else moves(**request)))
