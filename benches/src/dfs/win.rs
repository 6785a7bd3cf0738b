//! Win checks that take sets off the low end of the hand, and stop at the first dead end.

use qipai::mahjong::Counts;

use super::{HONOURS, ORPHANS, kept_in_thirteen_orphans};

/// Whether 14 tiles win.
pub fn is_win(hand: &Counts) -> bool {
    is_sets_and_pair(hand)
        || hand.iter().all(|copies| copies % 2 == 0)
        || ORPHANS.iter().all(|&tile| hand[tile] > 0) && kept_in_thirteen_orphans(hand) == 14
}

/// The tiles that 13 tiles win on, as a bit mask.
pub fn waits(hand: &Counts) -> u64 {
    let may_be_orphans = kept_in_thirteen_orphans(hand) == 13;
    let is_near_a_held_tile = |tile: usize| {
        let first = tile / 9 * 9;
        let near = if tile < HONOURS {
            tile.max(first + 1) - 1..=(tile + 1).min(first + 8)
        } else {
            tile..=tile
        };
        hand[near].iter().any(|&copies| copies > 0)
    };
    let mut drawn = *hand;
    let mut waits = 0;
    for tile in 0..hand.len() {
        if hand[tile] < 4 && (may_be_orphans || is_near_a_held_tile(tile)) {
            drawn[tile] += 1;
            waits |= u64::from(is_win(&drawn)) << tile;
            drawn[tile] -= 1;
        }
    }
    waits
}

/// Whether these tiles and wildcards, 14 in all, win. As on most servers, a wildcard can be a
/// fifth copy.
pub fn is_win_with_wildcards(hand: &Counts, wildcards: u8) -> bool {
    hand.iter().map(|copies| copies % 2).sum::<u8>() <= wildcards
        || kept_in_thirteen_orphans(hand) + wildcards == 14
        || splits(&mut hand.clone(), 0, wildcards, true)
}

fn is_sets_and_pair(hand: &Counts) -> bool {
    // The sizes of the suits rule out most hands before any search.
    let mut pairs = 0;
    for suit in hand.chunks(9) {
        match suit.iter().sum::<u8>() % 3 {
            0 => {}
            2 if pairs == 0 => pairs += 1,
            _ => return false,
        }
    }
    splits(&mut hand.clone(), 0, 0, true)
}

/// Whether the tiles from `from` on make sets, and the pair if it is still wanted.
fn splits(hand: &mut Counts, from: usize, wildcards: u8, wants_pair: bool) -> bool {
    let Some(tile) = (from..hand.len()).find(|&tile| hand[tile] > 0) else { return true };
    // How many higher ranks the tile can make a run with.
    let above = if tile < HONOURS { 8 - tile % 9 } else { 0 };
    let holds = |step: usize| step <= above && hand[tile + step] > 0;
    let (copies, next, after_next) = (hand[tile], holds(1), holds(2));
    let mut take = |tiles: &[usize], size: u8| {
        let Some(wildcards) = wildcards.checked_sub(size - tiles.len() as u8) else { return false };
        tiles.iter().for_each(|&tile| hand[tile] -= 1);
        let found = splits(hand, tile, wildcards, wants_pair && size == 3);
        tiles.iter().for_each(|&tile| hand[tile] += 1);
        found
    };
    let triplet = [tile; 3];
    let alike = |most: u8| &triplet[..copies.min(most).into()];
    (match (next, after_next) {
        (true, true) => take(&[tile, tile + 1, tile + 2], 3),
        (true, false) => take(&[tile, tile + 1], 3),
        (false, true) => take(&[tile, tile + 2], 3),
        (false, false) => false,
    }) || take(alike(3), 3)
        || wants_pair && take(alike(2), 2)
}
