use qipai::mahjong::{McrFan, Preset, Situation, Wind};

use crate::wins::real_wins;
use crate::{DISCARD, SELF_DRAWN, changed, names, paid, preset, score, sum_of_fans};

#[test]
#[ignore = "needs QIPAI_TEST_DATA"]
fn published_totals_agree() {
    let rules = preset(Preset::Mcr);
    let wins = real_wins();
    assert_eq!(wins.len(), 364);
    for (win, total) in wins {
        let score = rules.score(&rules.hand(&win.hand).unwrap(), win.piece, &win.situation);
        let totals = score.as_ref().map(|score| (score.total, sum_of_fans(score)));
        assert_eq!(totals, Ok((total, total)), "{} + {}: {score:?}", win.hand, win.piece);
    }
}

#[test]
fn hands_that_the_rulings_decide() {
    let rules = preset(Preset::Mcr);
    for (win, situation, total) in [
        ("12369m147s258p77z + 3m", DISCARD, 15),
        ("1234444678m456p + 1m", SELF_DRAWN, 8),
        ("[222s][333s]1144777s + 4s", DISCARD, 54),
        ("(2222m)[5555p]345678s9m + 9m", DISCARD, 8),
        ("1112345678999m + 1m", DISCARD, 106),
        ("1112345678999m + 2m", DISCARD, 92),
        ("1112345678999m + 3m", DISCARD, 89),
        ("1112345678999m + 5m", DISCARD, 91),
        ("[789p]1112345699p + 4p", DISCARD, 26),
    ] {
        assert_eq!(score(&rules, win, situation).total, total, "{win}");
    }
}

#[test]
fn fans_are_listed_with_their_counts() {
    let rules = preset(Preset::Mcr);
    let north = Situation { seat: Wind::North, round: Wind::South, ..DISCARD };
    for (win, situation, fans) in [
        ("1111m2222p3333s4z + 4z", SELF_DRAWN, "七对 四归一 四归一 四归一 自摸"),
        ("[123m][456p]234s67s11z + 8s", DISCARD, "无番和"),
        ("[123m][123m][123p]67s11z + 8s", DISCARD, "一般高 喜相逢"),
        ("[222z][333z][444z]99m55p + 9m", north, "三风刻 碰碰和 圈风刻 门风刻 幺九刻 缺一门"),
        ("147m258p369s1234z + 5z", SELF_DRAWN, "全不靠 组合龙 自摸"),
        ("19m19p19s1234567z + 7z", DISCARD, "十三幺"),
        ("2233445566778p + 8p", DISCARD, "连七对 断幺"),
    ] {
        assert_eq!(names(&score(&rules, win, situation)), fans, "{win}");
    }
}

#[test]
fn the_table_has_the_books_number_of_fans_at_each_value() {
    let fans: Vec<_> = McrFan::ALL
        .chunk_by(|one, other| one.points() == other.points())
        .map(|fans| (fans[0].points(), fans.len()))
        .collect();
    let high = [(88, 7), (64, 6), (48, 2), (32, 3), (24, 9), (16, 6), (12, 5)];
    let low = [(8, 9), (6, 7), (5, 1), (4, 4), (2, 10), (1, 13)];
    assert_eq!(fans, [&high[..], &low].concat());
}

#[test]
fn a_wait_fan_needs_a_single_wait_by_shape() {
    let rules = preset(Preset::Mcr);
    let waits = [McrFan::EdgeWait, McrFan::ClosedWait, McrFan::SingleWait];
    for (win, counts, why) in [
        ("12m456p123789s11z + 3m", [1, 0, 0], "the only wait"),
        ("12345m456p789s11z + 3m", [0, 0, 0], "6m"),
        ("12333m456p789s11z + 3m", [0, 0, 0], "the other pair"),
        ("1111m23m456p789s1z + 1z", [0, 0, 1], "the only wait"),
        ("1233334m456p789s + 1m", [0, 0, 0], "4m"),
        ("1223333444556m + 6m", [0, 0, 0], "a fifth 3m, as the pair beside three runs"),
    ] {
        let score = score(&rules, win, DISCARD);
        assert_eq!(waits.map(|fan| score.count(fan)), counts, "{win}: {why}");
    }
}

#[test]
fn three_exposed_copies_prove_the_last() {
    let rules = preset(Preset::Mcr);
    let last = |win| score(&rules, win, DISCARD).count(McrFan::LastTile);
    assert_eq!(last("[333m]45m456p789s11z + 3m"), 1);
    assert_eq!(last("[123m][234m][345m]45m11z + 3m"), 1);
    assert_eq!(last("[123m][234m]345m45m11z + 3m"), 0);
}

#[test]
fn flowers_are_paid_but_do_not_reach_the_minimum() {
    let rules = preset(Preset::Mcr);
    let short = score(&rules, "123m456p23467s11z + 8s", Situation { flowers: 8, ..DISCARD });
    assert_eq!((short.total, short.meets_minimum), (10, false));

    let win = "[123m][456p]234s67s11z + 8s";
    let chicken = score(&rules, win, Situation { flowers: 2, ..DISCARD });
    assert_eq!((chicken.total, chicken.meets_minimum, paid(&chicken)), (10, true, (18, 8)));
    assert_eq!(paid(&score(&rules, "1234444678m456p + 1m", SELF_DRAWN)), (0, 16));
}

#[test]
fn european_switches() {
    let europe = changed(Preset::Mcr, |spec| {
        spec.scoring.mcr.always_add_fully_concealed = true;
        spec.scoring.mcr.two_concealed_kongs = 8;
    });
    assert_eq!(names(&score(&europe, "19m19p19s1234567z + 7z", SELF_DRAWN)), "十三幺 不求人");
    assert_eq!(names(&score(&europe, "19m19p19s1234567z + 7z", DISCARD)), "十三幺");
    let kongs = "(2222m)(5555p)[345s]67s11z + 8s";
    assert_eq!(score(&europe, kongs, DISCARD).total, 9);
    assert_eq!(score(&preset(Preset::Mcr), kongs, DISCARD).total, 7);
}

#[test]
fn japanese_switches() {
    let japan = changed(Preset::Mcr, |spec| {
        spec.scoring.cap = Some(88);
        spec.scoring.mcr.all_types_with_seven_pairs = false;
    });
    let pairs = "1133m55p77s11225z + 5z";
    assert_eq!(names(&score(&japan, pairs, DISCARD)), "七对");
    assert_eq!(names(&score(&preset(Preset::Mcr), pairs, DISCARD)), "七对 五门齐");
    let gates = score(&japan, "1112345678999m + 1m", DISCARD);
    assert_eq!((gates.total, paid(&gates)), (106, (96, 8)));
}
