//! What a survey of a hand's forms keeps. Each form is measured in one place and offered here; the
//! work that a question does not need is compiled away.

use crate::mahjong::lookup::Gains;
use crate::mahjong::pattern::{Lanes, Pairing};
use crate::mahjong::{Form, TileSet};

/// What finding useful tiles needs to know of the natural tiles.
#[derive(Clone, Copy)]
pub(super) struct Outlook {
    pub(super) held: Held,
    pub(super) gains: [Gains; 4],
    /// Whether it is predictable enough that the first suit must hold the whole win.
    pub(super) first_leads: bool,
}

/// The kinds that are held, sorted as the common forms need them.
#[derive(Clone, Copy)]
pub(super) struct Held {
    pub(super) kinds: TileSet,
    pub(super) half_pairs: TileSet,
    pub(super) paired_up: TileSet,
}

impl Held {
    #[inline(always)]
    pub(super) fn new(counts: Lanes, pairing: Pairing) -> Self {
        Self {
            kinds: counts.at_least(1),
            half_pairs: counts.half_pairs(pairing),
            paired_up: counts.paired_up(pairing),
        }
    }

    /// This, with `tiles` sorted as they are in `other`.
    #[inline(always)]
    pub(super) fn blend(self, other: Self, tiles: TileSet) -> Self {
        let blend = |own: TileSet, other: TileSet| own ^ ((own ^ other) & tiles);
        Self {
            kinds: blend(self.kinds, other.kinds),
            half_pairs: blend(self.half_pairs, other.half_pairs),
            paired_up: blend(self.paired_up, other.paired_up),
        }
    }
}

pub(super) trait Nearest: Copy {
    /// Takes note that the natural tiles lack `distance` for a win of `form`. If that matters,
    /// `useful` is asked which tiles lower it; it may include kinds that are not in the game.
    fn offer(&mut self, form: Form, distance: u32, useful: impl FnOnce(&Outlook) -> TileSet);

    /// As `offer`, where `useful` costs less than a mispredicted branch.
    #[inline(always)]
    fn offer_cheap(&mut self, form: Form, distance: u32, useful: impl FnOnce(&Outlook) -> TileSet) {
        self.offer(form, distance, useful);
    }

    /// Whether a form at this distance or further could change the answer.
    #[inline(always)]
    fn cares_about(&self, _distance: u32) -> bool {
        true
    }
}

/// The forms that the wildcards complete, in the order of [`Form::ALL`].
#[derive(Clone, Copy)]
pub(in crate::mahjong) struct Won {
    pub(super) forms: u16,
    pub(super) wildcards: u8,
}

impl Won {
    #[inline(always)]
    pub(in crate::mahjong) fn is_empty(self) -> bool {
        self.forms == 0
    }
}

impl Nearest for Won {
    #[inline(always)]
    fn offer(&mut self, form: Form, distance: u32, _: impl FnOnce(&Outlook) -> TileSet) {
        self.forms |= u16::from(self.cares_about(distance)) << form as u16;
    }

    #[inline(always)]
    fn cares_about(&self, distance: u32) -> bool {
        distance <= self.wildcards.into()
    }
}

impl Iterator for Won {
    type Item = Form;

    #[inline(always)]
    fn next(&mut self) -> Option<Form> {
        let form = *Form::ALL.get(self.forms.trailing_zeros() as usize)?;
        self.forms &= self.forms - 1;
        Some(form)
    }
}

/// The least distance.
#[derive(Clone, Copy)]
pub(super) struct Distance {
    /// The distance to sets and a pair takes the longest to read. Kept apart, it holds up no other.
    by_lookup: u32,
    other: u32,
}

impl Distance {
    pub(super) const UNKNOWN: Self = Self { by_lookup: u8::MAX as u32, other: u32::MAX };

    #[inline(always)]
    pub(super) const fn at_most(distance: u8) -> Self {
        Self { other: distance as u32, ..Self::UNKNOWN }
    }

    #[inline(always)]
    pub(super) fn get(self) -> u32 {
        self.by_lookup.min(self.other)
    }
}

impl Nearest for Distance {
    #[inline(always)]
    fn offer(&mut self, _: Form, distance: u32, _: impl FnOnce(&Outlook) -> TileSet) {
        self.other = self.other.min(distance);
    }

    #[inline(always)]
    fn offer_cheap(&mut self, form: Form, distance: u32, _: impl FnOnce(&Outlook) -> TileSet) {
        let least = if form == Form::Standard { &mut self.by_lookup } else { &mut self.other };
        *least = distance.min(*least);
    }

    #[inline(always)]
    fn cares_about(&self, distance: u32) -> bool {
        distance < self.get()
    }
}

/// The least distance of each form.
#[derive(Clone, Copy)]
pub(super) struct ByForm(pub(super) [u8; Form::ALL.len()]);

impl Nearest for ByForm {
    #[inline(always)]
    fn offer(&mut self, form: Form, distance: u32, _: impl FnOnce(&Outlook) -> TileSet) {
        self.0[form as usize] = self.0[form as usize].min(distance as u8);
    }
}

/// The least distance, and the tiles that lower it.
#[derive(Clone, Copy)]
pub(super) struct Useful<'a> {
    pub(super) distance: u32,
    pub(super) tiles: TileSet,
    outlook: &'a Outlook,
}

impl<'a> Useful<'a> {
    #[inline(always)]
    pub(super) fn new(outlook: &'a Outlook) -> Self {
        Self { distance: Distance::UNKNOWN.get(), tiles: TileSet::EMPTY, outlook }
    }
}

impl Nearest for Useful<'_> {
    #[inline(always)]
    fn offer(&mut self, form: Form, distance: u32, useful: impl FnOnce(&Outlook) -> TileSet) {
        if distance <= self.distance {
            self.offer_cheap(form, distance, useful);
        }
    }

    #[inline(always)]
    fn offer_cheap(&mut self, _: Form, distance: u32, useful: impl FnOnce(&Outlook) -> TileSet) {
        self.tiles = self.tiles.only_if(self.distance <= distance)
            | useful(self.outlook).only_if(distance <= self.distance);
        self.distance = self.distance.min(distance);
    }
}
