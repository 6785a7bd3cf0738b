//! Move generation. Sets of ranks are masks, so a few shifts find every body that a hand holds.

use super::hand::{ALL_RANKS, BLACK_JOKER, RED_JOKER, TWO};
use super::{Hand, Kind, Play, Rules};
use crate::cards::set::take_lowest;

/// The ranks that a chain may use: three to ace.
const CHAIN_RANKS: u64 = ALL_RANKS & (TWO - 1);
const JOKERS: u64 = BLACK_JOKER | RED_JOKER;

impl Rules {
    /// The play that `cards` make, if they make one.
    ///
    /// ```
    /// use qipai::cards::doudizhu::{Kind, Rules};
    ///
    /// let kind = |text: &str| Rules::default().classify(text.parse().unwrap()).map(|p| p.kind());
    /// assert_eq!(kind("333444555666"), Some(Kind::TrioChain));
    /// assert_eq!(kind("33334"), None);
    /// ```
    pub fn classify(self, cards: Hand) -> Option<Play> {
        let (mut found, size) = (None, cards.len() as u8);
        // A play of as many cards as the hand is the hand.
        let mut search = Search { rules: self, hand: cards, visit: |play| found = Some(play) };
        for kind in Kind::ALL {
            let shape = kind.shape();
            let per_rank = shape.copies as u8 + shape.kickers * (1 + u8::from(shape.paired));
            if size.is_multiple_of(per_rank) && shape.lengths.contains(&(size / per_rank)) {
                search.of_length(kind, size / per_rank, ALL_RANKS);
            }
        }
        found
    }

    /// Visits every play that `hand` can lead, once, in the order of [`Kind::ALL`].
    ///
    /// ```
    /// let mut leads = Vec::new();
    /// let rules = qipai::cards::doudizhu::Rules::default();
    /// rules.leads("3334".parse()?, |play| leads.push(play.to_string()));
    /// assert_eq!(leads, ["3", "4", "33", "333", "3334"]);
    /// # Ok::<(), qipai::cards::CardError>(())
    /// ```
    #[inline]
    pub fn leads(self, hand: Hand, visit: impl FnMut(Play)) {
        let mut search = Search { rules: self, hand, visit };
        // Spelt out, so that each type's shape is a constant in its own copy of the search.
        search.of_kind(Kind::Solo);
        search.of_kind(Kind::Pair);
        search.of_kind(Kind::Trio);
        search.of_kind(Kind::TrioWithSolo);
        search.of_kind(Kind::TrioWithPair);
        search.of_kind(Kind::SoloChain);
        search.of_kind(Kind::PairChain);
        search.of_kind(Kind::TrioChain);
        search.of_kind(Kind::AirplaneWithSolos);
        search.of_kind(Kind::AirplaneWithPairs);
        search.of_kind(Kind::FourWithSolos);
        search.of_kind(Kind::FourWithPairs);
        search.of_kind(Kind::Bomb);
        search.of_kind(Kind::Rocket);
    }

    /// Visits every play of `hand` that beats `over`, once: its own type, bombs, then the rocket.
    /// No other play is looked at.
    #[inline]
    pub fn replies(self, hand: Hand, over: Play, visit: impl FnMut(Play)) {
        let mut search = Search { rules: self, hand, visit };
        search.of_length(over.kind, over.length, ALL_RANKS << 4 << over.shift);
        if !over.is_bomb_or_rocket() {
            search.of_kind(Kind::Bomb);
        }
        if over.kind != Kind::Rocket {
            search.of_kind(Kind::Rocket);
        }
    }

    /// The [replies](Self::replies) to `over`, or the [leads](Self::leads) if there is no play to
    /// beat, as a list.
    #[cfg(feature = "std")]
    pub fn moves(self, hand: Hand, over: Option<Play>) -> Vec<Play> {
        // Room for the plays of most hands.
        let mut plays = Vec::with_capacity(if over.is_some() { 8 } else { 64 });
        match over {
            Some(over) => self.replies(hand, over, |play| plays.push(play)),
            None => self.leads(hand, |play| plays.push(play)),
        }
        plays
    }
}

struct Search<F> {
    rules: Rules,
    hand: Hand,
    visit: F,
}

