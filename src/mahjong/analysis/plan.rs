//! What a set of rules asks the analysis to look at, worked out once.

use super::knitted::LAYOUTS;
use crate::mahjong::pattern::Pairing;
use crate::mahjong::{Form, Hand, RuleSpec, Suit, TileSet, Wildcard};
use crate::tables::suit_layout::{FAR, MAX_SETS};

/// The suits that one win may use.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Scopes {
    /// Every suit.
    All,
    /// All but one of the numbered suits.
    AllButOne,
    /// One numbered suit.
    One,
}

/// How a survey goes. The *common* forms are sets and a pair as the tables alone show them, seven
/// pairs, thirteen orphans and four wildcards.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Course {
    /// The common forms, in every suit.
    Plain,
    /// Other forms too, in every suit.
    EveryForm,
    /// As that, with [`Shapes::TWO_FIVE_EIGHT`], which shanten has compiled as constants.
    TwoFiveEight,
    /// The common forms, without one numbered suit.
    VoidSuit,
    /// Anything else.
    EachScope,
}

/// The shapes that win.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Shapes {
    forms: u16,
    pub(super) fifth_copy: bool,
    /// Sets and a pair, as the tables show them.
    pub(super) takes_runs: bool,
    /// Triplets with any pair are a win that the tables do not show.
    pub(super) counts_pungs: bool,
    /// So is any pair once every set is melded, and any pair in a hand of one suit.
    pub(super) takes_any_bare_pair: bool,
    pub(super) takes_any_pair_in_one_suit: bool,
}

impl Shapes {
    /// The pair of twos, fives or eights with its usual exceptions, as in Changsha.
    pub(super) const TWO_FIVE_EIGHT: Self = Self {
        forms: bit(Form::Standard) | bit(Form::SevenPairs) | bit(Form::AllTwoFiveEight),
        fifth_copy: false,
        takes_runs: true,
        counts_pungs: true,
        takes_any_bare_pair: true,
        takes_any_pair_in_one_suit: true,
    };

    #[inline(always)]
    pub(super) fn allow(self, form: Form) -> bool {
        self.forms & bit(form) != 0
    }
}

#[derive(Clone, Copy)]
pub(in crate::mahjong) struct Plan {
    pub(super) shapes: Shapes,
    scopes: Scopes,
    pub(super) course: Course,
    /// The course is plain, and nothing is wild.
    pub(super) is_plain_and_natural: bool,
    /// By the concealed sets that a hand needs: the size of these forms, or else so much more that
    /// they stay out of reach. This saves two branches that could not be predicted.
    pub(super) seven_pairs_size: [u8; MAX_SETS + 1],
    pub(super) orphans_size: [u8; MAX_SETS + 1],
    pub(super) pairing: Pairing,
    /// A bit for each knitted layout that has fourteen tiles in the game, honours included.
    pub(in crate::mahjong) knitted_layouts: u8,
}

