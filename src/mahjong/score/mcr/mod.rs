//! Scoring by the Chinese Official rules.
//!
//! The code here only finds the fans that a reading has. What they are worth, and which exclude
//! which, is the table in [`fan`].

mod fan;
mod fan_set;
mod sets;
mod wait;

pub use fan::McrFan;
pub(super) use fan_set::FanSet;

use self::McrFan::*;
use super::shape::{Melded, Shape};
use super::{Best, Win};
use crate::mahjong::{Decomposition, Form, McrSwitches, Suit, Tile, TileSet};

/// What everybody pays on top of the hand's value.
pub(super) const BASE_PAYMENT: u32 = 8;

/// The reading of `win` with the most points. The total leaves out the flowers.
pub(super) fn best(win: &Win) -> Option<Best<FanSet>> {
    let scorer = Scorer::new(win);
    let mut best = win.best(|reading, to_beat| scorer.score(reading, to_beat))?;
    best.fans |= FlowerTiles.times(win.situation.flowers);
    Some(best)
}

/// What `fan` is worth under these switches.
pub(super) fn points(fan: McrFan, switches: &McrSwitches) -> u8 {
    if fan == TwoConcealedKongs { switches.two_concealed_kongs } else { fan.points() }
}

struct Scorer<'a> {
    win: &'a Win<'a>,
    switches: McrSwitches,
    melded: Melded,
    in_every_reading: FanSet,
}

impl<'a> Scorer<'a> {
    #[inline(always)]
    fn new(win: &'a Win) -> Self {
        let melded = Melded::new(win.hand.melds());
        let situation = win.situation;
        let (drawn, claimed) = (situation.self_drawn, !situation.self_drawn);
        let in_every_reading = kong_fan(&melded)
            | LastTileDraw.when(situation.last_wall & drawn)
            | LastTileClaim.when(situation.last_wall & claimed)
            | OutWithReplacementTile.when(situation.is_replacement())
            | RobbingTheKong.when(situation.is_robbed())
            | MeldedHand.when((melded.exposed == 4) & claimed)
            | FullyConcealedHand.when((melded.exposed == 0) & drawn)
            | ConcealedHand.when(melded.exposed == 0)
            | LastTile.when(situation.last_copy)
            | SelfDrawn.when(drawn);
        Self { win, switches: win.rules.spec().scoring.mcr, melded, in_every_reading }
    }

    /// The best total of one reading, with its fans and its winning tile, if it is over `to_beat`.
    #[inline(always)]
    fn score(
        &self,
        reading: &Decomposition,
        mut to_beat: Option<u32>,
    ) -> Option<(u32, FanSet, Option<Tile>)> {
        let form = reading.form();
        if form == Form::FourWildcards {
            let (total, fans) = self.settle(self.in_every_reading);
            return (Some(total) > to_beat).then_some((
                total,
                fans,
                self.win.tiles(reading).first(),
            ));
        }
        let shape = self.melded.shape.with_reading(reading);
        let concealed = Shape::default().with_reading(reading);
        let has_sets = matches!(form, Form::Standard | Form::KnittedStraight);
        let mut fans = self.in_every_reading | tile_fans(&shape);
        if has_sets {
            fans |= set_fans(&shape) | sets::pung_fans(&shape, self.win.situation);
        }
        if form != Form::Standard {
            fans = self.with_form_fans(fans, form, &shape);
        }

        let mut best = None;
        for tile in self.win.tiles(reading) {
            let fans = self.with_winning_tile_fans(fans, tile, reading, &concealed);
            let (mut total, mut counted) = self.settle(fans);
            // Finding the other waits is slow, so it is left until the fan would matter.
            let wait = wait::wait_fan(tile, &concealed);
            if has_sets
                && !wait.is_empty()
                && Some(total + 1) > to_beat
                && self.is_only_wait(tile, reading, &concealed)
            {
                (total, counted) = self.settle(fans | wait);
            }
            if Some(total) > to_beat {
                to_beat = Some(total);
                best = Some((total, counted, Some(tile)));
            }
        }
        best
    }

    #[inline(always)]
    fn is_only_wait(&self, tile: Tile, reading: &Decomposition, concealed: &Shape) -> bool {
        let odd = concealed.odd_kinds() ^ TileSet::of(tile);
        let waits_for_seven_pairs = self.win.hand.melds().is_empty()
            & self.win.rules.allows(Form::SevenPairs)
            & (odd.len() == 1)
            & !odd.contains(tile);
        !waits_for_seven_pairs && wait::is_only_wait(tile, reading)
    }

    fn with_form_fans(&self, fans: FanSet, form: Form, shape: &Shape) -> FanSet {
        let kinds = shape.kinds();
        match form {
            Form::SevenPairs => {
                let from_lowest = kinds.bits() >> kinds.bits().trailing_zeros();
                let shifted = fans.has(FullFlush) && from_lowest == 0b111_1111;
                (fans - AllTypes.when(!self.switches.all_types_with_seven_pairs))
                    | SevenPairs.once()
                    | SevenShiftedPairs.when(shifted)
            }
            Form::ThirteenOrphans => fans | ThirteenOrphans.once(),
            Form::HonoursAndKnitted => {
                fans | LesserHonoursAndKnittedTiles.once()
                    | GreaterHonoursAndKnittedTiles.when(TileSet::HONOURS.is_subset(kinds))
                    | KnittedStraight.when((kinds - TileSet::HONOURS).len() == 9)
            }
            Form::KnittedStraight => fans | KnittedStraight.once(),
            _ => fans,
        }
    }

