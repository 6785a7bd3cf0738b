//! Measures a hand against every form that the rules allow.

use super::counted;
use super::nearest::Nearest;
use super::plan::{Course, Shapes, can_do_without};
use crate::mahjong::lookup::{Class, SetCount};
use crate::mahjong::pattern::{Tally, per_suit};
use crate::mahjong::{Form, Hand, Rules, Suit, TileSet};

/// The natural tiles that lie within a scope.
#[derive(Clone, Copy)]
pub(super) struct View {
    /// In the same order as the outlook's gains.
    pub(super) classes: [Class; 4],
    /// How far the four together are from sets and a pair.
    pub(super) distance: u32,
    pub(super) tally: Tally,
    pub(super) sets: SetCount,
    pub(super) scope: TileSet,
}

impl Rules {
    /// Offers `nearest` the distance of the natural tiles to each form.
    #[inline(always)]
    pub(super) fn survey<N: Nearest>(&self, hand: &Hand, nearest: N) -> N {
        match self.plan.course {
            Course::Plain => self.survey_plainly(hand, nearest),
            Course::EveryForm | Course::TwoFiveEight => {
                self.survey_shapes(self.plan.shapes, hand, TileSet::ALL, nearest)
            }
            Course::VoidSuit => self.survey_void_suits(hand, nearest),
            Course::EachScope => self.survey_each_scope(hand, nearest),
        }
    }

    /// Sichuan is played enough to have its three scopes compiled as constants.
    #[inline(always)]
    pub(super) fn survey_void_suits<N: Nearest>(&self, hand: &Hand, mut nearest: N) -> N {
        per_suit!(|suit| {
            if suit != Suit::Honours && can_do_without(hand, suit) {
                let view = self.view(hand, !TileSet::of_suit(suit));
                nearest = self.survey_common_forms(view, nearest);
            }
        });
        nearest
    }

    /// The whole survey, if the plan is plain.
    #[inline(always)]
    pub(super) fn survey_plainly<N: Nearest>(&self, hand: &Hand, nearest: N) -> N {
        self.survey_common_forms(self.view(hand, TileSet::ALL), nearest)
    }

    #[inline(always)]
    pub(super) fn survey_common_forms<N: Nearest>(&self, view: View, mut nearest: N) -> N {
        self.offer_sets(view, &mut nearest);
        self.survey_without_sets(view, nearest)
    }

    /// The common forms other than sets and a pair.
    #[inline(always)]
    pub(super) fn survey_without_sets<N: Nearest>(&self, view: View, mut nearest: N) -> N {
        self.offer_seven_pairs(view, &mut nearest);
        if view.scope == TileSet::ALL {
            self.offer_orphans(view, &mut nearest);
        }
        nearest
    }

    #[inline(never)]
    fn survey_each_scope<N: Nearest>(&self, hand: &Hand, mut nearest: N) -> N {
        for scope in self.plan.scopes(hand) {
            nearest = self.survey_shapes(self.plan.shapes, hand, scope, nearest);
        }
        nearest
    }

    #[inline(always)]
    pub(super) fn survey_shapes<N: Nearest>(
        &self,
        shapes: Shapes,
        hand: &Hand,
        scope: TileSet,
        mut nearest: N,
    ) -> N {
        let (view, counts) = (self.view(hand, scope), &hand.concealed.natural);
        if shapes.takes_runs {
            self.offer_sets(view, &mut nearest);
        }
        if shapes.allow(Form::SevenPairs) {
            self.offer_seven_pairs(view, &mut nearest);
        }
        if shapes.allow(Form::ThirteenOrphans) {
            self.offer_orphans(view, &mut nearest);
        }
        if shapes.counts_pungs && !hand.melds.has_chow
            || shapes.takes_any_bare_pair && view.sets.get() == 0
        {
            counted::all_pungs(view, counts, shapes.fifth_copy, &mut nearest);
        }
        if shapes.takes_any_pair_in_one_suit {
            self.offer_one_suit_with_any_pair(hand, scope, &mut nearest);
        }
        if shapes.allow(Form::AllTwoFiveEight) && hand.melds.are_two_five_eight {
            counted::all_two_five_eight(view, counts, shapes.fifth_copy, &mut nearest);
        }
        if shapes.allow(Form::SevenPairsAndTriplet) && view.sets.get() == 5 {
            counted::seven_pairs_and_triplet(view, counts, shapes.fifth_copy, &mut nearest);
        }
        if shapes.allow(Form::HonoursAndKnitted) || shapes.allow(Form::KnittedStraight) {
            nearest = self.survey_knitted(hand, nearest);
        }
        if shapes.allow(Form::ThirteenUnrelated) && view.sets.get() == 4 {
            nearest = self.survey_unrelated(hand, nearest);
        }
        nearest
    }

    #[inline(always)]
    pub(super) fn view(&self, hand: &Hand, scope: TileSet) -> View {
        let tiles = &hand.concealed;
        let mut tally = tiles.tally;
        let classes = per_suit!(|suit| {
            if scope.has_suit(suit) {
                tiles.classes[suit.index()]
            } else {
                tally = tally - self.lookup.read(suit, tiles.slots[suit.index()]).1.tally();
                Class::BARRED
            }
        });
        // With a constant scope, this saves the merge of a barred suit.
        let merge = |a: Suit, b: Suit| match (scope.has_suit(a), scope.has_suit(b)) {
            (true, true) => self.lookup.merge(classes[a.index()], classes[b.index()]),
            (true, false) => classes[a.index()],
            (false, _) => classes[b.index()],
        };
        let (mp, sz) = (merge(Suit::Characters, Suit::Dots), merge(Suit::Bamboo, Suit::Honours));
        let distance = self.lookup.distance(self.lookup.merge(mp, sz), tiles.sets, true);
        View { classes, distance, tally, sets: tiles.sets, scope }
    }

    #[inline(always)]
    fn offer_sets(&self, View { classes, distance, sets, .. }: View, nearest: &mut impl Nearest) {
        nearest.offer_cheap(
            Form::Standard,
            distance,
            #[inline(always)]
            |outlook| {
                self.lookup.useful(classes, &outlook.gains, (sets, distance), outlook.first_leads)
            },
        );
    }

    #[inline(always)]
    fn offer_seven_pairs(&self, view: View, nearest: &mut impl Nearest) {
        let size = self.plan.seven_pairs_size[view.sets.get()];
        counted::seven_pairs(view.tally, size, self.plan.pairing, view.scope, nearest);
    }

    #[inline(always)]
    fn offer_orphans(&self, view: View, nearest: &mut impl Nearest) {
        counted::thirteen_orphans(view.tally, self.plan.orphans_size[view.sets.get()], nearest);
    }

    #[inline(always)]
    fn offer_one_suit_with_any_pair(
        &self,
        hand: &Hand,
        scope: TileSet,
        nearest: &mut impl Nearest,
    ) {
        let (lookup, tiles) = (&self.any_pair, &hand.concealed);
        per_suit!(|suit| {
            let only = TileSet::of_suit(suit);
            if suit != Suit::Honours && scope.has_suit(suit) && hand.melds.lie_within(only) {
                let slots = tiles.slots[suit.index()];
                let (class, _) = lookup.read(suit, slots);
                let distance = lookup.distance(class, tiles.sets, true);
                nearest.offer(Form::Standard, distance, |_| {
                    lookup.gains(suit, slots).toward_sets(tiles.sets, true)
                });
            }
        });
    }
}
