//! A hand's fans as one bit mask, and the table of fans turned into masks.

use core::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use super::McrFan;

/// Fans with their counts. A fan has as many bits as one hand can have it, highest fans first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::mahjong::score) struct FanSet(u128);

const FANS: usize = McrFan::ALL.len();

/// Where each fan's bits begin, and at last where they end.
const STARTS: [u8; FANS + 1] = {
    let mut starts = [0; FANS + 1];
    let mut at = 0;
    while at < FANS {
        starts[at + 1] = starts[at] + McrFan::ALL[at].line().most;
        at += 1;
    }
    starts
};
const BYTES: usize = (STARTS[FANS] as usize).div_ceil(8);

/// The fan that each bit belongs to.
const OWNERS: [McrFan; STARTS[FANS] as usize] = {
    let (mut owners, mut fan, mut bit) = ([McrFan::ALL[0]; STARTS[FANS] as usize], 0, 0);
    while fan < FANS {
        owners[bit] = McrFan::ALL[fan];
        bit += 1;
        fan += (bit == STARTS[fan + 1] as usize) as usize;
    }
    owners
};

/// The table of fans, by bit.
struct Masks {
    /// The fans that exclude others.
    excluding: u128,
    excluded_by: [u128; 128],
    /// The points for each value of each byte of a set.
    points: [[u16; 256]; BYTES],
}

static MASKS: Masks = {
    let mut masks = Masks { excluding: 0, excluded_by: [0; 128], points: [[0; 256]; BYTES] };
    let (mut fan, mut bit) = (0, 0);
    while fan < FANS {
        let line = McrFan::ALL[fan].line();
        masks.excluded_by[bit] = FanSet::all_of(line.excludes).0;
        masks.excluding |= (!line.excludes.is_empty() as u128) << bit;
        // A byte with this bit on top is worth the fan and whatever its lower bits are.
        let (points, top) = (&mut masks.points[bit / 8], 1 << (bit % 8));
        let mut lower = 0;
        while lower < top {
            points[top + lower] = line.points as u16 + points[lower];
            lower += 1;
        }
        bit += 1;
        fan += (bit == STARTS[fan + 1] as usize) as usize;
    }
    masks
};

impl McrFan {
    /// This fan `count` times, which is at most as often as one hand can have it.
    #[inline(always)]
    pub(super) const fn times(self, count: u8) -> FanSet {
        FanSet((((1_u32 << count) - 1) as u128) << STARTS[self as usize])
    }

    #[inline(always)]
    pub(super) const fn when(self, holds: bool) -> FanSet {
        FanSet((holds as u128) << STARTS[self as usize])
    }

    #[inline(always)]
    pub(super) const fn once(self) -> FanSet {
        self.when(true)
    }
}

impl FanSet {
    pub(super) const EMPTY: Self = Self(0);

    #[inline(always)]
    pub(super) const fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// Each of `fans` as often as a hand can have it.
    pub(super) const fn all_of(fans: &[McrFan]) -> Self {
        match fans {
            [] => Self::EMPTY,
            [fan, rest @ ..] => fan.times(fan.line().most).union(Self::all_of(rest)),
        }
    }

    #[inline(always)]
    pub(super) fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline(always)]
    pub(super) fn has(self, fan: McrFan) -> bool {
        !(self & fan.once()).is_empty()
    }

    pub(in crate::mahjong::score) fn count(self, fan: McrFan) -> u8 {
        (self & Self::all_of(&[fan])).0.count_ones() as u8
    }

    /// Takes out the highest fan, and returns it with its count.
    #[inline]
    pub(in crate::mahjong::score) fn pop(&mut self) -> Option<(McrFan, u8)> {
        let fan = *OWNERS.get(self.0.trailing_zeros() as usize)?;
        let (own, mut count) = ((1 << STARTS[fan as usize + 1]) - 1, 0);
        while self.0 & own != 0 {
            self.0 &= self.0 - 1;
            count += 1;
        }
        Some((fan, count))
    }

    /// The sum of the book's values.
    #[inline(always)]
    pub(super) fn points(self) -> u32 {
        let bytes = self.0.to_le_bytes();
        MASKS.points.iter().zip(bytes).map(|(points, byte)| u32::from(points[byte as usize])).sum()
    }

    /// The fans that no higher one excludes. Those in `kept` cannot be excluded.
    #[inline(always)]
    pub(super) fn after_exclusions(self, kept: Self) -> Self {
        let mut fans = self.0;
        let mut to_apply = fans & MASKS.excluding;
        while to_apply != 0 {
            fans &= !MASKS.excluded_by[to_apply.trailing_zeros() as usize] | kept.0;
            to_apply &= fans & (to_apply - 1);
        }
        Self(fans)
    }
}

impl BitOr for FanSet {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        self.union(other)
    }
}

impl BitOrAssign for FanSet {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitAnd for FanSet {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for FanSet {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
