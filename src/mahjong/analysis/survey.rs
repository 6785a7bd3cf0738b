//! Measures a hand against every form that the rules allow.

use super::counted;
use super::nearest::Nearest;
use super::plan::{Scopes, covers, fits};
use crate::mahjong::lookup::Class;
use crate::mahjong::pattern::{Tally, per_suit};
use crate::mahjong::{Form, Hand, Rules, Suit, TileSet};

impl Rules {
    /// Offers `nearest` the distance of the natural tiles to each form.
    #[inline(always)]
    pub(super) fn survey<N: Nearest>(&self, hand: &Hand, nearest: N) -> N {
        if self.plan.is_plain {
            self.survey_common_forms(hand, TileSet::ALL, nearest)
        } else {
            // Passing a copy lets the plain path keep a freshly built hand in registers.
            self.survey_regional(&{ *hand }, nearest)
        }
    }

    #[inline(never)]
    fn survey_regional<N: Nearest>(&self, hand: &Hand, mut nearest: N) -> N {
        match self.plan.scopes {
            Scopes::All => return self.survey_every_form(hand, TileSet::ALL, nearest),
            // Sichuan is played enough to have its three scopes compiled as constants.
            Scopes::AllButOne if self.plan.has_only_common_forms => {
                per_suit(
                    #[inline(always)]
                    |suit| {
                        let scope = !TileSet::of_suit(suit);
                        if suit != Suit::Honours && fits(hand, scope) {
                            nearest = self.survey_common_forms(hand, scope, nearest);
                        }
                    },
                );
            }
            _ => nearest = self.survey_each_scope(hand, nearest),
        }
        nearest
    }

    #[inline(never)]
    fn survey_each_scope<N: Nearest>(&self, hand: &Hand, mut nearest: N) -> N {
        self.plan
            .for_each_scope(hand, |scope| nearest = self.survey_every_form(hand, scope, nearest));
        nearest
    }

    #[inline(always)]
    fn survey_common_forms<N: Nearest>(&self, hand: &Hand, scope: TileSet, mut nearest: N) -> N {
        self.offer_sets(hand, scope, &mut nearest);
        self.offer_pairs_and_orphans(hand, scope, &mut nearest);
        nearest
    }

    #[inline(always)]
    fn survey_every_form<N: Nearest>(&self, hand: &Hand, scope: TileSet, mut nearest: N) -> N {
        let (spec, tally, sets) = (&self.spec, tally(hand, scope), hand.concealed.sets.get());
        let is_concealed = sets == spec.sets();
        if !spec.require_all_pungs {
            self.offer_sets(hand, scope, &mut nearest);
        }
        self.offer_pairs_and_orphans(hand, scope, &mut nearest);

        let waived = |switch: bool| spec.require_two_five_eight_pair && switch;
        let by_pungs = spec.require_all_pungs || waived(spec.any_pair_for_all_pungs);
        let by_melds = !spec.require_all_pungs && waived(spec.any_pair_for_four_melds) && sets == 0;
        if by_pungs && !hand.melds.has_chow || by_melds {
            counted::all_pungs(tally, sets, spec.fifth_copy(), scope, &mut nearest);
        }
        if waived(spec.any_pair_for_one_suit) && !spec.require_all_pungs {
            self.offer_one_suit_with_any_pair(hand, scope, &mut nearest);
        }

        if self.allows(Form::AllTwoFiveEight) && hand.melds.kinds.is_subset(TileSet::TWO_FIVE_EIGHT)
        {
            counted::all_two_five_eight(tally, sets, spec.fifth_copy(), scope, &mut nearest);
        }
        if self.allows(Form::SevenPairsAndTriplet) && is_concealed {
            counted::seven_pairs_and_triplet(tally, spec.fifth_copy(), scope, &mut nearest);
        }
        if self.allows(Form::HonoursAndKnitted) || self.allows(Form::KnittedStraight) {
            nearest = self.survey_knitted(hand, nearest);
        }
        if self.allows(Form::ThirteenUnrelated) && is_concealed {
            nearest = self.survey_unrelated(hand, nearest);
        }
        nearest
    }

    #[inline(always)]
    fn offer_sets(&self, hand: &Hand, scope: TileSet, nearest: &mut impl Nearest) {
        let (lookup, tiles) = (&self.lookup, &hand.concealed);
        let classes = per_suit(
            #[inline(always)]
            |suit| if covers(scope, suit) { tiles.classes[suit.index()] } else { Class::BARRED },
        );
        let distance = lookup.distance(lookup.merge_all(classes), tiles.sets, true);
        nearest.offer_cheap(
            Form::Standard,
            distance,
            #[inline(always)]
            |outlook| lookup.useful(classes, &outlook.gains, tiles.sets, distance),
        );
    }

    #[inline(always)]
    fn offer_pairs_and_orphans(&self, hand: &Hand, scope: TileSet, nearest: &mut impl Nearest) {
        let (tally, sets) = (tally(hand, scope), hand.concealed.sets.get());
        let distinct = self.spec.require_distinct_pairs;
        counted::seven_pairs(tally, self.plan.seven_pairs_size[sets], distinct, scope, nearest);
        if scope == TileSet::ALL {
            counted::thirteen_orphans(tally, self.plan.orphans_size[sets], nearest);
        }
    }

    #[inline(always)]
    fn offer_one_suit_with_any_pair(
        &self,
        hand: &Hand,
        scope: TileSet,
        nearest: &mut impl Nearest,
    ) {
        let (lookup, tiles) = (&self.any_pair, &hand.concealed);
        for suit in Suit::NUMBERED {
            if covers(scope, suit) && hand.melds.kinds.is_subset(TileSet::of_suit(suit)) {
                let slots = tiles.slots[suit.index()];
                let (class, _) = lookup.read(suit, slots);
                let distance = lookup.distance(class, tiles.sets, true);
                nearest.offer(Form::Standard, distance, |_| {
                    let classes =
                        per_suit(|other| if other == suit { class } else { Class::BARRED });
                    lookup.useful(classes, &[lookup.gains(suit, slots); 4], tiles.sets, distance)
                });
            }
        }
    }
}

#[inline(always)]
fn tally(hand: &Hand, scope: TileSet) -> Tally {
    let [m, p, s, z] = per_suit(
        #[inline(always)]
        |suit| if covers(scope, suit) { hand.concealed.tallies[suit.index()] } else { Tally(0) },
    );
    m + p + s + z
}
