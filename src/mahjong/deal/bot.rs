//! A simple player, for simulations and empty seats.

use super::{Action, CHECKED, Deal, Phase};
use crate::mahjong::{Hand, Meld, Piece};
use crate::referee::Seat;

impl Deal {
    /// What a bot would do for `seat`, if it has a decision to make.
    ///
    /// It uses only what the seat can see. It wins when it can, melds when that brings a win
    /// nearer, and makes the [best discard](crate::mahjong::Rules::discards) that is legal. It
    /// aims at no fans and does not defend.
    pub fn advice(&self, seat: Seat) -> Option<Action> {
        let player = self.waiting.contains(seat).then(|| self.player(seat))?;
        match self.phase {
            _ if player.legal.win => Some(Action::Win),
            Phase::Turn => self.advise_turn(seat, &player.hand),
            Phase::Claim | Phase::Rob => self.advise_claim(seat, &player.hand),
            _ => self.opening_choice(seat),
        }
    }

    fn advise_turn(&self, seat: Seat, hand: &Hand) -> Option<Action> {
        let (rules, legal) = (&self.rules, &self.player(seat).legal);
        let ranked = rules.discards_given(hand, &self.remaining(Some(seat)));
        let (best, shanten) = ranked.iter().find_map(|discard| match discard.piece {
            Piece::Tile(tile) if legal.discards.contains(tile) => Some((tile, discard.shanten)),
            _ => None,
        })?;
        let kong = legal.kongs.iter().find(|&tile| {
            let mut after = *hand;
            rules.declare_kong(&mut after, tile).is_ok() && rules.shanten(&after) <= shanten
        });
        Some(kong.map_or(Action::Discard { tile: best }, |tile| Action::Kong { tile }))
    }

    fn advise_claim(&self, seat: Seat, hand: &Hand) -> Option<Action> {
        let (rules, tile) = (&self.rules, self.on_offer()?);
        let is_progress = |meld: Meld| {
            let mut after = *hand;
            rules.claim(&mut after, meld, tile).expect(CHECKED);
            // A kong keeps the hand as near, and brings a draw besides.
            rules.shanten(&after) < rules.shanten(hand) + i8::from(meld.is_kong())
        };
        self.player(seat).legal.iter().find(|action| action.meld(tile).is_none_or(is_progress))
    }
}
