import pytest
import qipai
from qipai import doudizhu, poker, zhajinhua


@pytest.mark.parametrize(
    "cards", ["As Ks Qs Js 10s", ["As", "Ks", "Qs", "Js", "Ts"], [51, 47, 43, 39, 35]]
)
def test_poker(cards):
    assert (poker.strength(cards), poker.category(cards)) == (7462, "straightFlush")
    assert poker.best_five(cards) == ["As", "Ks", "Qs", "Js", "Ts"]


def test_equity():
    _, kings = poker.equity(["As Ah", "Kd Kc"], board="2c 7d 9h Js", dead="Kh")
    assert kings == poker.Odds(share=pytest.approx(1 / 43), wins=1, ties=0, boards=43)


def test_doudizhu():
    assert doudizhu.moves("3334") == doudizhu.moves([4, 5, 6, 8], over="")
    assert doudizhu.moves("3333QQAA2", over=["K", "K"]) == ["AA", "3333"]
    assert doudizhu.classify("33344") == "trioWithPair"
    assert doudizhu.classify("3333BR") is None
    assert doudizhu.classify("3333BR", {"bothJokersAsKickers": True}) == "fourWithSolos"
    assert doudizhu.beats("22", "AA") and not doudizhu.beats("22", "A")


def test_zhajinhua():
    assert zhajinhua.category("As Ah Ad") == "trips"
    assert zhajinhua.compare("2c 3d 5h", "As Ah Ad") == "win"
    assert zhajinhua.compare("2c 3d 5h", "As Ah Ad", {"twoThreeFiveBeatsTrips": False}) == "lose"


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: poker.strength("As Ks"), "found 2"),
        (lambda: poker.strength([0, 1, 2, 3, 54]), "54"),
        (lambda: poker.equity(["As", "Kd Kc"]), "found 1"),
        (lambda: poker.equity(["As Kd", "Kd Kc"]), "twice"),
        (lambda: doudizhu.moves([0] * 60), "twice"),
        (lambda: doudizhu.moves("333", over="34"), "no play"),
        (lambda: doudizhu.moves("333", rules={"kickers": True}), "kickers"),
    ],
)
def test_errors_name_their_cause(call, message):
    with pytest.raises(qipai.Error, match=message):
        call()
