use qipai::mahjong::{Preset, RuleSpec, Rules, Scoring, Situation, Wind};

use crate::{DISCARD, SELF_DRAWN, changed, names, paid, preset, score};

const PLAIN: &str = "123456m2347899p + 9p";

#[test]
fn sichuan_hands() {
    let rules = preset(Preset::SichuanMil);
    let replacement = Situation { kong: true, ..SELF_DRAWN };
    for (win, situation, fans, payments) in [
        (PLAIN, DISCARD, "平胡", (1, 0)),
        (PLAIN, SELF_DRAWN, "平胡", (0, 2)),
        ("111444m2225559p + 9p", SELF_DRAWN, "对对胡", (0, 3)),
        ("11113355m22448p + 8p", DISCARD, "七对 根", (8, 0)),
        ("1122334455669m + 9m", SELF_DRAWN, "清一色 七对", (0, 9)),
        ("[222m][999m]234m5678p + 8p", DISCARD, "根", (2, 0)),
        ("[111m][444m][222p][9999p]5p + 5p", DISCARD, "对对胡 金钩钓 根", (8, 0)),
        ("(2222p)123456m5578p + 9p", replacement, "根 杠上开花", (0, 5)),
        (PLAIN, Situation { after_kong: true, ..DISCARD }, "杠上炮", (2, 0)),
        ("123456m2347899p + 6p", Situation { kong: true, ..DISCARD }, "抢杠胡", (2, 0)),
        (PLAIN, Situation { last_wall: true, ..SELF_DRAWN }, "海底", (0, 3)),
        (PLAIN, Situation { first_turn: true, ..SELF_DRAWN }, "平胡", (0, 2)),
    ] {
        let score = score(&rules, win, situation);
        assert_eq!((names(&score).as_str(), paid(&score)), (fans, payments), "{win}");
    }
}

#[test]
fn the_cap_limits_the_multiplier_but_not_the_total() {
    for (name, multiplier) in [(Preset::SichuanMil, 8), (Preset::SichuanXuezhan, 16)] {
        let score = score(&preset(name), "1111334455669m + 9m", SELF_DRAWN);
        assert_eq!((score.total, score.multiplier), (5, Some(multiplier)));
        assert_eq!(paid(&score), (0, multiplier + 1));
    }
}

fn online(change: impl FnOnce(&mut Scoring)) -> Rules {
    changed(Preset::SichuanXuezhan, |spec| {
        spec.scoring.cap = Some(6);
        change(&mut spec.scoring);
    })
}

#[test]
fn optional_sichuan_fans() {
    let first = |seat, how| Situation { seat, first_turn: true, ..how };
    let first_turn = online(|it| (it.points.heavenly_hand, it.points.earthly_hand) = (3, 2));
    for (rules, win, situation, multiplier) in [
        (online(|it| it.points.dragon_seven_pairs = 1), "11113355m22448p + 8p", DISCARD, 16),
        (online(|it| it.points.dragon_seven_pairs = 1), "11335577m22448p + 8p", DISCARD, 4),
        (online(|it| it.points.golden_hook = 2), "[111m][444m][222p][999p]5p + 5p", DISCARD, 8),
        (online(|it| it.points.two_five_eight_pungs = 2), "222555m2225558p + 8p", DISCARD, 8),
        (online(|it| it.points.outside_hand = 2), "123789m1117899p + 9p", DISCARD, 4),
        (online(|it| it.points.outside_hand = 2), PLAIN, DISCARD, 1),
        (online(|it| it.points.concealed = 1), "(2222p)123456m5578p + 9p", DISCARD, 4),
        (online(|it| it.points.concealed = 1), "[222p]123456m5578p + 9p", DISCARD, 1),
        (online(|it| it.points.all_simples = 1), "234567m2345678p + 8p", DISCARD, 2),
        (first_turn, PLAIN, first(Wind::East, SELF_DRAWN), 8),
        (first_turn, PLAIN, first(Wind::South, SELF_DRAWN), 4),
        (first_turn, PLAIN, first(Wind::South, DISCARD), 4),
    ] {
        assert_eq!(score(&rules, win, situation).multiplier, Some(multiplier), "{win}");
    }
}

#[test]
fn ways_to_pay_a_self_draw() {
    let win = "11113355m22448p + 8p";
    let each_pays = |rules| score(&rules, win, SELF_DRAWN).payments.others;
    assert_eq!(each_pays(online(|_| ())), 9);
    assert_eq!(each_pays(online(|it| it.self_draw_bonus = 0)), 8);
    assert_eq!(each_pays(online(|it| (it.self_draw_bonus, it.points.self_drawn) = (0, 1))), 16);
}