impl<F: FnMut(Play)> Search<F> {
    #[inline(always)]
    fn of_kind(&mut self, kind: Kind) {
        let (shortest, longest) = kind.shape().lengths.into_inner();
        let mut starts = self.starts(kind, shortest);
        for length in shortest..longest + 1 {
            if starts == 0 {
                break;
            }
            self.bodies(kind, length, starts);
            starts &= starts >> 4;
        }
    }

    #[inline(always)]
    fn of_length(&mut self, kind: Kind, length: u8, allowed_starts: u64) {
        self.bodies(kind, length, self.starts(kind, length) & allowed_starts);
    }

    /// The ranks at which the hand holds a body of this type and length.
    #[inline(always)]
    fn starts(&self, kind: Kind, length: u8) -> u64 {
        let usable = match (kind, length) {
            (Kind::Rocket, _) => JOKERS,
            (_, 1) => ALL_RANKS,
            _ => CHAIN_RANKS,
        };
        let held = self.hand.ranks_with(kind.shape().copies) & usable;
        // Each step may double the length checked. A fixed number of them leaves no branch.
        let (mut starts, mut checked) = (held, 1);
        for _ in 0..4 {
            let step = checked.min(length - checked);
            starts &= starts >> (4 * step);
            checked += step;
        }
        starts
    }

    #[inline(always)]
    fn bodies(&mut self, kind: Kind, length: u8, mut starts: u64) {
        let shape = kind.shape();
        let run = ALL_RANKS & ((1 << (4 * length)) - 1);
        while starts != 0 {
            let start = take_lowest(&mut starts);
            let (ranks, shift) = (run * start, start.trailing_zeros() as u8);
            let body = Play { cards: Hand(ranks * shape.copies), kind, length, shift };
            match (shape.kickers * length, shape.paired) {
                (0, _) => (self.visit)(body),
                (count, true) => self.add_pairs(body, self.hand.ranks_with(2) & !ranks, count),
                (1, false) => self.add_last(body, self.hand.ranks_with(1) & !ranks, 1),
                (count, false) => self.add_solos(body, self.spare_solos(ranks), count),
            }
        }
    }

    /// The cards that may be solo kickers to a body of these ranks.
    #[inline(always)]
    fn spare_solos(&self, body: u64) -> Hand {
        let spare = |copies| self.hand.ranks_with(copies) & !body;
        if self.rules.distinct_kickers {
            return Hand(spare(1));
        }
        // Four alike would be a bomb, and three next to the body would lengthen it.
        let neighbours = (body << 4 | body >> 4) & CHAIN_RANKS;
        Hand(spare(1) + spare(2) + (spare(3) & !neighbours))
    }

    /// Adds `count` cards of `spare`, in rising order so that each choice comes once.
    fn add_solos(&mut self, play: Play, spare: Hand, count: u8) {
        let mut ranks = spare.ranks_with(1);
        while ranks != 0 {
            let rank = take_lowest(&mut ranks);
            if rank == BLACK_JOKER && !self.rules.both_jokers_as_kickers {
                // Only the red joker could follow.
                break;
            }
            let (play, rest) = (play.with(rank), Hand((spare.0 & !(rank - 1)) - rank));
            match count {
                2 => self.add_last(play, rest.ranks_with(1), 1),
                _ => self.add_solos(play, rest, count - 1),
            }
        }
    }

    /// Adds pairs of `count` different ranks.
    #[inline(always)]
    fn add_pairs(&mut self, play: Play, ranks: u64, count: u8) {
        match count {
            1 => self.add_last(play, ranks, 2),
            _ => self.add_several_pairs(play, ranks, count),
        }
    }

    fn add_several_pairs(&mut self, play: Play, mut ranks: u64, count: u8) {
        while ranks != 0 {
            let rank = take_lowest(&mut ranks);
            self.add_pairs(play.with(2 * rank), ranks, count - 1);
        }
    }

    #[inline(always)]
    fn add_last(&mut self, play: Play, mut ranks: u64, copies: u64) {
        while ranks != 0 {
            (self.visit)(play.with(copies * take_lowest(&mut ranks)));
        }
    }
}

impl Play {
    #[inline(always)]
    fn with(self, kicker: u64) -> Self {
        Self { cards: Hand(self.cards.0 + kicker), ..self }
    }
}
