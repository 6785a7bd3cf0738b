//! Win check, shanten and useful tiles.
//!
//! A hand's *distance* is the least number of tiles that it lacks for some win, and shanten is one
//! less. Each wildcard makes up for one of the tiles that the natural ones lack.

mod batch;
mod counted;
mod discards;
mod knitted;
mod nearest;
mod plan;
mod remaining;
mod survey;

pub use discards::{Discard, Discards};
pub(super) use knitted::LAYOUTS;
pub(super) use nearest::Won;
pub(super) use plan::Plan;
pub use remaining::Remaining;

use super::lookup::{Gains, StoredGains};
use super::pattern::{Lanes, per_suit};
use super::{Form, Hand, Rules, Tile, TileSet};
use crate::tables::suit_layout::FAR;
use nearest::{ByForm, Distance, Held, Outlook, Useful};

impl Rules {
    /// The shanten of a hand whose melds rule out every win, as melds in two suits do when only
    /// pure hands win.
    pub const UNREACHABLE: i8 = FAR as i8 - 1;

    /// Whether the hand is a winning shape. Any minimum score plays no part.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn is_win(&self, hand: &Hand) -> bool {
        self.lacking(hand) <= hand.concealed.credit.into()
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
        self.lacking(&at_face_value) == 0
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
        let lacking = self.lacking(hand);
        if !self.plan.is_plain && is_hopeless(hand, lacking) {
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
        if hand.concealed.credit == u8::MAX {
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
        let forms = u16::from(hand.concealed.credit == u8::MAX) << Form::FourWildcards as u16;
        self.survey(hand, Won { forms, wildcards: hand.wildcards() })
    }

    /// The tiles that lower the shanten. A win has none.
    ///
    /// Only concealed tiles count against the four copies of a kind: a tile whose other copies lie
    /// in the player's melds is listed, with none [remaining](Self::remaining).
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn useful(&self, hand: &Hand) -> TileSet {
        self.shanten_and_useful(hand).1
    }

    /// The tiles that a ready hand of 3n+1 wins on. Other hands have none.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn waits(&self, hand: &Hand) -> TileSet {
        if hand.is_drawn() || self.shanten(hand) != 0 { TileSet::EMPTY } else { self.useful(hand) }
    }

    /// [`shanten`](Self::shanten) and [`useful`](Self::useful) for the cost of the second.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn shanten_and_useful(&self, hand: &Hand) -> (i8, TileSet) {
        if let Some(stored) = self.quickest() {
            let outlook = self.outlook(hand, stored.get_all(hand.concealed.slots));
            let nearest = self.survey_plainly(hand, Useful::new(&outlook));
            self.wild_effect(hand).conclude(nearest.distance, nearest.tiles)
        } else {
            self.regional_shanten_and_useful(&{ *hand })
        }
    }

    /// The stored gains, if useful tiles take so little code that it is worth inlining.
    #[inline(always)]
    fn quickest(&self) -> Option<StoredGains> {
        self.lookup.stored_gains.filter(|_| self.plan.is_plain)
    }

    #[inline(always)]
    fn outlook(&self, hand: &Hand, gains: [Gains; 4]) -> Outlook {
        let held = Held::new(Lanes::of(&hand.concealed.natural), self.plan.pairing);
        Outlook { held, gains, first_leads: false }
    }

    /// The distance of the natural tiles.
    #[inline(always)]
    fn lacking(&self, hand: &Hand) -> u32 {
        if self.plan.is_plain {
            self.survey_plainly(hand, Distance::UNKNOWN).0
        } else {
            // Passing a copy lets the plain path keep a freshly built hand in registers.
            self.regional_lacking(&{ *hand })
        }
    }

    #[inline(never)]
    fn regional_lacking(&self, hand: &Hand) -> u32 {
        self.survey(hand, Distance::UNKNOWN).0
    }

    #[inline(never)]
    fn regional_shanten_and_useful(&self, hand: &Hand) -> (i8, TileSet) {
        let slots = &hand.concealed.slots;
        let outlook =
            self.outlook(hand, per_suit!(|suit| self.lookup.gains(suit, slots[suit.index()])));
        let (nearest, wild) = (self.survey(hand, Useful::new(&outlook)), self.wild_effect(hand));
        if is_hopeless(hand, nearest.distance) {
            return (Self::UNREACHABLE, wild.adds);
        }
        wild.conclude(nearest.distance, nearest.tiles)
    }

    #[inline(always)]
    fn wild_effect(&self, hand: &Hand) -> WildEffect {
        let tiles = &hand.concealed;
        let (mut adds, mut keeps) = (TileSet::EMPTY, self.tiles());
        if let Some(wild) = tiles.wild_kind.map(TileSet::of) {
            // As `hand.count`, without the indexing that would force the hand into memory.
            keeps -= wild & Lanes::of(&tiles.natural).at_least(Tile::COPIES - tiles.wild_tiles);
            adds = (wild & keeps).only_if(tiles.wildcards < self.limits.max_wildcards);
        }
        WildEffect { credit: tiles.credit, adds, keeps }
    }
}

/// How a hand's wildcards change what its natural tiles lack.
#[derive(Clone, Copy)]
struct WildEffect {
    credit: u8,
    /// The wild kind, while another would be wild.
    adds: TileSet,
    /// The kinds that can still be drawn.
    keeps: TileSet,
}

impl WildEffect {
    #[inline(always)]
    fn conclude(self, lacking: u32, useful: TileSet) -> (i8, TileSet) {
        let shanten = shanten_given(self.credit, lacking);
        (shanten, ((useful & self.keeps) | self.adds).only_if(shanten >= 0))
    }
}

/// The shanten of a hand whose natural tiles lack this many.
#[inline(always)]
fn shanten_given(credit: u8, lacking: u32) -> i8 {
    (lacking.saturating_sub(credit.into()) as i8).wrapping_sub(1)
}

fn is_hopeless(hand: &Hand, lacking: u32) -> bool {
    lacking >= FAR.into() && hand.concealed.credit != u8::MAX
}
