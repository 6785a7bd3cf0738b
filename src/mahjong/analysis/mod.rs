//! Win check, shanten and useful tiles.
//!
//! A hand's *distance* is the least number of tiles that it lacks for some win, and shanten is one
//! less. Each wildcard makes up for one of the tiles that the natural ones lack.
//!
//! The hot calls inline into the caller, which lets a hand built from counts stay in registers. In
//! debug builds they do not, since that only slows compiling.

mod batch;
mod counted;
mod discards;
mod knitted;
mod nearest;
mod plan;
mod ranking;
mod remaining;
mod survey;
mod useful;
mod waits;

pub use discards::{Discard, Discards};
pub(super) use knitted::LAYOUTS;
pub(super) use nearest::Won;
pub(super) use plan::Plan;
pub use remaining::Remaining;

use super::{Form, Hand, Rules, TileSet};
use crate::tables::suit_layout::FAR;
use nearest::{ByForm, Distance};
use plan::{Course, Shapes};

impl Rules {
    /// The shanten of a hand whose melds rule out every win, as melds in two suits do when only
    /// pure hands win.
    pub const UNREACHABLE: i8 = FAR as i8 - 1;

    /// Whether the hand is a winning shape. Any minimum score plays no part.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn is_win(&self, hand: &Hand) -> bool {
        let credit = hand.concealed.credit;
        self.lacking(hand, credit.saturating_add(1)) <= credit.into()
    }

    /// Whether the hand also wins with each wildcard taken at face value (硬胡).
    ///
    /// ```
    /// let rules = qipai::mahjong::Rules::preset("hongzhong")?;
    /// assert!(rules.is_hard_win(&rules.parse_hand("123456m123789p77z")?));
    /// assert!(!rules.is_hard_win(&rules.parse_hand("123456m123789p1s7z")?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn is_hard_win(&self, hand: &Hand) -> bool {
        let mut at_face_value = *hand;
        if let Some(kind) = hand.concealed.wild_kind {
            let tiles = &mut at_face_value.concealed;
            tiles.natural = hand.counts();
            self.replace_suit(tiles, kind.suit(), tiles.pattern(kind.suit()));
        }
        self.lacking(&at_face_value, 1) == 0
    }

    /// How many more useful tiles the hand needs to be ready: -1 is a win, and 0 is ready.
    ///
    /// ```
    /// let rules = qipai::mahjong::Rules::preset("standard")?;
    /// assert_eq!(rules.shanten(&rules.parse_hand("123m456p789s11222z")?), -1);
    /// assert_eq!(rules.shanten(&rules.parse_hand("123456789m1111z")?), 1); // no fifth 1z
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn shanten(&self, hand: &Hand) -> i8 {
        let lacking = self.lacking(hand, u8::MAX);
        if !self.plan.is_plain() && is_hopeless(hand, lacking) {
            return Self::UNREACHABLE;
        }
        shanten_given(hand.concealed.credit, lacking)
    }

    /// The shanten for one form, unless the rules or the hand's melds rule it out. Four wildcards
    /// count only once they are held.
    pub fn shanten_of(&self, hand: &Hand, form: Form) -> Option<i8> {
        self.shanten_by_form(hand).find(|&(each, _)| each == form).map(|(_, shanten)| shanten)
    }

    /// Each form that [`shanten_of`](Self::shanten_of) has an answer for, with that answer.
    ///
    /// ```
    /// use qipai::mahjong::{Form, Rules};
    ///
    /// let rules = Rules::preset("riichi")?;
    /// let forms: Vec<_> = rules.shanten_by_form(&rules.parse_hand("1122m3344p556s12z")?).collect();
    /// assert_eq!(forms, [(Form::Standard, 3), (Form::SevenPairs, 1), (Form::ThirteenOrphans, 9)]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn shanten_by_form(&self, hand: &Hand) -> impl Iterator<Item = (Form, i8)> + use<> {
        let wildcards = hand.wildcards();
        let ByForm(mut lacking) = self.survey(hand, ByForm([FAR; Form::ALL.len()]));
        if hand.concealed.wins_outright() {
            lacking[Form::FourWildcards as usize] = wildcards;
        }
        Form::ALL
            .into_iter()
            .zip(lacking)
            .filter(|&(_, lacking)| lacking < FAR)
            .map(move |(form, lacking)| (form, lacking as i8 - wildcards as i8 - 1))
    }

    /// The forms whose shanten is -1.
    pub(super) fn winning_forms(&self, hand: &Hand) -> Won {
        let forms = u16::from(hand.concealed.wins_outright()) << Form::FourWildcards as u16;
        self.survey(hand, Won { forms, wildcards: hand.wildcards() })
    }

    /// The distance of the natural tiles. If it is `ceiling` or more, so is the answer.
    #[inline(always)]
    fn lacking(&self, hand: &Hand, ceiling: u8) -> u32 {
        if self.plan.is_plain() {
            return self.survey_plainly(hand, Distance::UNKNOWN).get();
        }
        // Passing a copy lets the plain path keep a freshly built hand in registers.
        let hand = &{ *hand };
        match self.plan.course {
            Course::VoidSuit => self.void_suit_lacking(hand),
            Course::TwoFiveEight => self.two_five_eight_lacking(hand),
            _ => self.regional_lacking(hand, ceiling),
        }
    }

    #[inline(never)]
    fn void_suit_lacking(&self, hand: &Hand) -> u32 {
        self.survey_void_suits(hand, Distance::UNKNOWN).get()
    }

    #[inline(never)]
    fn two_five_eight_lacking(&self, hand: &Hand) -> u32 {
        self.survey_shapes(Shapes::TWO_FIVE_EIGHT, hand, TileSet::ALL, Distance::UNKNOWN).get()
    }

    #[inline(never)]
    fn regional_lacking(&self, hand: &Hand, ceiling: u8) -> u32 {
        self.survey(hand, Distance::at_most(ceiling)).get()
    }
}

/// The shanten of a hand whose natural tiles lack this many.
#[inline(always)]
fn shanten_given(credit: u8, lacking: u32) -> i8 {
    (lacking.saturating_sub(credit.into()) as i8).wrapping_sub(1)
}

/// Whether the melds rule out every win.
#[inline(always)]
fn is_hopeless(hand: &Hand, lacking: u32) -> bool {
    lacking >= FAR.into() && !hand.concealed.wins_outright()
}
