use std::path::Path;
use std::{env, fs};

use qipai::replay::phh::{Replay, replay};

const HEAD: &str = "variant = 'NT'
antes = [0, 0, 0]
blinds_or_straddles = [50, 100, 0]
min_bet = 100
starting_stacks = [1000, 1000, 400]
";
const DEALT: &str = "d dh p1 AsAh, d dh p2 KsKh, d dh p3 ????";
const BOARD: &str = "d db 2c3d7c, d db 8d, d db 4h";

fn text(actions: &str) -> String {
    format!("{HEAD}actions = {:?}\n", actions.split(", ").collect::<Vec<_>>())
}

fn all(text: &str) -> Vec<Replay> {
    replay(text).unwrap().collect()
}

fn one(text: &str) -> Replay {
    let [hand] = all(text).try_into().unwrap();
    hand
}

fn stacks(actions: &str) -> Vec<u64> {
    let hand = one(&text(&format!("{DEALT}, {actions}")));
    hand.stacks.unwrap_or_else(|| panic!("{:?}", hand.error))
}

fn fault(text: &str) -> String {
    let hand = one(text);
    assert_eq!((hand.legal, hand.stacks), (false, None));
    hand.error.unwrap().to_string()
}

#[test]
fn cards_count_once_they_are_shown_and_not_if_they_are_mucked() {
    let all_in = "p3 cbr 400, p1 cbr 1000, p2 cc";
    assert_eq!(stacks(&format!("{all_in}, p3 sm 8s8h, {BOARD}")), [1200, 0, 1200]);
    assert_eq!(stacks(&format!("{all_in}, {BOARD}")), [2400, 0, 0]);
    assert_eq!(stacks(&format!("{all_in}, {BOARD}, p1 sm, p2 sm KhKs, p3 sm")), [0, 2400, 0]);
}

#[test]
fn the_habits_of_real_logs_are_understood() {
    assert_eq!(
        stacks("p3 f # too weak, # a comment, p1 cbr 300.0, p2 f, p1 sm -"),
        [1100, 900, 400]
    );
    let uncalled = format!("p3 cbr 400, p1 f, p2 cbr 1000, p3 sm 8s8h, {BOARD}");
    assert_eq!(stacks(&uncalled), [950, 600, 850]);
    let needless_check =
        text(&format!("{DEALT}, p3 cc, p1 f, p2 cc, {BOARD}")).replace("400", "60");
    assert_eq!(one(&needless_check).stacks.unwrap(), [950, 1110, 0]);

    let clean = text(&format!("{DEALT}, p3 f, p1 f"));
    assert_eq!(one(&format!("\u{feff}\r\n{}", clean.replace('\n', "  \r\n"))), one(&clean));
}

#[test]
fn logged_stacks_are_compared_and_never_used() {
    let with = |logged| one(&(text(&format!("{DEALT}, p3 f, p1 f")) + logged));
    assert_eq!(with("").agrees, None);
    assert_eq!(with("finishing_stacks = [950, 1050, 400]").agrees, Some(true));
    let wrong = with("finishing_stacks = [951, 1049, 400]");
    assert_eq!((wrong.agrees, wrong.stacks), (Some(false), Some(vec![950, 1050, 400])));
}

#[test]
fn an_illegal_action_is_refused_at_its_place() {
    for (actions, message) in [
        ("p1 f", "action 4: it is the turn of p3"),
        ("p4 f", "action 4: the players are p1 to p3"),
        ("p3 cbr 150", "action 4: a bet or raise must be to between 200 and 400, not to 150"),
        ("p3 cbr 200.5", "action 4: 200.5 is no whole number of chips"),
        ("p3 sd", "action 4: this is no action of Hold'em"),
        ("p3 sm", "action 4: hands are shown or mucked only at the showdown"),
        ("d db 2c3d7c", "action 4: no board card is due"),
        ("d dh p3 ????", "action 4: the player already has cards"),
        ("p3 f, p1 f, p2 cc", "action 6: the betting is over"),
        ("p3 f, p1 f, p2 sm QsQh", "action 6: the player was dealt Ks Kh"),
        ("p3 f, p1 cc, p2 cc, p1 cc", "action 7: the round is over, and a board card is due"),
        ("p3 f, p1 cc, p2 cc, d db As3d7c", "action 7: As occurs twice"),
        (
            "p3 f, p1 cc, p2 cc, d db 3d",
            "action 7: the flop is three cards, and the others are one",
        ),
        ("p3 cbr 400, p1 f, p2 cbr 1001", "action 6: nobody is left who could call a raise"),
        ("p3 f", "the log ends before the betting does"),
        ("p3 f, p1 cbr 1000, p2 cc", "the showdown needs the whole board"),
        ("p3 f, p1 cbr 1000, p2 cc, p1 sm, p2 sm", "nobody shows a hand at the showdown"),
    ] {
        assert_eq!(fault(&text(&format!("{DEALT}, {actions}"))), message);
    }
}