#[test]
fn who_pays_for_the_replacement_of_a_claimed_kong() {
    let win = "[2222p]123456m5578p + 9p";
    let situation = Situation { kong: true, kong_from_discard: true, ..SELF_DRAWN };
    assert_eq!(paid(&score(&online(|_| ()), win, situation)), (0, 5));
    let rules = online(|it| it.discarder_pays_replacement = true);
    assert_eq!(paid(&score(&rules, win, situation)), (4, 0));
    assert_eq!(paid(&score(&rules, win, Situation { kong: true, ..SELF_DRAWN })), (0, 5));
}

#[test]
fn a_doubling_table_must_stay_payable() {
    let mut spec = Preset::SichuanMil.spec();
    spec.scoring.cap = None;
    let uncapped = Rules::new(spec).unwrap();
    assert_eq!(score(&uncapped, "1111333355559m + 9m", DISCARD).multiplier, Some(128));
    spec.scoring.points.full_flush = 24;
    assert!(Rules::new(spec).unwrap_err().to_string().contains("scoring.cap"));
}

/// Rule files that people have stored depend on these keys.
#[test]
fn the_keys_of_a_rule_file_are_pinned() {
    let stored = r#"{"extends": "standard", "scoring": {
        "system": "sichuan", "cap": 3, "selfDrawBonus": 1, "discarderPaysReplacement": false,
        "mcr": {"alwaysAddFullyConcealed": false, "twoConcealedKongs": 6, "allTypesWithSevenPairs": true},
        "points": {
            "heavenlyHand": 0, "earthlyHand": 0, "thirteenOrphans": 0, "allHonours": 0,
            "fullFlush": 2, "halfFlush": 0, "sevenPairs": 2, "dragonSevenPairs": 0, "allPungs": 1,
            "twoFiveEightPungs": 0, "goldenHook": 1, "allTwoFiveEight": 0, "honoursAndKnitted": 0,
            "knittedStraight": 0, "thirteenUnrelated": 0, "outsideHand": 0, "allSimples": 0,
            "fourAlike": 1, "dragonPung": 0, "seatWind": 0, "roundWind": 0, "concealed": 0,
            "replacementTile": 1, "discardAfterKong": 1, "robbedKong": 1, "lastTile": 1,
            "selfDrawn": 0, "flower": 0, "fourWildcards": 0, "hardWin": 0, "wildcardUsed": 0,
            "plain": 0
        }
    }}"#;
    assert_eq!(RuleSpec::from_json(stored).unwrap().scoring, Preset::SichuanMil.spec().scoring);
}

#[test]
fn house_hands() {
    let rules = preset(Preset::Standard);
    let west = Situation { seat: Wind::West, ..DISCARD };
    let open = "[123m]456p23467s11z + 8s";
    for (win, situation, fans, payments) in [
        (open, DISCARD, "平胡", (1, 0)),
        (open, SELF_DRAWN, "自摸", (0, 1)),
        (open, Situation { last_wall: true, ..DISCARD }, "海底", (8, 0)),
        ("123m456p23467s11z + 8s", DISCARD, "门清", (2, 0)),
        ("[111z][333z]555666z9m + 9m", west, "混一色 对对胡 箭刻 箭刻 门风刻 圈风刻", (20, 0)),
        ("[1111m]234567m888m9m + 9m", DISCARD, "清一色 根", (26, 0)),
        ("1122334455667z + 7z", DISCARD, "字一色 七对 门清", (90, 0)),
        ("19m19p19s1234567z + 7z", SELF_DRAWN, "十三幺 门清 自摸", (0, 91)),
    ] {
        let score = score(&rules, win, situation);
        assert_eq!((names(&score).as_str(), paid(&score)), (fans, payments), "{win}");
        assert_eq!(score.multiplier, None);
    }
}

#[test]
fn regional_forms_can_be_given_points() {
    let changsha = changed(Preset::Changsha, |spec| spec.scoring.points.all_two_five_eight = 6);
    assert_eq!(names(&score(&changsha, "[222m]558m2258p258s + 8s", DISCARD)), "将将胡");
    let unrelated = changed(Preset::Standard, |spec| {
        spec.allow_thirteen_unrelated = true;
        spec.scoring.points.thirteen_unrelated = 6;
    });
    assert_eq!(names(&score(&unrelated, "159m147p28s12345z + 6z", DISCARD)), "十三烂 门清");
}
