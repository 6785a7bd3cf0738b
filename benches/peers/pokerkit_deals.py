"""Answers a seed with a random deal of no-limit Hold'em, as pokerkit plays it."""

import json
import random
import sys
from typing import Any

from pokerkit import Automation, HoleDealing, NoLimitTexasHoldem, State

SMALL_BLIND, BIG_BLIND, ANTE = 5, 10, 3
# Every amount is a multiple of this, so that no split leaves an odd chip.
UNIT = 2520


def act(state: State) -> dict[str, Any]:
    """Takes a random action, and returns it with what was legal."""
    least = state.min_completion_betting_or_raising_to_amount
    most = state.max_completion_betting_or_raising_to_amount
    call = state.checking_or_calling_amount
    step = {"seat": state.actor_index, "call": call, "raise": least and [least, most]}
    luck = random.random()
    if least and most and luck < 0.3:
        to = random.choice([least, least, most, random.randrange(least, most + 1, UNIT)])
        state.complete_bet_or_raise_to(to)
        return step | {"action": {"raiseTo": to}}
    if call and luck > 0.8:
        state.fold()
        return step | {"action": "fold"}
    state.check_or_call()
    return step | {"action": "call" if call else "check"}


def deal(seed: int) -> dict[str, Any]:
    random.seed(seed)
    seats = random.randint(2, 10)
    stacks = [random.randint(1, random.choice([20, 60, 300])) for _ in range(seats)]
    antes, dead = random.choice([([], False), ([ANTE] * seats, False), ([0, BIG_BLIND], True)])
    # A short big blind is where the rules differ from pokerkit.
    stacks[seats > 2] += 2 * BIG_BLIND
    stacks, antes = [UNIT * s for s in stacks], [UNIT * a for a in antes]
    blinds = [UNIT * SMALL_BLIND, UNIT * BIG_BLIND]
    state = NoLimitTexasHoldem.create_state(
        tuple(Automation), not dead, antes or 0, blinds, blinds[1], stacks, seats
    )
    steps = []
    while state.status:
        steps.append(act(state))
    holes: list[list[str]] = [[] for _ in stacks]
    for operation in state.operations:
        if isinstance(operation, HoleDealing):
            holes[operation.player_index] += map(repr, operation.cards)
    rest = [*state.get_board_cards(0), *state.deck_cards]
    setup = {
        "stacks": stacks,
        "button": seats - 1,
        "blinds": blinds,
        "antes": antes,
        "deadAntes": dead,
        "minBet": blinds[1],
        "mucking": False,
        "shortOpeningReopens": True,
        "deck": {"order": [card for hole in holes for card in hole] + [*map(repr, rest)]},
    }
    return {"setup": setup, "steps": steps, "stacks": state.stacks}


for line in sys.stdin:
    print(json.dumps(deal(json.loads(line))))
