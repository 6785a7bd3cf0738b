//! The forms whose distance follows from how many kinds are held how often.

use core::hint::select_unpredictable;

use super::nearest::{Nearest, Outlook};
use super::survey::View;
use crate::mahjong::pattern::{Lanes, Pairing, Tally};
use crate::mahjong::{Counts, Form, Tile, TileSet};

/// `size` is 14, or larger to put the form out of reach.
#[inline(always)]
pub(super) fn seven_pairs(
    tally: Tally,
    size: u8,
    pairing: Pairing,
    scope: TileSet,
    nearest: &mut impl Nearest,
) {
    let (begun, whole) = tally.pairs(pairing);
    nearest.offer_cheap(
        Form::SevenPairs,
        u32::from(size).wrapping_sub(begun.min(7) + whole),
        #[inline(always)]
        |Outlook { held, .. }| {
            select_unpredictable(begun < 7, !held.paired_up, held.half_pairs) & scope
        },
    );
}

/// `size` is 14, or larger to put the form out of reach.
#[inline(always)]
pub(super) fn thirteen_orphans(tally: Tally, size: u8, nearest: &mut impl Nearest) {
    nearest.offer(
        Form::ThirteenOrphans,
        u32::from(size).wrapping_sub(tally.orphans_and_pair()),
        #[inline(always)]
        |outlook| TileSet::ORPHANS - outlook.held.kinds.only_if(tally.has_orphan_pair()),
    );
}

/// Triplets and any pair.
#[inline(always)]
pub(super) fn all_pungs(view: View, counts: &Counts, fifth_copy: bool, nearest: &mut impl Nearest) {
    let triplets = view.sets.get() as u32;
    let overlap = |[kinds, pairs, threes, fours]: [u32; 4]| {
        // With wildcards for the rest, a fourth copy can begin another group.
        let begun = kinds + if fifth_copy { fours } else { 0 };
        begun.min(triplets + 1) + pairs.min(triplets + 1) + threes.min(triplets)
    };
    offer_counted(Form::Standard, view, counts, overlap, nearest);
}

#[inline(always)]
pub(super) fn seven_pairs_and_triplet(
    view: View,
    counts: &Counts,
    fifth_copy: bool,
    nearest: &mut impl Nearest,
) {
    let overlap = |[kinds, pairs, threes, fours]: [u32; 4]| {
        let (begun, whole) = (kinds + threes, pairs + fours);
        // The triplet takes one kind's tiles away from the pairs.
        let with_triplet = |taken: u32, fewer_begun: u32, fewer_whole: u32| {
            taken + (begun - fewer_begun).min(7) + (whole - fewer_whole).min(7)
        };
        if pairs > fours && (whole < 9 || fours == 0) {
            // Three alike are best, and else two. Only a ninth pair makes breaking up four pay.
            let three = u32::from(threes > fours);
            return with_triplet(2 + three, 1 + three, 1);
        }
        let of_one = u32::from(kinds > pairs);
        let of_four = if fours > 0 { with_triplet(3, 2 - u32::from(fifth_copy), 2) } else { 0 };
        with_triplet(of_one, of_one, 0).max(of_four)
    };
    offer_counted(Form::SevenPairsAndTriplet, view, counts, overlap, nearest);
}

#[inline(always)]
pub(super) fn all_two_five_eight(
    view: View,
    counts: &Counts,
    fifth_copy: bool,
    nearest: &mut impl Nearest,
) {
    let (size, wanted) = (view.sets.tiles(), TileSet::TWO_FIVE_EIGHT & view.scope);
    if fifth_copy || size <= wanted.len() as u32 * u32::from(Tile::COPIES) {
        let distance = size.wrapping_sub(view.tally.two_five_eight());
        nearest.offer(Form::AllTwoFiveEight, distance, |_| wanted - Lanes::of(counts).at_least(4));
    }
}

/// Offers a form that treats all kinds alike. `overlap` says how many of its tiles are held, given
/// the numbers of kinds held at least once, twice, three times and four times.
#[inline(always)]
fn offer_counted(
    form: Form,
    view: View,
    counts: &Counts,
    overlap: impl Fn([u32; 4]) -> u32,
    nearest: &mut impl Nearest,
) {
    let now = overlap(view.tally.at_least());
    nearest.offer(form, view.sets.tiles().wrapping_sub(now), |_| {
        (0..Tile::COPIES).fold(TileSet::EMPTY, |useful, copies| {
            let mut after = view.tally.at_least();
            after[usize::from(copies)] += 1;
            let kinds = Lanes::of(counts).exactly(copies) & view.scope;
            useful | kinds.only_if(!kinds.is_empty() && overlap(after) > now)
        })
    });
}