impl Plan {
    pub(in crate::mahjong) fn new(spec: &RuleSpec) -> Self {
        let scopes = match (spec.require_pure_hand, spec.require_void_suit) {
            (true, _) => Scopes::One,
            (false, true) => Scopes::AllButOne,
            (false, false) => Scopes::All,
        };
        let tiles = spec.tiles();
        let fourteen = spec.hand_size == 14;
        let every_suit = fourteen && scopes == Scopes::All;
        let knitted_layouts = LAYOUTS.iter().rfold(0, |bits, layout| {
            bits << 1 | u8::from(((layout.tiles() | TileSet::HONOURS) & tiles).len() >= 14)
        });
        let can_win = |form| match form {
            Form::Standard => true,
            Form::SevenPairs => spec.allow_seven_pairs && fourteen,
            Form::ThirteenOrphans => {
                spec.allow_thirteen_orphans && every_suit && TileSet::ORPHANS.is_subset(tiles)
            }
            Form::HonoursAndKnitted => {
                spec.allow_honours_and_knitted && every_suit && knitted_layouts != 0
            }
            Form::KnittedStraight => {
                spec.allow_knitted_straight && every_suit && !spec.three_player_tiles
            }
            Form::SevenPairsAndTriplet => spec.allow_seven_pairs_and_triplet && !fourteen,
            Form::AllTwoFiveEight => spec.allow_all_two_five_eight,
            Form::ThirteenUnrelated => {
                spec.allow_thirteen_unrelated && every_suit && (tiles & TileSet::HONOURS).len() >= 5
            }
            Form::FourWildcards => spec.four_wildcards_win && spec.wildcard != Wildcard::None,
        };
        let size_of = |form| {
            core::array::from_fn(|sets| if can_win(form) && sets == 4 { 14 } else { FAR + 17 })
        };
        let forms = Form::ALL.into_iter().filter(|&form| can_win(form)).map(bit).sum();
        let common = [Form::Standard, Form::SevenPairs, Form::ThirteenOrphans, Form::FourWildcards];
        let has_only_common_forms = forms & !common.map(bit).iter().sum::<u16>() == 0
            && !spec.require_all_pungs
            && !spec.require_two_five_eight_pair;
        let waives_pair = spec.require_two_five_eight_pair && !spec.require_all_pungs;
        let shapes = Shapes {
            forms,
            fifth_copy: spec.fifth_copy(),
            takes_runs: !spec.require_all_pungs,
            counts_pungs: spec.require_all_pungs || waives_pair && spec.any_pair_for_all_pungs,
            takes_any_bare_pair: waives_pair && spec.any_pair_for_four_melds,
            takes_any_pair_in_one_suit: waives_pair && spec.any_pair_for_one_suit,
        };
        let course = match (scopes, has_only_common_forms) {
            (Scopes::All, true) => Course::Plain,
            (Scopes::All, false) if shapes == Shapes::TWO_FIVE_EIGHT => Course::TwoFiveEight,
            (Scopes::All, false) => Course::EveryForm,
            (Scopes::AllButOne, true) => Course::VoidSuit,
            _ => Course::EachScope,
        };
        Self {
            shapes,
            scopes,
            course,
            is_plain_and_natural: course == Course::Plain && spec.wildcard == Wildcard::None,
            seven_pairs_size: size_of(Form::SevenPairs),
            orphans_size: size_of(Form::ThirteenOrphans),
            pairing: if spec.require_distinct_pairs {
                Pairing::Distinct
            } else {
                Pairing::Repeated
            },
            knitted_layouts,
        }
    }

    #[inline(always)]
    pub(super) fn is_plain(&self) -> bool {
        self.course == Course::Plain
    }

    #[inline(always)]
    pub(in crate::mahjong) fn allows(&self, form: Form) -> bool {
        self.shapes.allow(form)
    }

    /// Each group of suits that this hand could win in, given its melds and void suit.
    #[inline(always)]
    pub(in crate::mahjong) fn scopes(&self, hand: &Hand) -> impl Iterator<Item = TileSet> {
        const M: TileSet = TileSet::of_suit(Suit::Characters);
        const P: TileSet = TileSet::of_suit(Suit::Dots);
        const S: TileSet = TileSet::of_suit(Suit::Bamboo);
        const fn all_but(suit: TileSet) -> TileSet {
            TileSet::from_bits(!suit.bits())
        }
        let scopes: &[TileSet] = match self.scopes {
            Scopes::All => &[TileSet::ALL],
            Scopes::AllButOne => &const { [all_but(M), all_but(P), all_but(S)] },
            Scopes::One => &[M, P, S],
        };
        scopes.iter().copied().filter(|&scope| fits(hand, scope))
    }

    /// The hand's scope, if it has just one and there are only the common forms.
    #[inline(always)]
    pub(super) fn simple_scope(&self, hand: &Hand) -> Option<TileSet> {
        match self.course {
            Course::Plain => Some(TileSet::ALL),
            Course::VoidSuit => hand.void_suit.map(|void| !TileSet::of_suit(void)),
            _ => None,
        }
    }
}

/// Whether the melds are all within `scope`, and the void suit outside it.
#[inline(always)]
fn fits(hand: &Hand, scope: TileSet) -> bool {
    hand.melds.lie_within(scope) && hand.void_suit.is_none_or(|void| !scope.has_suit(void))
}

/// Whether the hand [`fits`] the other three suits, in fewer steps.
#[inline(always)]
pub(super) fn can_do_without(hand: &Hand, suit: Suit) -> bool {
    hand.melds.lie_within(!TileSet::of_suit(suit)) && hand.void_suit.is_none_or(|void| void == suit)
}

#[inline(always)]
const fn bit(form: Form) -> u16 {
    1 << form as u16
}