    /// Adds the fans that depend on which tile won, apart from the wait.
    #[inline(always)]
    fn with_winning_tile_fans(
        &self,
        mut fans: FanSet,
        tile: Tile,
        reading: &Decomposition,
        concealed: &Shape,
    ) -> FanSet {
        // A claimed tile exposes its pung, unless it can be placed in another group.
        let exposes_pung = !self.win.situation.self_drawn
            & (concealed.pungs - concealed.four_alike).contains(tile);
        let pungs = concealed.pung_count + self.melded.concealed_kongs - u8::from(exposes_pung);
        fans |= FourConcealedPungs.when(pungs == 4)
            | ThreeConcealedPungs.when(pungs == 3)
            | TwoConcealedPungs.when(pungs == 2)
            | LastTile.when(self.melded.shows_three(tile) & (self.win.ready.count(tile) == 0));
        if fans.has(FullFlush) && wait::is_nine_gates(tile, reading) {
            // One of the terminal pungs is part of the nine gates.
            let kept = fans.count(PungOfTerminalsOrHonours).saturating_sub(1);
            fans = (fans - FanSet::all_of(&[PungOfTerminalsOrHonours]))
                | PungOfTerminalsOrHonours.times(kept)
                | NineGates.once();
        }
        fans
    }

    /// The total, and those of `fans` that count.
    #[inline(always)]
    fn settle(&self, fans: FanSet) -> (u32, FanSet) {
        let kept = FullyConcealedHand.when(self.switches.always_add_fully_concealed);
        let fans = fans.after_exclusions(kept) | ChickenHand.when(fans.is_empty());
        let kongs = u32::from(fans.has(TwoConcealedKongs));
        let total = (fans - TwoConcealedKongs.once()).points()
            + kongs * u32::from(self.switches.two_concealed_kongs);
        (total, fans)
    }
}

#[inline(always)]
fn kong_fan(melded: &Melded) -> FanSet {
    match (melded.exposed_kongs, melded.concealed_kongs) {
        (0, 0) => return FanSet::EMPTY,
        (1, 0) => MeldedKong,
        (0, 1) => ConcealedKong,
        (2, 0) => TwoMeldedKongs,
        (1, 1) => MeldedAndConcealedKongs,
        (0, 2) => TwoConcealedKongs,
        (exposed, concealed) if exposed + concealed == 3 => ThreeKongs,
        _ => FourKongs,
    }
    .once()
}

/// The fans that depend only on which tiles are held.
#[inline(always)]
fn tile_fans(shape: &Shape) -> FanSet {
    const fn tiles(suit: Suit, ranks: &[u8]) -> u64 {
        TileSet::of_ranks(ranks).bits() & TileSet::of_suit(suit).bits()
    }
    const GREEN: TileSet =
        TileSet::from_bits(tiles(Suit::Bamboo, &[2, 3, 4, 6, 8]) | TileSet::of(Tile::GREEN).bits());
    const REVERSIBLE: TileSet = TileSet::from_bits(
        tiles(Suit::Dots, &[1, 2, 3, 4, 5, 8, 9])
            | tiles(Suit::Bamboo, &[2, 4, 5, 6, 8, 9])
            | TileSet::of(Tile::WHITE).bits(),
    );

    let kinds = shape.kinds();
    let only = |tiles| kinds.is_subset(tiles);
    let (suits, has_honours) = (shape.suits(), kinds.intersects(TileSet::HONOURS));
    let has_both_honours = kinds.intersects(TileSet::WINDS) & kinds.intersects(TileSet::DRAGONS);
    AllGreen.when(only(GREEN))
        | AllTerminals.when(only(TileSet::TERMINALS))
        | AllHonours.when(only(TileSet::HONOURS))
        | AllTerminalsAndHonours.when(only(TileSet::ORPHANS))
        | UpperTiles.when(only(const { TileSet::of_ranks(&[7, 8, 9]) }))
        | MiddleTiles.when(only(const { TileSet::of_ranks(&[4, 5, 6]) }))
        | LowerTiles.when(only(const { TileSet::of_ranks(&[1, 2, 3]) }))
        | UpperFour.when(only(const { TileSet::of_ranks(&[6, 7, 8, 9]) }))
        | LowerFour.when(only(const { TileSet::of_ranks(&[1, 2, 3, 4]) }))
        | ReversibleTiles.when(only(REVERSIBLE))
        | AllSimples.when(only(!TileSet::ORPHANS))
        | FullFlush.when((suits == 1) & !has_honours)
        | HalfFlush.when((suits == 1) & has_honours)
        | AllTypes.when((suits == 3) & has_both_honours)
        | OneVoidedSuit.when(suits == 2)
        | NoHonours.when(!has_honours)
        | TileHog.times(shape.four_alike.len() as u8)
}

/// The fans of a hand of sets and a pair, apart from those of its pungs.
#[inline(always)]
fn set_fans(shape: &Shape) -> FanSet {
    const EVEN: TileSet = TileSet::of_ranks(&[2, 4, 6, 8]);
    const CHOWS_WITH_A_FIVE: TileSet = TileSet::of_ranks(&[3, 4, 5]);
    let all_pungs = (shape.runs | shape.singles).is_empty();
    let without_five = (shape.runs - CHOWS_WITH_A_FIVE)
        | ((shape.pungs | shape.pairs) - sets::FIVES)
        | shape.singles;
    sets::chow_fans(shape)
        | AllPungs.when(all_pungs)
        | AllEvenPungs.when(all_pungs & shape.kinds().is_subset(EVEN))
        | AllChows.when(shape.pungs.is_empty() & !shape.kinds().intersects(TileSet::HONOURS))
        | AllFives.when(without_five.is_empty())
        | OutsideHand.when(shape.is_outside())
}