#[test]
fn a_hand_that_cannot_be_read_does_not_stop_the_others() {
    let good = text(&format!("{DEALT}, p3 f, p1 f"));
    assert!(fault(&good.replace("NT", "PO")).contains("`variant` must be 'NT'"));
    assert!(fault(&good.replace("min_bet", "bet")).contains("min_bet"));
    assert!(fault(&good.replace("400", "inf")).starts_with("`starting_stacks`"));
    assert!(fault(&good.replace("400", "1e300")).contains("at most"));

    let hands = all(&format!("[9]\n{good}[10]\n{HEAD}[2]\n{good}"));
    let hands: Vec<_> = hands.iter().map(|hand| (&*hand.id, hand.legal)).collect();
    assert_eq!(hands, [("9", true), ("10", false), ("2", true)]);
    assert!(
        replay("a = 1\nb = [").err().unwrap().to_string().starts_with("line 2: not valid TOML")
    );
    assert!(replay("\n").is_err());
}

#[test]
fn each_hand_of_a_file_is_read_on_its_own() {
    let good = text(&format!("{DEALT}, p3 f, p1 f"));
    let notes = "_a = '''\n[3]\n'''\n_b = [\n[4]\n]\n['x.y'.notes]\nc = 1\n[_file]\nd = 1\n";
    let long = format!("_a = '{}'\n", "x".repeat(1 << 20));
    let file =
        format!("_c = 1\n['x.y']\n{good}{notes}[ 2 ]\nactions = [\n\u{feff}[2]\n{good}[5]\n{long}");
    let hands = all(&file);
    let hands = hands.iter().map(|hand| (&*hand.id, hand.error.as_ref().map(|e| &e.message[..16])));
    let (broken, too_long) = (Some("line 20: not val"), Some("line 28: a hand "));
    let expected = [("x.y", None), ("2", broken), ("2", None), ("5", too_long)];
    assert_eq!(hands.collect::<Vec<_>>(), expected);
    assert!(one(&format!("{good}[notes]\na = 1")).legal);
}

fn read(name: &str) -> String {
    let data = env::var_os("QIPAI_TEST_DATA").expect("QIPAI_TEST_DATA names the outside data");
    fs::read_to_string(Path::new(&data).join("holdem").join(name)).unwrap()
}

/// The hands whose stacks are not exactly the logged ones, with the largest difference of each.
fn differences(name: &str, count: usize) -> Vec<f64> {
    let text = read(name);
    let logged = text.lines().filter_map(|line| line.strip_prefix("finishing_stacks = "));
    let hands = all(&text);
    assert_eq!((hands.len(), logged.clone().count()), (count, count));
    let difference = |(hand, logged): (Replay, &str)| {
        assert_eq!(hand.agrees, Some(true), "{hand:?}");
        let logged: Vec<f64> = serde_json::from_str(logged).unwrap();
        let pairs = hand.stacks.unwrap().into_iter().zip(logged);
        pairs.map(|(ours, theirs)| (ours as f64 - theirs).abs()).fold(0.0, f64::max)
    };
    hands.into_iter().zip(logged).map(difference).filter(|&chips| chips > 0.0).collect()
}

/// Eight logs split a chip in half. Chips are whole, so it goes to the button's left.
#[test]
#[ignore = "needs QIPAI_TEST_DATA"]
fn pluribus_hands_replay_to_their_stacks() {
    assert_eq!(differences("pluribus.phhs", 3_000), [0.5; 8]);
}

/// All replay exactly, including the six that `pokerkit` does not:
///
/// - In 77, 86 and 89 a player raises when nobody is left to call. The referee offers no such
///   raise, so the replay makes it a call: the rest would come straight back.
/// - In 86, 213 and 735 a player who is all in folds. The referee gives such a player no turn, so
///   the replay mucks the hand at the showdown: the site took its claim away too.
/// - In 95 the big blind is all in for less, and callers owe the full blind, as in our rules.
#[test]
#[ignore = "needs QIPAI_TEST_DATA"]
fn tournament_hands_replay_to_their_stacks() {
    assert_eq!(differences("wsop2023.phhs", 11), [0.0; 0]);
    assert_eq!(differences("pokerstars_tournament.phhs", 735), [0.0; 0]);
}
