//! The baseline: mahjong by depth-first search, as a server without tables would do it well.
//!
//! It knows the `standard` rules and full concealed hands, trusts its input, and never allocates.

mod shanten;
mod win;

use qipai::mahjong::Counts;

pub use shanten::shanten;
pub use win::{is_win, is_win_with_wildcards, waits};

const HONOURS: usize = 27;
const ORPHANS: [usize; 13] = [0, 8, 9, 17, 18, 26, 27, 28, 29, 30, 31, 32, 33];

/// How many of the tiles fit into seven pairs, if there are singles enough for the rest.
fn kept_in_seven_pairs(hand: &Counts) -> u8 {
    7 + hand.iter().map(|copies| copies / 2).sum::<u8>()
}

/// How many of the tiles fit into thirteen orphans.
fn kept_in_thirteen_orphans(hand: &Counts) -> u8 {
    let kinds = ORPHANS.iter().filter(|&&tile| hand[tile] > 0).count();
    kinds as u8 + u8::from(ORPHANS.iter().any(|&tile| hand[tile] > 1))
}
