use qipai::cards::zhajinhua::Action::{AllIn, Call, Compare, Fold, Look, RaiseTo};
use qipai::cards::zhajinhua::{Error, Setup, ZhaJinHua};
use qipai::cards::{Chips, SetupError};
use qipai::referee::{Referee, Seat};

use crate::{act, refusal, stacked, turn};

/// Each hand beats the next, and the last beats the first.
const CIRCLE: &str = "As Ah Ad  Ks Kh 4c  2c 3d 5h";

fn setup(stacks: &[Chips], deck: &str) -> Setup {
    Setup { deck: stacked(deck), ..Setup::new(stacks.to_vec(), Seat(0), 1) }
}

fn start(setup: Setup) -> Referee<ZhaJinHua> {
    Referee::new(setup).unwrap()
}

fn known_to(deal: &Referee<ZhaJinHua>, seat: u8) -> Vec<bool> {
    deal.view(Some(Seat(seat))).table.players.iter().map(|player| player.cards.is_some()).collect()
}

#[test]
fn a_player_who_has_looked_pays_double_and_comparing_costs_two_calls() {
    let mut deal = start(setup(&[100; 3], CIRCLE));
    act(&mut deal, &[RaiseTo(3), Look, Call, Call, Call, Compare(Seat(2))]);
    assert_eq!(deal.game().stacks(), [93, 81, 96]);
    assert_eq!(turn(&deal), Seat(0));
    assert_eq!(refusal(&mut deal, RaiseTo(11)), Error::RaiseSize { to: 11, stake: 3, max: 10 });
    assert_eq!(refusal(&mut deal, Compare(Seat(2))), Error::NoOpponent(Seat(2)));
    act(&mut deal, &[Compare(Seat(1))]);
    assert_eq!(deal.game().stacks(), [123, 81, 96]);
}

#[test]
fn comparing_opens_after_the_set_rounds_or_when_two_are_left() {
    let mut deal = start(Setup { rounds_before_comparing: 2, ..setup(&[100; 3], CIRCLE) });
    act(&mut deal, &[Call; 5]);
    assert_eq!(refusal(&mut deal, Compare(Seat(0))), Error::TooEarly);
    act(&mut deal, &[Call, Compare(Seat(1))]);

    let mut deal = start(setup(&[100; 3], CIRCLE));
    act(&mut deal, &[Fold, Compare(Seat(2))]);
    assert!(deal.is_over());
}

#[test]
fn on_a_tie_the_player_who_asked_loses() {
    let mut deal = start(setup(&[100; 2], "As Ks 9s Ah Kh 9h"));
    act(&mut deal, &[Compare(Seat(1))]);
    assert_eq!(deal.game().stacks(), [97, 103]);
}

#[test]
fn at_the_round_limit_hands_are_compared_in_seat_order() {
    for (first, stacks) in [(0, [97, 97, 106]), (1, [106, 97, 97]), (2, [97, 106, 97])] {
        let mut deal =
            start(Setup { round_limit: 2, first: Seat(first), ..setup(&[100; 3], CIRCLE) });
        act(&mut deal, &[Call; 6]);
        assert_eq!(deal.game().stacks(), stacks);
    }
}

#[test]
fn cards_are_seen_after_a_look_and_at_the_end_by_those_who_compared() {
    let mut deal = start(setup(&[100; 3], CIRCLE));
    assert_eq!(known_to(&deal, 0), [false; 3]);
    act(&mut deal, &[Look]);
    assert_eq!(refusal(&mut deal, Look), Error::AlreadyLooked);
    act(&mut deal, &[Call, Call, Call, Compare(Seat(1))]);
    assert_eq!(known_to(&deal, 0), [true, false, false]);
    act(&mut deal, &[Fold]);
    assert_eq!(known_to(&deal, 0), [true, true, false]);
    assert_eq!(known_to(&deal, 2), [false, false, true]);
}

#[test]
fn a_player_who_cannot_call_goes_all_in_against_everyone() {
    let mut deal = start(setup(&[3, 100, 100], "As Ah Ad  Ks Kh 4c  2c 3d 6h"));
    assert_eq!(refusal(&mut deal, AllIn), Error::CanCall);
    act(&mut deal, &[Call, RaiseTo(5), Call]);
    assert_eq!(refusal(&mut deal, Call), Error::CannotAfford(5));
    act(&mut deal, &[AllIn]);
    assert_eq!(deal.game().stacks(), [15, 94, 94]);
}

#[test]
fn impossible_tables_are_refused() {
    let error = |setup| Referee::<ZhaJinHua>::new(setup).unwrap_err();
    assert_eq!(error(Setup::new(vec![9, 4], Seat(0), 5)), SetupError::ShortStack(Seat(1)).into());
    assert_eq!(error(Setup::new(vec![9, 9], Seat(0), Chips::MAX)), SetupError::TooManyChips.into());
    let free = error(Setup::new(vec![9, 9], Seat(0), 0));
    assert!(matches!(free, Error::Setup(SetupError::Stakes(_))));
}
