//! The perfect hash of a hand's ranks, shared by the generator and the evaluator.
//!
//! A hand's key is the sum of its ranks' keys. The key's high bits pick a bucket, and the bucket's
//! displacement moves the low bits to a slot that no hand of another strength uses.

pub(crate) const BUCKETS: usize = 1 << 13;

/// The one section that poker has in the table file, so that one pointer reaches all of it.
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(crate) struct PokerTables {
    pub(crate) seven_displacements: [u16; BUCKETS],
    /// The strengths of the 49,205 multisets of seven ranks.
    pub(crate) seven: [u16; 1 << 16],
    pub(crate) fewer_displacements: [u16; BUCKETS],
    /// The strengths of the 24,570 multisets of five or six ranks.
    pub(crate) fewer: [u16; 1 << 15],
    /// The strength of each flush, by the mask of its ranks.
    pub(crate) flushes: [u16; 1 << 13],
}

/// The first seed for which the generator finds displacements.
const SEED: u64 = 3;

/// An arbitrary 29-bit number for each rank, from a linear congruential sequence.
pub(crate) const RANK_KEYS: [u32; 13] = {
    let (mut keys, mut state, mut rank) = ([0; 13], SEED, 0);
    while rank < keys.len() {
        state = state.wrapping_add(1).wrapping_mul(0x5851_F42D_4C95_7F2D);
        keys[rank] = (state >> 35) as u32;
        rank += 1;
    }
    keys
};

#[inline]
pub(crate) const fn bucket(key: u32) -> usize {
    (key >> 16) as usize % BUCKETS
}

#[inline]
pub(crate) const fn slot<const SLOTS: usize>(key: u32, displacement: u16) -> usize {
    (key as u16).wrapping_add(displacement) as usize % SLOTS
}
