//! The forms whose distance follows from how many kinds are held how often.

use super::nearest::Nearest;
use crate::mahjong::pattern::Tally;
use crate::mahjong::{Form, Tile, TileSet};

/// `size` is 14, or larger to put the form out of reach.
#[inline(always)]
pub(super) fn seven_pairs(
    tally: Tally,
    size: u8,
    distinct: bool,
    scope: TileSet,
    nearest: &mut impl Nearest,
) {
    let (begun, whole) = tally.pairs(!distinct);
    let overlap = begun.min(7) + whole;
    nearest.offer_cheap(
        Form::SevenPairs,
        size.wrapping_sub(overlap as u8),
        #[inline(always)]
        |outlook| {
            let held = |copies| outlook.held.exactly(copies);
            let completing = held(1) | held(3).only_if(!distinct);
            let beginning = held(0) | held(2).only_if(!distinct);
            (completing | beginning.only_if(begun < 7)) & scope
        },
    );
}

/// `size` is 14, or larger to put the form out of reach.
#[inline(always)]
pub(super) fn thirteen_orphans(tally: Tally, size: u8, nearest: &mut impl Nearest) {
    let (kinds, has_pair) = tally.orphans();
    nearest.offer_cheap(
        Form::ThirteenOrphans,
        size.wrapping_sub(kinds as u8 + u8::from(has_pair)),
        #[inline(always)]
        |outlook| TileSet::ORPHANS - outlook.held.kinds().only_if(has_pair),
    );
}

/// Triplets and any pair.
#[inline(always)]
pub(super) fn all_pungs(
    tally: Tally,
    sets: usize,
    fifth_copy: bool,
    scope: TileSet,
    nearest: &mut impl Nearest,
) {
    let (triplets, groups) = (sets as u32, sets as u32 + 1);
    let overlap = |[kinds, pairs, threes, fours]: [u32; 4]| {
        // With wildcards for the rest, a fourth copy can begin another group.
        let begun = kinds + if fifth_copy { fours } else { 0 };
        begun.min(groups) + pairs.min(groups) + threes.min(triplets)
    };
    offer_counted(Form::Standard, 3 * triplets + 2, tally, overlap, scope, nearest);
}

#[inline(always)]
pub(super) fn seven_pairs_and_triplet(
    tally: Tally,
    fifth_copy: bool,
    scope: TileSet,
    nearest: &mut impl Nearest,
) {
    let overlap = |[kinds, pairs, threes, fours]: [u32; 4]| {
        let (begun, whole) = (kinds + threes, pairs + fours);
        // The triplet takes one kind's tiles away from the pairs.
        let with_triplet_of = |exists: bool, taken: u32, fewer_begun: u32, fewer_whole: u32| {
            let pairs =
                begun.wrapping_sub(fewer_begun).min(7) + whole.wrapping_sub(fewer_whole).min(7);
            if exists { taken + pairs } else { 0 }
        };
        with_triplet_of(true, 0, 0, 0)
            .max(with_triplet_of(kinds > pairs, 1, 1, 0))
            .max(with_triplet_of(pairs > threes, 2, 1, 1))
            .max(with_triplet_of(threes > fours, 3, 2, 1))
            .max(with_triplet_of(fours > 0, 3, 2 - u32::from(fifth_copy), 2))
    };
    offer_counted(Form::SevenPairsAndTriplet, 17, tally, overlap, scope, nearest);
}

#[inline(always)]
pub(super) fn all_two_five_eight(
    tally: Tally,
    sets: usize,
    fifth_copy: bool,
    scope: TileSet,
    nearest: &mut impl Nearest,
) {
    let (size, wanted) = (3 * sets + 2, TileSet::TWO_FIVE_EIGHT & scope);
    if fifth_copy || size <= wanted.len() * usize::from(Tile::COPIES) {
        let distance = (size as u8).wrapping_sub(tally.two_five_eight() as u8);
        nearest.offer(Form::AllTwoFiveEight, distance, |_| wanted);
    }
}

/// Offers a form of `size` tiles that treats all kinds alike. `overlap` says how many of them are
/// held, given the numbers of kinds held at least once, twice, three times and four times.
#[inline(always)]
fn offer_counted(
    form: Form,
    size: u32,
    tally: Tally,
    overlap: impl Fn([u32; 4]) -> u32,
    scope: TileSet,
    nearest: &mut impl Nearest,
) {
    let now = overlap(tally.at_least());
    nearest.offer(form, size.wrapping_sub(now) as u8, |outlook| {
        (0..4).fold(TileSet::EMPTY, |useful, copies| {
            let mut after = tally.at_least();
            after[copies] += 1;
            useful | (outlook.held.exactly(copies) & scope).only_if(overlap(after) > now)
        })
    });
}
